"""Why a move is not allowed: in answer to it, and ahead of time in the panel."""

from collections.abc import Sequence

from engine.game import Action, GameOver, NoSuchChoice, NotNow, Offer, Refusal
from engine.parks import actions as act
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View
from render.kit.words import count, escape, listed
from render.parks.phrases import Section
from render.parks.terms import sentence, the, tokens

_STEPS = {
    Step.YEAR: "First everyone must keep a Year card.",
    Step.MOVE: "Your turn starts with moving a hiker.",
    Step.GATHER: "First choose which tokens to take.",
    Step.VISTA: "At the Vista, choose a Canteen or a Photo.",
    Step.WILDLIFE: "First swap a token for a Wildlife.",
    Step.LODGE: "At the Lodge, choose two tokens to give.",
    Step.RECEIVE: "At the Lodge, choose two tokens to take, or go back.",
    Step.RIVER: "At the River, choose a site to copy.",
    Step.LOOKOUT: "At the Lookout, visit or reserve a Park, or buy Gear.",
    Step.TRAIL_END: "At Trail End, visit or reserve a Park, or buy Gear.",
    Step.PAY: "First choose how to pay, or go back.",
    Step.SWAP: "First use or decline your Canteen's swaps.",
    Step.WILDLIFE_OR_RESERVE: "First use or decline your Canteen's reward.",
    Step.EXTRAS: "Your hiker has acted; take an extra or end your turn.",
    Step.DISCARD: f"First discard down to {TOKEN_LIMIT} tokens.",
    Step.CAMERA: "The season is ending; take its last Photo or decline it.",
    Step.OVER: "The game is over.",
}

_PLAIN: dict[type[Refusal], str] = {
    GameOver: "this game is over",
    NoSuchChoice: "that is not one of your choices right now",
    act.Occupied: "someone is there, and your Campfire is out",
    act.CampfireOut: "your Campfire is out",
    act.NothingToCopy: "no other hiker is on a site that you could use",
    act.NothingToDo: "there is nothing there that you can reserve or pay for",
    act.NoPhotosLeft: "no Photos are left",
    act.NoCanteensLeft: "no Canteens are left",
    act.NoParksLeft: "the Park deck is empty",
    act.ReserveClosed: "a Ranger has closed Reserve at Trail End for this season",
    act.NoFreshWater: "only Water gained this turn fills a Canteen",
}


def refusal(view: View, reason: Refusal) -> str:
    if not isinstance(reason, NotNow):
        return f"{sentence(_why(reason))}."
    if view.choosing or (view.me and view.me.seat == view.turn.seat):
        return f"You cannot do that now. {_STEPS[view.turn.step]}"
    return "It is not your turn."


def _why(reason: Refusal) -> str:
    match reason:
        case act.SupplyEmpty(token):
            return f"the supply has no {token.title()} left"
        case act.CannotPay(short):
            return f"you are {tokens(short)} short"
        case act.TooFewTokens(needed, held):
            return f"it takes {count(needed, 'token')}, and you have {held or 'none'}"
        case act.NothingToTrade(different):
            return f"the Lodge takes 2 {'different ' * different}tokens, and no Wildlife"
        case act.NeededForSite(site):
            return f"you could then not take the action of {the(site)}"
    return _PLAIN[type(reason)]


def _subject(view: View, action: Action) -> str:
    """What an action is after, with alike actions under one name."""
    match action:
        case act.Move(_, site) | act.Copy(site):
            return site.title()
        case act.Visit(park):
            return escape(view.cards.parks[park].name)
        case act.Buy(gear) | act.Gather(int(gear)):
            return escape(view.cards.gear[gear].name)
        case act.Fill(canteen):
            return escape(view.cards.canteens[canteen].name)
        case act.Swap(_, take):
            return f"Taking {take.title()}"
        case act.Trade(pair) | act.Receive(pair):
            return tokens(pair)
        case act.Reserve(park):
            return "Reserving" if park is not None else "Reserving unseen"
        case act.DrawCanteen():
            return "Canteen"
    return action.kind.title()


def out_of_reach(view: View, offers: Sequence[Offer]) -> Section:
    """Small print on what the step has for others, but not for this player."""
    open_ = {_subject(view, action) for action, reason in offers if not reason}
    barred: dict[str, dict[str, None]] = {}
    for action, reason in offers:
        # A dry Canteen is no news at a site, where the player has something else to decide.
        idle = isinstance(reason, act.NoFreshWater) and view.turn.site
        if reason and not idle and (subject := _subject(view, action)) not in open_:
            spent = isinstance(action, act.Fill) and isinstance(reason, act.TooFewTokens)
            why = "you would have no token left to swap" if spent else _why(reason)
            barred.setdefault(why, {})[subject] = None
    notes = [
        f"{listed([*subjects])} ({why.removeprefix('you are ')})"
        for why, subjects in barred.items()
    ]
    return Section("-# Out of reach: " * bool(notes), notes, " · ")
