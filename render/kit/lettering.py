"""Text that fits its box, and players' names that the fonts can draw.

Pictures call `player_name`, `printable` and `Canvas.text`; the rest serves the canvas.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate
from typing import Literal, NamedTuple

from anyascii import anyascii
from PIL import Image, ImageDraw

from render.kit.sprites import font, three_tones
from render.kit.words import clip_name, split_name
from render.text import _

Align = Literal["left", "centre", "right"]

SMALLEST = 29  # 9.6 px once a picture 800 px wide is shown at 265
_LEADING = 1.08
_REGULAR = "BarlowSemiCondensed-SemiBold"
_BOLD = "BarlowSemiCondensed-ExtraBold"
_WIDER = "NotoSans-SemiBold"  # for Greek, Cyrillic and rarer Latin letters
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ", "ABCDEFGHIJKLMNOPRSTUVWYZ")
_LOOKALIKES = str.maketrans("ᗩᗷᑕᑢᗪᗴᖴᘜᕼᒍᒪᗰᑎᑭᑫᖇᔕᑌᐯᗯ᙭ᘔ", "ABCCDEFGHJLMNPQRSUVWXZ")
_EMOJI_NAME = re.compile(r":(?!skin_tone)(\w+):")
_SPACES = " \u00a0\u202f"  # French puts the unbreakable ones before punctuation
_LONGEST = 32  # as a Discord name is


@lru_cache(maxsize=4096)
def _has(face: str, character: str) -> bool:
    """Whether the face draws something other than nothing or its box for unknown characters."""
    glyph, box = (bytes(font(face, SMALLEST).getmask(each)) for each in (character, "\uffff"))
    return character in _SPACES or (any(glyph) and glyph != box)


def can_draw(text: str) -> bool:
    return all(_has(_face(text, bold=False), character) for character in text)


def _normal(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SMALL_CAPITALS).split())
    # Syllabics stand for the Latin letters that they resemble only in a name that has no others.
    return latin if (latin := text.translate(_LOOKALIKES)).isascii() else text


def _sound(character: str) -> str:
    sound = character if _has(_WIDER, character) else anyascii(character)
    return sound if sound.isalnum() or sound == character else ""


@lru_cache(maxsize=4096)
def drawable(name: str) -> bool:
    """Whether the fonts have every letter and digit of a name. Emoji around it do not count."""
    letters = [c for c in _normal(name) if c.isalnum()]
    return bool(letters) and all(_has(_WIDER, c) for c in letters)


@lru_cache(maxsize=4096)
def printable(text: str, otherwise: str) -> str:
    """Someone's own text as the fonts can draw it.

    A name that they cannot draw gives way to the username beside it. In other text, what they
    lack is left out. If that is most of it, it is spelt in Latin letters, or else its emoji are
    named. `otherwise` is the last resort.
    """
    nickname, username = split_name(text)
    if username and not drawable(nickname):
        return username
    text = _normal(text)
    if text.isascii() and text.isprintable() and any(map(str.isalnum, text)):
        return text
    kept = " ".join("".join(c for c in text if _has(_WIDER, c)).split())
    letters, left = (sum(map(str.isalpha, each)) for each in (text, kept))
    if any(map(str.isalnum, kept)) and 2 * left >= letters:
        return kept
    spelt = "".join(map(_sound, text))
    if not any(map(str.isalnum, spelt)):
        spelt = " ".join(dict.fromkeys(_EMOJI_NAME.findall(anyascii(text)))).replace("_", " ")
    words = [word[0].upper() + word[1:] for word in spelt[:_LONGEST].split()]
    face = kept if kept.isascii() and len(kept) > 2 else ""  # such as ^_^
    return " ".join(words) or face or otherwise


def player_name(name: str, seat: int) -> str:
    return printable(name, _("Player {number}", number=seat + 1))


@lru_cache(maxsize=16384)
def _advance(face: str, size: int, character: str) -> int:
    return round(font(face, size).getlength(" " if character in _SPACES else character))


class _Glyph(NamedTuple):
    image: Image.Image
    left: int
    top: int


@lru_cache(maxsize=4096)
def _glyph(face: str, size: int, character: str) -> _Glyph:
    left, top, right, bottom = map(int, font(face, size).getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font(face, size), "ls")
    return _Glyph(three_tones(mask), left, top)


class _Type(NamedTuple):
    """A font that measures and sets one character at a time.

    FreeType takes about a millisecond over a name, and a busy host sees more names than it can
    cache, but they are all made of the same few characters.
    """

    face: str
    size: int

    def advances(self, line: str) -> Iterator[int]:
        return map(partial(_advance, self.face, self.size), line)

    def width(self, line: str) -> int:
        return sum(self.advances(line))

    def write(self, pen: ImageDraw.ImageDraw, line: str, x: int, baseline: int) -> None:
        for character in line:
            if character not in _SPACES:
                glyph = _glyph(self.face, self.size, character)
                pen.bitmap((x + glyph.left, baseline + glyph.top), glyph.image, 255)
            x += _advance(self.face, self.size, character)


def _face(text: str, bold: bool) -> str:
    face = _BOLD if bold else _REGULAR
    return face if text.isascii() or all(_has(face, character) for character in text) else _WIDER


@lru_cache(maxsize=4096)
def text_width(text: str, size: int = SMALLEST, bold: bool = False) -> int:
    """The width of a box that holds `text` on one line."""
    return _Type(_face(text, bold), size).width(text) + 2


def _longest_start(text: str, face: _Type, width: int) -> str:
    reaches = list(accumulate(face.advances(text)))
    return text[: max(1, bisect_right(reaches, width))]


def _wrap(text: str, face: _Type, width: int) -> list[str]:
    lines: list[str] = []
    room = 0
    for word in text.split(" "):
        room -= face.width(f" {word}")
        if lines and room >= 0:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            room = width - face.width(word)
    return lines


def line_count(text: str, width: int) -> int:
    """How many lines the smallest text wraps to. A word too long for one runs on to the next."""
    face = _Type(_face(text, bold=False), SMALLEST)
    return sum([-(-face.width(line) // width) or 1 for line in _wrap(text, face, width)])


def _fit(
    text: str, width: int, height: int, largest: int, bold: bool
) -> tuple[list[str], _Type, bool]:
    """The lines, their type, and whether they had to be cut short."""
    name = _face(text, bold)
    for size in (*range(largest, SMALLEST, -3), min(largest, SMALLEST)):
        face, room = _Type(name, size), max(1, int(height / (size * _LEADING)))
        lines = _wrap(text, face, width) if room > 1 else [text]
        if size <= height and len(lines) <= room and max(map(face.width, lines)) <= width:
            return lines, face, False
    if split_name(text)[1]:
        cuts = (clip_name(text, limit) for limit in range(len(text) - 1, 1, -1))
        return [next((cut for cut in cuts if face.width(cut) <= width), "…")], face, True
    # Even the smallest size fails: break inside words, and then give up the end.
    lines, rest = [], text
    while rest and len(lines) < room - 1:
        lines.append(_longest_start(_wrap(rest, face, width)[0], face, width))
        rest = rest[len(lines[-1]) :].lstrip()
    if face.width(rest) > width:
        last = _longest_start(rest, face, width - face.width("…")).rstrip()
        return [*lines, f"{last}…"], face, True
    return [*lines, rest] if rest else lines, face, False


@dataclass(frozen=True, slots=True)
class Lettering:
    """Text as a mask, and where the mask lies within the box that it was fitted to."""

    text: str
    size: int
    shortened: bool
    image: Image.Image
    left: int
    top: int


@lru_cache(maxsize=400)  # most serve one piece, but figures recur
def letter(text: str, width: int, height: int, size: int, bold: bool, align: Align) -> Lettering:
    lines, face, shortened = _fit(text, width, height, size, bold)
    size, step = face.size, round(face.size * _LEADING)
    # The margin catches accents and tails that reach past the box.
    mask = Image.new("L", (width + 2 * size, height + 2 * size))
    pen = ImageDraw.Draw(mask)
    baseline = size + round((height - step * (len(lines) - 1) + 0.68 * size) / 2)
    for row, line in enumerate(lines):
        indent = (width - face.width(line)) * ("left", "centre", "right").index(align) // 2
        face.write(pen, line, size + indent, baseline + row * step)
    inked = mask.getbbox() or (size, size, size + 1, size + 1)
    return Lettering(text, size, shortened, mask.crop(inked), inked[0] - size, inked[1] - size)
