"""Smooth-edged masks of shapes and icons, which a canvas fills with an ink."""

import json
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

_FONTS = Path(__file__).with_name("fonts")
_FINE = 3  # shapes are drawn this many times too large, then reduced
_TONES = bytes([0] * 64 + [128] * 128 + [255] * 64)


def three_tones(mask: Image.Image) -> Image.Image:
    """Clear, half and solid. Finer edges look no better, and make files a third larger."""
    return Image.frombytes("L", mask.size, mask.tobytes().translate(_TONES))


@lru_cache(maxsize=128)
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same.
    return ImageFont.truetype(_FONTS / f"{name}.ttf", size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _icon_codes() -> dict[str, int]:
    codes: dict[str, int] = json.loads((_FONTS / "MaterialDesignIcons.json").read_bytes())
    return codes


@lru_cache(maxsize=512)
def icon(name: str, size: int, spread: int = 0) -> Image.Image:
    """A Material Design icon, grown by `spread` pixels on every side."""
    side = (size + 2 * spread) * 2
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).text(
        (side / 2, side / 2),
        chr(_icon_codes()[name]),
        fill=255,
        font=font("MaterialDesignIcons", size * 2),
        anchor="mm",
        stroke_width=spread * 2,
    )
    return three_tones(mask.reduce(2))


@lru_cache(maxsize=256)
def disc(radius: int, ring: int = 0) -> Image.Image:
    """A full disc, or only its outer `ring` pixels."""
    side = 2 * radius * _FINE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), None, 255, ring * _FINE or side)
    return three_tones(mask.reduce(_FINE))


@lru_cache(maxsize=256)
def corner(radius: int, right: bool, lower: bool) -> Image.Image:
    x, y = right * radius, lower * radius
    return disc(radius).crop((x, y, x + radius, y + radius))


@lru_cache(maxsize=256)
def path(points: tuple[Point, ...], width: int) -> Image.Image:
    """A round-ended line through points at least `width` from the origin; at width 0, a polygon."""
    size = [(int(max(axis)) + width + 1) * _FINE for axis in zip(*points, strict=True)]
    mask = Image.new("L", (size[0], size[1]))
    draw = ImageDraw.Draw(mask)
    fine = [(x * _FINE, y * _FINE) for x, y in points]
    if width:
        draw.line(fine, 255, width * _FINE)
        for point in fine:
            draw.circle(point, width * _FINE / 2 - 1, 255)
    else:
        draw.polygon(fine, 255)
    return three_tones(mask.reduce(_FINE))
