"""Landscapes in flat inks. The same `seed` always gives the same hills.

These are large shapes and slow to fill, so call them inside a `@piece`.
"""

import math
from random import Random

from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, piece
from render.kit.palette import CREAM, Colour, Theme, readable_on

BANNER_HEIGHT = 150


def pine(canvas: Canvas, x: int, foot: int, height: int, fill: Colour) -> None:
    side = [(0.17, 0.66), (0.09, 0.66), (0.25, 0.38), (0.15, 0.38), (0.33, 0.1), (0.04, 0.1)]
    side.append((0.04, 0))
    outline = [(0, 1), *side, *((-across, up) for across, up in reversed(side))]
    canvas.polygon(
        ((x + round(across * height), foot - round(up * height)) for across, up in outline), fill
    )


def cloud(canvas: Canvas, x: int, y: int, width: int, fill: Colour = CREAM) -> None:
    unit = width // 10
    canvas.panel(Box(x - 5 * unit, y, 10 * unit, 2 * unit), fill, unit)
    canvas.disc(x - unit, y - unit // 4, 2 * unit, fill)
    canvas.disc(x + 2 * unit, y + unit // 3, 3 * unit // 2, fill)


def hills(canvas: Canvas, box: Box, fill: Colour, seed: int | str = 0) -> None:
    """Rolling ground whose crest wanders through the upper half of `box`."""
    chance = Random(seed)
    start, length = chance.uniform(0, math.tau), chance.uniform(70, 110)
    crest = [
        (x, box.y + box.h * (1 + math.sin(start + x / length)) / 4)
        for x in (*range(box.x, box.right, 8), box.right)
    ]
    canvas.polygon([*crest, (box.right, box.bottom), (box.x, box.bottom)], fill)


def mountain(
    canvas: Canvas, x: int, foot: int, height: int, fill: Colour, snow: Colour | None = CREAM
) -> None:
    def shape(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x + across * height, foot - up * height) for across, up in points]

    canvas.polygon(shape((-1.2, 0), (-0.3, 0.7), (0, 1), (0.33, 0.7), (1.3, 0)), fill)
    if snow:
        cap = (-0.3, 0.7), (0, 1), (0.33, 0.7), (0.16, 0.75), (0.04, 0.62), (-0.1, 0.76)
        canvas.polygon(shape(*cap), snow)


@piece
def landscape(
    width: int, height: int, theme: Theme, seed: int | str = 0, clear: int = 0
) -> Picture:
    """Sky, sun, peaks, hills and pines. The first `clear` pixels keep an open sky, for a title."""
    chance = Random(seed)
    canvas = Canvas(width, height, theme.sky)
    span = width - clear

    def somewhere(low: float, high: float) -> int:
        return clear + round(span * chance.uniform(low, high))

    canvas.disc(somewhere(0.45, 0.6), height * 2 // 5, min(height, span) // 4, theme.sun)
    for low, high, rise in ((0.3, 0.4, 0.55), (0.7, 0.85, 0.8)):
        peak = round(min(height, span * 0.6) * rise * chance.uniform(0.9, 1.05))
        mountain(canvas, somewhere(low, high), height - height // 12, peak, theme.far)
    low_ground = height // 6 if clear else height // 3
    hills(canvas, Box(0, height - low_ground, width, low_ground), theme.near, seed)
    for spot in (0.12, 0.2, 0.62, 0.86, 0.95):
        tall = round(min(height, span * 0.6) * chance.uniform(0.3, 0.5))
        pine(canvas, somewhere(spot - 0.02, spot + 0.02), height - 2, tall, theme.trees)
    canvas.rect(Box(0, height - 6, width, 6), theme.trees)
    return canvas


@piece
def sunburst(width: int, height: int, theme: Theme, seed: int | str = 0) -> Picture:
    """A stage for an emblem: rays from the middle, over a hill with pines at either side."""
    canvas, chance = Canvas(width, height, theme.sky), Random(seed)
    x, y, reach = width / 2, height * 0.6, math.hypot(width, height) * 0.6
    for ray in range(-1, 8):
        edges = (math.pi * (ray + edge) / 7 for edge in (0.3, 0.7))
        tips = [(x + reach * math.cos(edge), y - reach * math.sin(edge)) for edge in edges]
        canvas.polygon([(x, y), *tips], theme.far)
    hills(canvas, Box(0, height * 2 // 3, width, height - height * 2 // 3), theme.near, seed)
    for spot in (0.05, 0.15, 0.85, 0.95):
        tall = round(min(height, width // 2) * chance.uniform(0.38, 0.58))
        pine(canvas, round(width * spot), height, tall, theme.trees)
    return canvas


@piece
def banner(theme: Theme, title: str, subtitle: str = "", seed: int | str = 0) -> Picture:
    """The heading of a picture: `WIDTH` by `BANNER_HEIGHT`, with its title in the sky."""
    canvas = Canvas(WIDTH, BANNER_HEIGHT)
    canvas.place(landscape(WIDTH, BANNER_HEIGHT, theme, seed, clear=500), 0, 0)
    ink = readable_on(theme.sky)
    canvas.text(title, Box(MARGIN, 18 if subtitle else 36, 480, 60), 56, ink, bold=True)
    canvas.text(subtitle, Box(MARGIN, 80, 480, 36), 32, ink)
    return canvas
