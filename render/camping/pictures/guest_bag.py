"""What is in a player's Guest Bag, and the odds of drawing it."""

import math
from collections.abc import Mapping, Sequence

from engine.camping.cards import Token
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import parts
from render.kit import headings, scenery
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, piece
from render.kit.headings import HEADING
from render.kit.lettering import text_width
from render.kit.palette import Theme

ODDS = 214  # the height of the low form
_CHANCE = 74
_HEIGHT = 620
_INSIDE = Box(72, 170, 656, 400)


def contents(view: View, seat: int, names: Sequence[str]) -> Picture:
    bag, theme = view.seats[seat].camp.bag, parts.season_theme(view)
    total = sum(bag.values())
    picture = Picture(WIDTH, HEADING + _HEIGHT)
    subject = f"Guest Bag · {total} {'token' if total == 1 else 'tokens'}"
    headings.heading(picture, theme, seat, names[seat], subject)
    picture.place(_sack(theme), 0, HEADING)
    for kind, box in zip(Token, _INSIDE._replace(y=HEADING + _INSIDE.y).grid(4, 2), strict=True):
        picture.place(_heap(kind, bag[kind]), box.x, box.y)
        chance = terms.chance(bag[kind], total) if bag[kind] else None
        picture.place(_chance(chance), box.x, box.y + 142)
    return picture


def odds(picture: Picture, top: int, bag: Mapping[Token, int]) -> None:
    """The bag as a low band, made of pieces that many bags share."""
    total = sum(bag.values())
    picture.rect(Box(0, top, WIDTH, ODDS), ink.BARK)
    picture.place(_caption(total), 0, top)
    widths = (178, 178, 192, 178), (226, 160, 176, 164)
    for row, kinds in enumerate((list(Token)[:4], list(Token)[4:])):
        x, y = MARGIN, top + 48 + row * (_CHANCE + 6)
        for kind, width in zip(kinds, widths[row], strict=True):
            picture.place(_kind(kind, width, bool(bag[kind])), x, y)
            figures = f"{bag[kind]} ({terms.chance(bag[kind], total)})" if bag[kind] else "none"
            picture.place(_figures(figures, width - 64, bool(bag[kind])), x + 58, y + 37)
            x += width + 8


@piece
def _caption(total: int) -> Picture:
    canvas, line = Canvas(WIDTH, 48, ink.BARK), Box(MARGIN, 6, parts.INNER, 38)
    canvas.text(f"Guest Bag: {total}", line, 32, ink.CREAM, bold=True)
    canvas.text("How many (odds of drawing next)", line, fill=ink.CREAM, align="right")
    return canvas


@piece
def _kind(kind: Token, width: int, held: bool) -> Picture:
    canvas = Canvas(width, _CHANCE, ink.BARK)
    canvas.panel(canvas.box, ink.CREAM if held else ink.SAND, 12)
    parts.token(canvas, kind, 30, _CHANCE // 2, 24)
    canvas.text(terms.TOKENS[kind], Box(58, 2, width - 60, 34))
    return canvas


@piece
def _figures(text: str, width: int, held: bool) -> Picture:
    canvas = Canvas(width, 33, ink.CREAM if held else ink.SAND)
    fits = text_width(text, bold=True) <= width
    canvas.text(text if fits else text.split()[0], canvas.box, 32, bold=held)
    return canvas


@piece
def _sack(theme: Theme) -> Picture:
    canvas = Canvas(WIDTH, _HEIGHT, theme.ground)
    for x, foot, height in ((50, 150, 120), (140, 110, 84), (670, 112, 90), (752, 156, 130)):
        scenery.pine(canvas, x, foot, height, theme.trees)
    frill = [(x, 24 + 7 * math.cos((x - 400) / 9.55)) for x in range(280, 521, 3)]
    canvas.polygon([*frill, (456, 100), (344, 100)], ink.SAND)
    canvas.line([(344, 100), *frill, (456, 100)], ink.BARK, 7)
    for top, foot in ((340, 376), (400, 400), (460, 424)):
        canvas.line([(top, 42), (foot, 80)], ink.TAN, 5)
    for fill, inset in ((ink.BARK, 0), (ink.SAND, 7)):
        body = Box(28, 84, WIDTH - 56, _HEIGHT - 98).inset(inset)
        canvas.polygon(_pouch(body), fill)
    canvas.panel(Box(330, 74, 140, 22), ink.RED, 11, ink.BARK, 3)
    for bend, end in (((486, 92), (520, 128)), ((466, 104), (474, 140))):
        canvas.line([(452, 86), bend, end], ink.RED, 8)
        canvas.disc(*end, 9, ink.RED)
    return canvas


def _pouch(box: Box) -> list[tuple[float, float]]:
    """A superellipse, rounder at the shoulders than at the base."""
    outline = []
    for degree in range(0, 360, 2):
        across, down = math.cos(math.radians(degree)), math.sin(math.radians(degree))
        power = 0.26 if down > 0 else 0.46
        x, y = (math.copysign(abs(each) ** power, each) for each in (across, down))
        outline.append((box.cx + x * box.w / 2, box.cy + y * box.h / 2))
    return outline


@piece
def _heap(kind: Token, count: int) -> Picture:
    canvas = Canvas(164, 142, ink.SAND)
    for below in reversed(range(1, min(count, 3))):
        parts.chip(canvas, kind, 76 - 9 * below, 52, 48)
    if count:
        parts.token(canvas, kind, 76, 52, 48)
        width = max(52, text_width(str(count), 40, True) + 20)
        tag = Box(154 - width, 58, width, 48)
        canvas.panel(tag, ink.INK, 24)
        canvas.text(str(count), tag, 40, ink.CREAM, "centre", bold=True)
    else:
        canvas.disc(82, 52, 44, ink.TAN, ring=4)
        parts.figure(canvas, kind, 82, 52, 56, ink.TAN)
    canvas.text(terms.TOKENS[kind], Box(0, 108, 164, 34), align="centre")
    return canvas


@piece
def _chance(text: str | None) -> Picture:
    canvas = Canvas(164, 40, ink.SAND)
    canvas.text(text or "none", canvas.box, 36, ink.BARK, "centre", bool(text))
    return canvas
