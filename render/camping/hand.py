"""A player's secret cards: in their DM, and in their panel."""

from collections.abc import Sequence
from functools import partial

from engine.camping import bonuses
from engine.camping.amenities import obstacle
from engine.camping.cards import Cards
from engine.camping.state import Sitting, Step
from engine.camping.view import View
from render.camping import pictures, terms
from render.camping.phrases import card_face, needs, viewer
from render.kit.words import bold, fitting, lines, short, size, small, within
from render.presenter import SECRETS, Picture, Scene

_NAMES = 300  # for a list of cards' names
_BONUS_STEPS = (Step.BONUS, Step.EXCHANGE, Step.GIVE_UP)
_AMENITY_STEPS = (Step.AMENITY, Step.DISCARD)


def _faces(cards: Cards, ids: Sequence[int]) -> list[str]:
    return [f"{bold(cards.amenities[n].name)}: {card_face(cards.amenities[n])}" for n in ids]


def _amenity_pictures(cards: Cards, ids: Sequence[int], room: int, most: int) -> list[Picture]:
    """Of as many cards as there is room to describe."""
    each = pictures.AMENITIES_PER_PICTURE
    ids = ids[: min(fitting(_faces(cards, ids), room), each * most)]
    groups = [ids[n : n + each] for n in range(0, len(ids), each)]
    return [
        Picture(lines(*_faces(cards, some)), partial(pictures.amenities, cards, some))
        for some in groups
    ]


def _bonus_picture(view: View) -> Picture:
    cards, held = view.cards, viewer(view).bonuses + viewer(view).offered
    told = lines(*[bonus_line(cards, card) for card in held])
    return Picture(told, lambda: pictures.bonuses(cards, held))


def bonus_line(cards: Cards, card: int) -> str:
    return f"🎯 {bold(cards.bonuses[card].name)}: {terms.goal(cards.bonuses[card])}"


def _named(cards: Cards, ids: Sequence[int], limit: int = _NAMES) -> str:
    return within([bold(cards.amenities[card].name) for card in ids], limit, ", ")


def secrets(view: View) -> Scene:
    """Card faces only: whether a card can be built changes without a `Secret` event."""
    cards, me = view.cards, viewer(view)
    text = lines(
        "### Your Bonus cards",
        *[f"🎯 {bold(cards.bonuses[card].name)}" for card in me.bonuses],
        *[f"🎯 {bold(cards.bonuses[card].name)} (on offer)" for card in me.offered],
        "-# Secret goals, scored at the end of the game.",
        f"### Your Amenity cards ({len(me.hand)})",
        _named(cards, me.hand, 3 * _NAMES),
        "-# Build one free each winter. Its tokens join your bag; each ★ is a point at the end.",
    )
    goals = _bonus_picture(view)
    room = SECRETS.text - size(Scene(text, [goals]).in_words)
    return Scene(text, [goals, *_amenity_pictures(cards, me.hand, room, SECRETS.pictures - 1)])


def in_panel(view: View, limit: int) -> Scene:
    cards, me = view.cards, viewer(view)
    goals = [
        f"{bonus_line(cards, card)} ({bonuses.points(cards, me.camp, card)} now)"
        for card in me.bonuses
    ]
    held = [card for card in me.hand if card != me.discarding]
    choosing = view.sitting is Sitting.WINTER and me.step is not Step.READY
    if not (choosing and held):
        text = small(*goals, f"Your hand: {_named(cards, held) or 'no Amenity cards'}")
        return Scene(text, [_bonus_picture(view)] if me.step in _BONUS_STEPS else [])
    locked = [card for card in held if obstacle(cards.amenities[card], view.season, me.camp)]
    playable = [card for card in held if card not in locked]
    later = [
        f"🔒 **{short(cards.amenities[c].name)}** "
        + needs(cards.amenities[c], view.season, me.camp.completed)
        for c in locked
    ]
    text = small(
        *goals,
        f"✅ Can build this winter: {_named(cards, playable)}"
        if playable
        else "No Amenity of yours can be built yet:",
        within(later, _NAMES),
    )
    if me.step in _BONUS_STEPS:
        return Scene(text, [_bonus_picture(view)])
    most = int(me.step in _AMENITY_STEPS)
    return Scene(text, _amenity_pictures(cards, playable + locked, limit - size(text), most))
