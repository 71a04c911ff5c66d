"""A canvas for landscapes, which are composed once and printed at any size.

A scene is 100 units square, with y downwards. It fills the canvas and is cropped to it, losing
sky first. Outlines are written as in SVG: "x,y x,y ...".
"""

from itertools import pairwise
from random import Random

from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import Canvas
from render.kit.palette import Colour, Theme
from render.kit.sprites import Point

_BANDS = {
    ink.SKY: ink.ICE,
    ink.ICE: ink.CREAM,
    ink.PEACH: ink.BUTTER,
    ink.BUTTER: ink.CREAM,
    ink.ROSE: ink.PEACH,
    ink.MINT: ink.LEAF,
    ink.LILAC: ink.ROSE,
    ink.NIGHT: ink.PLUM,
}


def _rounded(points: list[Point]) -> list[Point]:
    """Cut every corner but the two ends, three times over."""
    for _ in range(3):
        cuts = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return points


class Easel:
    def __init__(
        self, width: int, height: int, theme: Theme, seed: str, mirrored: bool = False
    ) -> None:
        self.canvas = Canvas(width, height, theme.sky)
        self.theme = theme
        self.chance = Random(seed)
        self._unit = max(width, height) / 100
        self._across = -self._unit if mirrored else self._unit
        self._top = (height - 100 * self._unit) * 0.65

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round(self.canvas.box.cx + (x - 50) * self._across), round(
            self._top + y * self._unit
        )

    def _size(self, units: float) -> int:
        return max(1, round(units * self._unit))

    def _trace(self, outline: str, x: float, y: float, scale: float, smooth: bool) -> list[Point]:
        pairs = (point.split(",") for point in outline.split())
        points: list[Point] = [
            self._at(x + float(across) * scale, y + float(down) * scale) for across, down in pairs
        ]
        return _rounded(points) if smooth else points

    def shape(
        self,
        outline: str,
        fill: Colour,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        smooth: bool = False,
    ) -> None:
        self.canvas.polygon(self._trace(outline, x, y, scale, smooth), fill)

    def stroke(
        self,
        outline: str,
        fill: Colour,
        width: float,
        x: float = 0,
        y: float = 0,
        scale: float = 1,
        smooth: bool = False,
    ) -> None:
        points = self._trace(outline, x, y, scale, smooth)
        self.canvas.line(points, fill, self._size(width * scale))

    def disc(self, x: float, y: float, radius: float, fill: Colour) -> None:
        self.canvas.disc(*self._at(x, y), self._size(radius), fill)

    def below(self, y: float, fill: Colour) -> None:
        self.canvas.rect(self.canvas.box._replace(y=max(0, self._at(0, y)[1])), fill)

    def pine(self, x: float, foot: float, height: float, fill: Colour | None = None) -> None:
        scenery.pine(self.canvas, *self._at(x, foot), self._size(height), fill or self.theme.trees)

    def cloud(self, x: float, y: float, width: float, fill: Colour = ink.CREAM) -> None:
        scenery.cloud(self.canvas, *self._at(x, y), max(10, self._size(width)), fill)

    def hills(self, y: float, fill: Colour, rise: float = 8) -> None:
        """Rolling ground from about `y` down."""
        crest = " ".join(
            f"{x},{y + rise * self.chance.uniform(0.2, 1) * (-1) ** n}"
            for n, x in enumerate(range(-self.chance.randrange(20, 50), 160, 32))
        )
        self.shape(f"-50,130 {crest} 160,130", fill, smooth=True)

    def peak(self, x: float, foot: float, height: float, lit: Colour, shade: Colour) -> None:
        size = height / 10
        self.shape("-10,0 -5,-5 -3.6,-5.6 0,-10 3,-7 4.2,-6.6 11,0", lit, x, foot, size)
        self.shape("0,-10 3,-7 4.2,-6.6 11,0 3,0 0.4,-3.4 1.2,-5.6", shade, x, foot, size)
        snow = "-2.7,-6.7 0,-10 2.6,-7.4 1.4,-7.6 0.8,-6.2 -0.5,-7.4 -1.2,-6.4 -1.6,-7.2"
        self.shape(snow, ink.CREAM, x, foot, size)

    def water(self, y: float, fill: Colour = ink.LAKE, ripple: Colour = ink.SKY) -> None:
        self.below(y, fill)
        for down in range(int(y) + 4, 100, 5):
            for start in (0, 50):
                x = start + self.chance.uniform(0, 36)
                self.stroke(f"0,0 {self.chance.randrange(6, 16)},0", ripple, 1, x, down)

    def sky(self, x: float, y: float, radius: float) -> None:
        """A banded sky with its sun, or with the moon and stars."""
        theme, band = self.theme, _BANDS[self.theme.sky]
        self.below(54, band)
        for down, width in ((49.5, 3), (44, 2), (39, 1)):
            self.stroke("-9,0 109,0", band, width, 0, down)
        if theme.sky == ink.NIGHT:
            self.specks(26, 52)
            self.disc(x, y, 8, theme.sun)
            self.disc(x + 4, y - 2, 7, theme.sky)
        else:
            self.disc(x, y, radius + 3, band)
            self.disc(x, y, radius, theme.sun)

    def specks(self, count: int, down_to: float) -> None:
        """Stars or snowflakes."""
        spread = self.chance.uniform
        for _ in range(count):
            self.disc(spread(0, 100), spread(0, down_to), spread(0.3, 0.9), ink.CREAM)

    def birds(self, x: float, y: float) -> None:
        for across, down, size in ((0, 0, 1), (9, -4, 0.8), (15, 2, 0.7)):
            wings = "-3,-1 -1.4,-1.2 0,0.4 1.4,-1.2 3,-1"
            self.stroke(wings, self.theme.trees, 0.9, x + across, y + down, size)
