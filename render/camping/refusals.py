"""Why a move is not allowed: in answer to it, and ahead of time in the panel."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.state import Step
from engine.camping.view import View
from engine.game import Action, GameOver, NoSuchChoice, NotNow, Offer, Refusal
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.words import count

_STEPS = {
    Step.BONUS: "First choose which Bonus card to keep.",
    Step.UPKEEP: "You are in winter upkeep: buy and repair, then end it.",
    Step.DISCARD: "First choose a second card to discard, or go back.",
    Step.MARKET: "First choose whose bag Online Marketing takes from.",
    Step.POACHED: "First choose which of the tokens you took to keep.",
    Step.AMENITY: "You are choosing an Amenity to build; go back to upkeep to buy more.",
    Step.REMOVE: "You are choosing tokens to remove from your bag.",
    Step.EXCHANGE: "You are deciding whether to swap a Bonus card.",
    Step.GIVE_UP: "First choose which Bonus card to give up.",
    Step.READY: "Your winter is finished, and you are waiting for the others.",
    Step.ROLL: "Summer has begun, and you must roll the maintenance die.",
    Step.DIE: "First decide whether your roll stands.",
    Step.DRAW: "You are drawing guests from your bag.",
    Step.PLACE: "First place the token that you drew.",
    Step.DONE: "Your summer is finished, and you are waiting for the others.",
}


def refusal(view: View, reason: Refusal) -> str:
    match reason:
        case GameOver():
            return "This game is over."
        case NotNow():
            return f"You cannot do that now. {_STEPS[view.me.step] if view.me else ''}".strip()
        case NoSuchChoice():
            return "That is not one of your choices right now."
        case act.CannotAfford(price, held):
            return f"That costs {money(price)}; you have {money(held)}."
        case act.SoldOut():
            return "You have already bought all there are of that."
        case act.TileTooNew():
            return "A tile cannot be improved in the season it arrives."
        case act.DeckEmpty():
            return "The Amenity deck is empty."
        case act.NeedsTwoCards():
            return "Discarding for a Project token takes two Amenity cards."
        case act.LooseTokens(loose):
            return f"Put your {count(loose, 'Project token')} on a project before you end upkeep."
        case act.TooEarly(season):
            return f"That Amenity cannot be built before season {season}."
        case act.NeedsProject(project):
            return f"That Amenity needs the {PROJECTS[project]} project completed."
        case act.SitesOpen():
            return "You cannot stop drawing while you have an open site and capacity left."
    raise ValueError(f"no words for {reason}")


def _goods(action: Action, some_improvement: bool) -> str:
    """What an action buys, with alike purchases under one name."""
    match action:
        case act.Expand(kind):
            return f"{TOKENS[kind]} tile"
        case act.Improve(_, new):
            return f"improving to {TOKENS[new]}" if some_improvement else "improvements"
        case act.ExtraCapacity():
            return "Extra Capacity"
        case act.SmallProject():
            return "small projects"
        case act.BuyAmenity():
            return "Amenity card"
        case act.Discard(None):
            return "Project token"
        case act.Repair(track):
            return "Repair all" if track is None else "single repairs"
    return ""


def out_of_reach(view: View, offers: Sequence[Offer]) -> str:
    """Small print on what is for sale but not to this player."""
    legal = [action for action, reason in offers if not reason]
    improving = any(isinstance(action, act.Improve) for action in legal)
    open_ = {_goods(action, improving) for action in legal}
    prices: dict[str, list[int]] = {}
    gone: dict[str, None] = {}
    notes: dict[str, None] = {}
    for action, reason in offers:
        goods = _goods(action, improving)
        match reason:
            case act.CannotAfford(price) if goods not in open_:
                prices.setdefault(goods, []).append(price)
            case act.SoldOut() if goods not in open_:
                gone[goods] = None
            case act.TileTooNew() | act.DeckEmpty() | act.NeedsTwoCards():
                notes[refusal(view, reason)] = None
    dear = ", ".join(
        f"{goods} {'from ' * (len(set(asked)) > 1)}{money(min(asked))}"
        for goods, asked in prices.items()
    )
    sold_out = ", ".join(goods for goods in gone if goods not in prices)
    parts = [dear and f"Cannot afford: {dear}.", sold_out and f"Sold out: {sold_out}.", *notes]
    return f"-# {' '.join(filter(None, parts))}" if any(parts) else ""
