"""What is in a player's Guest Bag, and the odds of drawing it."""

import math
from collections.abc import Sequence

from engine.camping.cards import Token
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import parts
from render.camping.pictures.parts import HEADING
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.kit.palette import Theme

_HEIGHT = 620
_INSIDE = Box(72, 160, 656, 404)


def contents(view: View, seat: int, names: Sequence[str]) -> Picture:
    bag, theme = view.seats[seat].camp.bag, parts.season_theme(view)
    total = sum(bag.values())
    canvas = Canvas(WIDTH, HEADING + _HEIGHT)
    subject = f"Guest Bag · {total} {'token' if total == 1 else 'tokens'}"
    parts.heading(canvas, theme, seat, names[seat], subject)
    canvas.place(_sack(theme), 0, HEADING)
    for kind, box in zip(Token, _INSIDE._replace(y=HEADING + _INSIDE.y).grid(4, 2), strict=True):
        count = bag[kind]
        canvas.place(_heap(kind, min(count, 3)), box.x, box.y)
        fill, figures = ink.INK if count else ink.SLATE, Box(box.x, box.y + 140, box.w, 50)
        if count:
            canvas.text(str(count), figures._replace(w=76), 50, fill, "right", bold=True)
            odds = f"{max(1, round(100 * count / total))}%"
            canvas.text(odds, Box(box.x + 86, figures.y + 12, 76, 36), fill=ink.BARK)
        else:
            canvas.text("0", figures, 50, fill, "centre", bold=True)
    return canvas


@piece
def _sack(theme: Theme) -> Picture:
    canvas = Canvas(WIDTH, _HEIGHT, theme.ground)
    for x, foot, height in ((50, 150, 120), (140, 110, 84), (670, 112, 90), (752, 156, 130)):
        scenery.pine(canvas, x, foot, height, theme.trees)
    frill = [(x, 26 + 9 * math.sin(x / 12.5)) for x in range(280, 521, 4)]
    canvas.polygon([*frill, (456, 100), (344, 100)], ink.BARK)
    canvas.polygon([(x * 0.92 + 32, y + 8) for x, y in frill] + [(450, 96), (350, 96)], ink.TAN)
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
def _heap(kind: Token, depth: int) -> Picture:
    canvas = Canvas(164, 140, ink.SAND)
    if not depth:
        canvas.disc(82, 54, 44, ink.TAN, ring=4)
        parts.figure(canvas, kind, 82, 54, 56, ink.TAN)
    for n in range(depth):
        parts.token(canvas, kind, 82 + 7 * (depth - 1) - 14 * n, 54, 46)
    canvas.text(terms.TOKENS[kind], Box(0, 104, 164, 34), align="centre")
    return canvas
