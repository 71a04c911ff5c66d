"""Each step's question, and small print for someone who has not read the rules."""

from collections.abc import Iterator, Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks import canteens
from engine.parks.cards import SEASONS, CanteenEffect, Site
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View
from render.kit.words import escape
from render.parks import labels, terms
from render.parks.viewer import viewer
from render.text import N_, _

_FEW_HIKERS = 3

_QUESTIONS = {
    Step.YEAR: N_("Keep one secret Year card."),
    Step.MOVE: N_("Move one hiker down the trail."),
    Step.GATHER: N_("Choose the tokens to take."),
    Step.VISTA: N_("Draw a Canteen or take a Photo."),
    Step.WILDLIFE: N_("Swap one token for a Wildlife."),
    Step.LODGE: N_("Choose two different tokens to give."),
    Step.RECEIVE: N_("Choose what to take for {trading}."),
    Step.RIVER: N_("Copy a site that has a hiker."),
    Step.LOOKOUT: N_("Visit or reserve a Park, or buy Gear."),
    Step.TRAIL_END: N_("Visit or reserve a Park, or buy Gear."),
    Step.PAY: N_("Choose how to pay: {name}."),
    Step.SWAP: N_("You may swap {swaps}."),
    Step.WILDLIFE_OR_RESERVE: N_("Swap a token for a Wildlife, or reserve a Park."),
    Step.EXTRAS: N_("Use your Gear, or end your turn."),
    Step.DISCARD: N_("Discard {over}: you may keep only {limit}."),
    Step.CAMERA: N_("Take a last Photo this season?"),
    Step.OVER: N_("The game is over."),
}


def question(view: View) -> str:
    """Markdown: what the viewer has to decide, at a step of their own."""
    turn = view.turn
    if turn.step is Step.LODGE and view.lodge_swaps:
        return _("You may swap a second token.") if turn.second_swap else _("Swap one token.")
    if turn.step is Step.EXTRAS and not (turn.photos or turn.second_park):
        return _("Fill a Canteen, or end your turn.")
    return _(
        _QUESTIONS[turn.step],
        trading=terms.tokens(turn.trading),
        name=escape(labels.subject(view, turn.paying.purchase)) if turn.paying else "",
        swaps=terms.any_tokens(turn.swaps),
        over=terms.any_tokens(viewer(view).tokens - TOKEN_LIMIT),
        limit=TOKEN_LIMIT,
    )


def tip(view: View, legal: Sequence[Action]) -> str:
    return " ".join(_tips(view, legal))


def idle(view: View) -> str:
    """For a viewer with nothing to decide."""
    if view.finals:
        return question(view)
    if view.choosing:
        return _("The hike starts once everyone has kept a Year card.")
    if viewer(view).hikers[0] == view.end:
        return _("Both your hikers are at Trail End. The season ends when everyone's are.")
    return _("See which Park you could save up for.")


def _tips(view: View, legal: Sequence[Action]) -> Iterator[str]:
    step, me, kinds = view.turn.step, viewer(view), {type(action) for action in legal}
    if step is Step.YEAR and view.rangers:
        yield _("It is a goal worth a few points. You play alone, for the best score you can get.")
    elif step is Step.YEAR:
        yield _("It is a goal worth a few points. Most points come from visiting Parks.")
    elif step is Step.MOVE:
        yield from _moving(view)
    elif step in (Step.LOOKOUT, Step.TRAIL_END):
        yield from _shopping(view, kinds)
    elif step is Step.VISTA:
        yield _("A Canteen turns 1 Water into a reward once a season.")
    elif step is Step.LODGE and not view.lodge_swaps:
        yield _("You get two of other kinds.")
    elif step in (Step.WILDLIFE, Step.WILDLIFE_OR_RESERVE):
        yield _("Wildlife pays in place of any token.")
    if act.Photo in kinds:
        yield _("A Photo is worth 1 point.")
        if step is Step.VISTA and view.camera != me.seat:
            yield _("This one also takes the Camera, which makes Photos cheaper.")
    if act.Visit in kinds and step is Step.EXTRAS:
        yield _("You may visit a second Park.")
    if act.Fill in kinds:
        yield from _filling(view, [each.canteen for each in legal if isinstance(each, act.Fill)])


def _filling(view: View, empty: Sequence[int]) -> Iterator[str]:
    if canteens.from_bottle(view):
        yield _("Your Gear fills a Canteen for free.")
    else:
        yield _("A Canteen takes 1 Water gained this turn.")
    for card in map(view.cards.canteens.__getitem__, empty):
        if card.effect is not CanteenEffect.GAIN:  # a gain is on its button
            yield f"{escape(terms.name(card))}: {terms.canteen(card)}."


def _moving(view: View) -> Iterator[str]:
    own_turns = (view.turn.number - 1) // len(view.players)  # so far
    if own_turns == 0:
        yield _(
            "Yours are in the highlighted lane. Go any distance, never back. Spend your tokens on "
            "a Park at Trail End."
        )
    elif own_turns == 1 and view.rangers:
        yield _(
            "The hats are Rangers. They move after you and collect weather: a third Sun or Water "
            "sets off the Event beside it."
        )
    elif own_turns == 1:
        yield _("Green marks the part of a Park's price that you can already pay.")
    elif view.rangers and view.end in view.rangers.places:
        yield _("Once both Rangers are at Trail End, your hikers must come in.")
    elif not view.rangers and sum(place < view.end for place in view.hikers) <= _FEW_HIKERS:
        yield _("The last hiker out is sent straight to Trail End.")
    elif view.season == SEASONS:
        yield _("Spare tokens score nothing.")


def _shopping(view: View, kinds: set[type[Action]]) -> Iterator[str]:
    home = view.turn.site is Site.TRAIL_END
    if home and (view.rangers.places[0] if view.rangers else min(view.hikers)) == view.end:
        yield _("Everyone else is home, so you came straight in.")
    if act.Reserve in kinds and view.season == 1:
        yield _("Reserving is free, and keeps a Park for you to pay for later.")
    if act.Reserve in kinds and home and not view.marker_claimed:
        if view.season == SEASONS:
            yield _("Reserving earns First Hiker: 1 point.")
        else:
            yield _("Reserving earns next season's first move.")
