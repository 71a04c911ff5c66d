"""Text that fits its box, and players' names that the fonts can draw.

Pictures call `player_name` and `Canvas.text`; the rest serves the canvas.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

from render.kit.cache import cached
from render.kit.sprites import font

Align = Literal["left", "centre", "right"]

SMALLEST = 29  # 9.6 px once a picture 800 px wide is shown at 265
_LEADING = 1.08
_REGULAR = "BarlowSemiCondensed-SemiBold"
_BOLD = "BarlowSemiCondensed-ExtraBold"
_WIDER = "NotoSans-SemiBold"  # for Greek, Cyrillic and rarer Latin letters
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ", "ABCDEFGHIJKLMNOPRSTUVWYZ")


@lru_cache(maxsize=4096)
def _has(face: str, character: str) -> bool:
    """Whether the face draws something other than nothing or its box for unknown characters."""
    glyph, box = (bytes(font(face, SMALLEST).getmask(each)) for each in (character, "\uffff"))
    return character == " " or (any(glyph) and glyph != box)


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SMALL_CAPITALS)


@cached
def drawable(text: str, otherwise: str) -> str:
    """Someone's own text without what the fonts lack; `otherwise` if most of its letters go."""
    words = _normal(text).split()
    kept = " ".join("".join(c for c in " ".join(words) if _has(_WIDER, c)).split())
    letters, left = (sum(map(str.isalpha, each)) for each in ("".join(words), kept))
    return kept if any(map(str.isalnum, kept)) and 2 * left >= letters else otherwise


def player_name(name: str, seat: int) -> str:
    return drawable(name, f"Player {seat + 1}")


def _font(text: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    face = _BOLD if bold else _REGULAR
    return font(face if all(_has(face, character) for character in text) else _WIDER, size)


@cached
def text_width(text: str, size: int = SMALLEST, bold: bool = False) -> int:
    """The width of a box that holds `text` on one line."""
    return round(_font(text, size, bold).getlength(text)) + 2


def _longest_start(text: str, face: ImageFont.FreeTypeFont, width: int, end: str = "") -> str:
    while len(text) > 1 and face.getlength(text + end) > width:
        text = text[:-1]
    return text


def _wrap(text: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and face.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _fit(
    text: str, width: int, height: int, largest: int, bold: bool
) -> tuple[list[str], int, bool]:
    """The lines, their size, and whether they had to be cut short."""
    for size in (*range(largest, SMALLEST, -3), min(largest, SMALLEST)):
        face, room = _font(text, size, bold), max(1, int(height / (size * _LEADING)))
        lines = _wrap(text, face, width)
        if size <= height and len(lines) <= room and max(map(face.getlength, lines)) <= width:
            return lines, size, False
    # Even the smallest size fails: break inside words, and then give up the end.
    lines, rest = [], text
    while rest and len(lines) < room - 1:
        lines.append(_longest_start(_wrap(rest, face, width)[0], face, width))
        rest = rest[len(lines[-1]) :].lstrip()
    if face.getlength(rest) > width:
        return [*lines, _longest_start(rest, face, width, "…").rstrip() + "…"], size, True
    return [*lines, rest] if rest else lines, size, False


@dataclass(frozen=True, slots=True)
class Lettering:
    """Text as a mask, and where the mask lies within the box that it was fitted to."""

    text: str
    size: int
    shortened: bool
    image: Image.Image
    left: int
    top: int


@cached
def letter(text: str, width: int, height: int, size: int, bold: bool, align: Align) -> Lettering:
    lines, size, shortened = _fit(text, width, height, size, bold)
    face, step = _font(text, size, bold), round(size * _LEADING)
    # The margin catches accents and tails that reach past the box.
    mask = Image.new("L", (width + 2 * size, height + 2 * size))
    share, anchor = {"left": (0, "ls"), "centre": (0.5, "ms"), "right": (1, "rs")}[align]
    baseline = size + round((height - step * (len(lines) - 1) + 0.68 * size) / 2)
    draw = ImageDraw.Draw(mask)
    for row, line in enumerate(lines):
        draw.text((size + int(width * share), baseline + row * step), line, 255, face, anchor)
    inked = mask.getbbox() or (size, size, size + 1, size + 1)
    return Lettering(text, size, shortened, mask.crop(inked), inked[0] - size, inked[1] - size)
