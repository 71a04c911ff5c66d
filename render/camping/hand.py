"""A player's secret cards: in their DM, and in their panel."""

from collections.abc import Sequence

from engine.camping import bonuses
from engine.camping.amenities import obstacle
from engine.camping.cards import Cards
from engine.camping.state import Sitting, Step
from engine.camping.view import View
from render.camping import pictures, terms
from render.camping.phrases import card_face, gives, viewer
from render.kit.words import bold, clip, fitting, lines, short, size, within
from render.presenter import SECRETS, Picture, Scene

_ALT = 1024
_HEADING = 90  # room for the line above a list of cards
_BONUS_STEPS = (Step.BONUS, Step.EXCHANGE, Step.GIVE_UP)
_AMENITY_STEPS = (Step.AMENITY, Step.DISCARD)


def _amenity_picture(cards: Cards, ids: Sequence[int]) -> Picture:
    faces = (f"{cards.amenities[card].name}: {card_face(cards.amenities[card])}" for card in ids)
    alt = clip(f"Amenity cards. {'. '.join(faces)}", _ALT)
    return Picture(alt, lambda: pictures.amenities(cards, tuple(ids)))


def _bonus_picture(cards: Cards, ids: Sequence[int]) -> Picture:
    faces = (f"{cards.bonuses[card].name}: {terms.goal(cards.bonuses[card])}" for card in ids)
    return Picture(f"Bonus cards. {'. '.join(faces)}", lambda: pictures.bonuses(cards, tuple(ids)))


def bonus_line(cards: Cards, card: int) -> str:
    return f"🎯 {bold(cards.bonuses[card].name)}: {terms.goal(cards.bonuses[card])}"


def secrets(view: View) -> Scene:
    """Card faces only: whether a card can be built changes without a `Secret` event."""
    cards, me = view.cards, viewer(view)
    top = lines(
        "### Your Bonus cards",
        "-# Secret goals, scored at the end of the game.",
        *[bonus_line(cards, card) for card in me.bonuses],
        *[f"{bonus_line(cards, card)} (on offer)" for card in me.offered],
        f"### Your Amenity cards ({len(me.hand)})",
        "-# Build one free each winter. Its tokens join your bag; each ★ is a point at the end.",
    )
    held = [cards.amenities[card] for card in me.hand]
    rows = [f"{bold(amenity.name)}: {card_face(amenity)}" for amenity in held]
    room = SECRETS.text - size(top) - 1
    each = pictures.AMENITIES_PER_PICTURE
    pictured = me.hand[: min(fitting(rows, room), each * (SECRETS.pictures - 1))]
    return Scene(
        lines(top, within(rows, room)),
        [
            _bonus_picture(cards, me.bonuses + me.offered),
            *[
                _amenity_picture(cards, pictured[n : n + each])
                for n in range(0, len(pictured), each)
            ],
        ],
    )


def in_panel(view: View, limit: int) -> Scene:
    cards, me = view.cards, viewer(view)
    goals = lines(
        *[
            f"{bonus_line(cards, card)} (worth {bonuses.points(cards, me.camp, card)} now)"
            for card in me.bonuses
        ],
        *[f"{bonus_line(cards, card)} (on offer)" for card in me.offered],
    )
    room = limit - size(goals) - _HEADING
    held = [card for card in me.hand if card != me.discarding]
    pictured: list[int] = []
    if view.sitting is not Sitting.WINTER or me.step is Step.READY:
        names = within([short(cards.amenities[card].name) for card in held], min(room, 200), ", ")
        amenities = f"**Your hand:** {names or 'no Amenity cards'}"
    else:
        amenities, pictured = _playable_first(view, held, room)
    if me.step in _BONUS_STEPS:
        return Scene(lines(amenities, goals), [_bonus_picture(cards, me.bonuses + me.offered)])
    shown = [_amenity_picture(cards, pictured)] if pictured and me.step in _AMENITY_STEPS else []
    return Scene(lines(goals, amenities), shown)


def _playable_first(view: View, held: list[int], limit: int) -> tuple[str, list[int]]:
    """The hand as text, and the first few of its cards for a picture."""
    if not held:
        return "**Your hand:** no Amenity cards", []
    amenities, camp = view.cards.amenities, viewer(view).camp
    locked = [card for card in held if obstacle(amenities[card], view.season, camp)]
    playable = [card for card in held if card not in locked]
    rows = [f"✅ {bold(amenities[card].name)}: {gives(amenities[card])}" for card in playable]
    rows += [f"🔒 {bold(amenities[card].name)}: {card_face(amenities[card])}" for card in locked]
    heading = f"**Your Amenity cards:** {len(playable)} of {len(held)} can be built this winter"
    pictured = min(fitting(rows, limit), pictures.AMENITIES_PER_PICTURE)
    return lines(heading, within(rows, limit)), (playable + locked)[:pictured]
