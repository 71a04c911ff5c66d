"""Strips that show cards: Amenities, Bonus cards and New Seasons."""

from engine.camping import bonuses
from engine.camping.cards import Cards
from engine.camping.state import Choice, Player
from render.camping import terms
from render.camping.pictures import parts, symbols
from render.camping.pictures.strips import EDGE, INNER, NOTHING, Strip, note, text_height
from render.camping.terms import dotted, pair
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.lettering import printable, text_width
from render.kit.palette import Colour
from render.kit.words import bold, escape, lines, short
from render.text import _, card_name, ngettext

_TEXT = Box(116, 14, WIDTH - 140, 40)  # a card's first line
_OWNER = 430  # where an owner's name starts, unless the card's is too long
_NAMED = 6  # cards in the line that lists a hand
_STAR_COLOURS = (ink.FOREST, ink.PINE, ink.TEAL, ink.BARK, ink.PLUM, ink.NIGHT)


def _drawn_name(entry: terms.Named) -> str:
    return printable(card_name(entry.name), "?")


def _blank(height: int, colour: Colour, fill: Colour = ink.CREAM) -> Canvas:
    """A card as a row, with a coloured end for its emblem."""
    canvas = Canvas(WIDTH, height)
    canvas.panel(Box(EDGE, 8, INNER, height - 8), fill)
    canvas.panel(Box(EDGE, 8, 88, height - 8), colour)
    return canvas


def amenity(cards: Cards, card: int, obstacle: str = "", *, locked: bool = False) -> Strip:
    face = cards.amenities[card]
    told = pair(bold(card_name(face.name)), dotted(terms.gives(face), obstacle))
    return Strip("🔒 " * locked + told, lambda: [[_amenity(cards, card, obstacle, locked)]])


@piece
def _amenity(
    cards: Cards, card: int, obstacle: str, locked: bool, owner: tuple[int, str] | None = None
) -> Picture:
    """An `owner` is a seat and its name, which takes the end of the first line."""
    face = cards.amenities[card]
    adds, text = terms.counted(face.adds), dotted(terms.ability(face), obstacle)
    left = _TEXT.x + 32 + parts.counted_width(adds) if adds else _TEXT.x
    below = Box(left, 59, _TEXT.right - left, text_height(text, _TEXT.right - left))
    colour = ink.SLATE if locked else _STAR_COLOURS[face.stars % len(_STAR_COLOURS)]
    canvas = _blank(below.bottom + 10, colour, ink.SAND if locked else ink.CREAM)
    emblem = "lock" if locked else symbols.subject(face.name, "campfire")
    canvas.icon(emblem, 60, canvas.box.cy + 4, 60, ink.CREAM)
    name, heading = _drawn_name(face), _TEXT._replace(w=_TEXT.w - 70)
    if owner:
        width = min(max(_OWNER - heading.x, text_width(name, bold=True)), heading.w - 130)
        tag = heading._replace(x=heading.x + width + 8, w=heading.w - width - 12)
        parts.name_tag(canvas, *owner, tag)
        heading = heading._replace(w=width)
    canvas.text(name, heading, 36, bold=True)
    canvas.icon("star", WIDTH - 72, _TEXT.cy, 34, ink.GOLD, ink.INK)
    canvas.text(str(face.stars), Box(WIDTH - 52, _TEXT.y, 26, _TEXT.h), 34, bold=True)
    if adds:
        canvas.text("+", Box(_TEXT.x, 57, 20, 34), bold=True)
        parts.counted_tokens(canvas, adds, _TEXT.x + 20, 75)
    canvas.text(text, below)
    return canvas


def more(count: int) -> Strip:
    text = ngettext("{count} more card", "{count} more cards", count)
    return Strip(text, lambda: [[note("cards", ink.PLUM, text)]]) if count > 0 else NOTHING


def hand(cards: Cards, me: Player, season: int) -> Strip:
    """The cards' names, with what each one still needs."""
    held = [
        f"{_drawn_name(face)} ({lacking})" if lacking else _drawn_name(face)
        for face in [cards.amenities[card] for card in me.hand[:_NAMED]]
        for lacking in [terms.needs(face, season, me.camp.completed)]
    ]
    listing = ", ".join(filter(None, [*held, more(len(me.hand) - _NAMED).words]))
    # Translators: A player's Amenity cards.
    text = _("Hand: {cards}", cards=listing or _("nothing"))
    return Strip(escape(text), lambda: [[note("cards", ink.PLUM, text)]])


def _worth(cards: Cards, card: int, now: int) -> str:
    # Translators: A secret goal, and the points that it would score if the game ended now.
    return _("{goal} (scores {points} now)", goal=terms.goal(cards.bonuses[card]), points=now)


def goals(cards: Cards, me: Player) -> Strip:
    """The Bonus cards that are held, with what each would score now."""
    told = [_worth(cards, card, bonuses.points(cards, me.camp, card)) for card in me.bonuses]
    return Strip(
        lines(*[f"🎯 {each}" for each in told]),
        lambda: [[note("bullseye-arrow", ink.RED, each)] for each in told],
    )


def bonus(cards: Cards, card: int, now: int | None = None) -> Strip:
    face = cards.bonuses[card]
    text = terms.goal(face) if now is None else _worth(cards, card, now)
    return Strip(
        f"🎯 {pair(bold(card_name(face.name)), text)}", lambda: [[_bonus(_drawn_name(face), text)]]
    )


@piece
def _bonus(name: str, text: str) -> Picture:
    below = _TEXT._replace(y=59, h=text_height(text, _TEXT.w))
    canvas = _blank(below.bottom + 10, ink.RED)
    canvas.icon("bullseye-arrow", 60, canvas.box.cy + 4, 60, ink.CREAM)
    canvas.text(name, _TEXT, 36, bold=True)
    canvas.text(text, below)
    return canvas


def new_season(cards: Cards, card: int) -> Strip:
    face = cards.new_seasons[card]
    name, added = bold(card_name(face.name)), terms.tokens(face.adds)
    return Strip(
        _("☀️ {card} adds {tokens} to every bag.", card=name, tokens=added),
        lambda: [
            [scenery.banner(ink.SUMMER, _drawn_name(face), _("New Season"), face.name)],
            [parts.token_line(_("Every bag gains"), tuple(terms.counted(face.adds).items()))],
        ],
    )


def played(cards: Cards, seat: int, name: str, choice: Choice) -> Strip:
    """What one player built, with their name."""
    if (card := choice.card) is not None:
        told = f"{short(name)} → {amenity(cards, card).words}"
        return Strip(told, lambda: [[_amenity(cards, card, "", False, (seat, name))]])
    text = _("Built nothing.")
    if choice.guest:
        text = _("Invited {tokens}.", tokens=terms.tokens([choice.guest]))
    return Strip(pair(short(name), text), lambda: [[_no_card(seat, name, text)]])


@piece
def _no_card(seat: int, name: str, text: str) -> Picture:
    canvas = Canvas(WIDTH, 52)
    parts.name_tag(canvas, seat, name, Box(EDGE + 4, 10, 400, 42))
    canvas.text(text, Box(430, 14, WIDTH - 430 - EDGE, 36), fill=ink.SLATE, align="right")
    return canvas
