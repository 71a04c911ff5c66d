"""The text of messages: escaping it, comparing it, and fitting it into a limit."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from render.text import _, ngettext

# Markdown, what starts a mention, timestamp, emoji or link, and what starts a list.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")  # would reverse the rest of the line
_OWN_MARKUP = re.compile(r"\\(.)|\*\*|^(?:-#|#+) ", re.MULTILINE)
_USERNAME = re.compile(r"(.+) \(([a-z0-9_.]{2,32})\)")
_WORD = re.compile(r"[^\W_]+")
_AS_TYPED = str.maketrans({"_": " ", "−": "-", "’": "'", "œ": "oe", "æ": "ae"})
_SHORT_NAME = 20


@lru_cache(maxsize=4096)  # the same names recur in every message
def escape(text: str) -> str:
    """A player's or card's name, made safe to put in a message."""
    text = _MARKUP.sub(r"\\\g<0>", " ".join(_DIRECTION.sub("", text).split()))
    # The zero-width space stops "@everyone", which a backslash does not.
    return _LIST_NUMBER.sub(r"\1\\\2", text).replace("@", "@\u200b")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Text for comparing with what someone typed: no case, accents or extra spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_AS_TYPED)
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(letters.split())


def keywords(text: str) -> list[str]:
    """The words and numbers of `fold(text)`."""
    return _WORD.findall(fold(text))


def plain(markdown: str) -> str:
    """Our own markdown without its bold, headings, small print and escapes."""
    return "".join(filter(None, _OWN_MARKUP.split(markdown)))


def small(*parts: str) -> str:
    """Lines of small print."""
    return "\n".join(f"-# {line}" for part in parts for line in part.splitlines())


def bold(name: str) -> str:
    return f"**{escape(name)}**"


def quoted(typed: str) -> str:
    """What a user typed, as it is repeated back to them."""
    return _("“{text}”", text=escape(clip(typed, 40)))


def clip(text: str, limit: int) -> str:
    """Cut to a limit in UTF-16 units, the strictest way that Discord counts."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def size(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def _more(count: int) -> str:
    # Translators: ends a list that was too long to show in full.
    return ngettext("and {count} more", "and {count} more", count)


def fitting(items: Sequence[str], limit: int, between: str = ", ") -> int:
    """How many items fit, leaving room to say how many do not."""
    used, gap = size(_more(len(items))), size(between)
    for shown, item in enumerate(items):
        used += size(item) + gap
        if used > limit:
            return shown
    return len(items)


def within(items: Sequence[str], limit: int, between: str = "\n") -> str:
    """The items, or as many as fit in `limit` and then how many are left out."""
    if size(whole := between.join(items)) <= limit:
        return whole
    shown = fitting(items, limit, between)
    return between.join([*items[:shown], _more(len(items) - shown)])


class Section(NamedTuple):
    """A head that always stays, and a list that loses its last items when a message is full."""

    head: str
    items: Sequence[str] = ()
    between: str = "\n"

    def text(self, limit: int | None = None) -> str:
        if limit is None or not self.items:
            return self.head + self.between.join(self.items)
        return self.head + within(self.items, limit - size(self.head), self.between)


def fitted(parts: Sequence[str | Sequence[Section]], limit: int) -> list[str]:
    """The text of each part of a message, within one limit for all. The longest give way first.

    A string is clipped. Sections go on lines of their own, and lose items.
    """
    groups = [[part] if isinstance(part, str) else part for part in parts]
    pieces = [piece for group in groups for piece in group]
    texts = [piece if isinstance(piece, str) else piece.text() for piece in pieces]
    room = limit - sum(map(size, texts)) - sum(isinstance(each, Section) for each in pieces)
    if room < 0:
        elastic = [n for n, piece in enumerate(pieces) if isinstance(piece, str) or piece.items]
        room += sum(size(texts[n]) for n in elastic)
        for done, n in enumerate(sorted(elastic, key=lambda n: size(texts[n]))):
            piece, share = pieces[n], max(1, room // (len(elastic) - done))
            texts[n] = clip(piece, share) if isinstance(piece, str) else piece.text(share)
            room -= size(texts[n])
    rest = iter(texts)
    return [lines(*islice(rest, len(group))) for group in groups]


def split_name(name: str) -> tuple[str, str]:
    """The nickname and username of "Sam (sam_42)". Most names have no username."""
    found = _USERNAME.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def clip_name(name: str, limit: int) -> str:
    """Cut a name to a limit, keeping the username that tells namesakes apart."""
    nickname, username = split_name(name)
    if not username or size(name) <= limit:
        return clip(name, limit)
    if (room := limit - len(f" ({username})")) >= 3:
        return f"{clip(nickname, room)} ({username})"
    return username if len(username) <= limit else elide(username, limit - 1)


def elide(text: str, kept: int) -> str:
    """Keep both ends, since usernames that begin alike differ at the end."""
    return f"{text[: kept - kept // 2]}…{text[len(text) - kept // 2 :]}"


@lru_cache(maxsize=4096)
def short(name: str) -> str:
    """A name as markdown, cut down for a list that has many."""
    return escape(clip_name(name, _SHORT_NAME))
