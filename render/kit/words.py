"""Small helpers for the text of messages."""

import re
from collections.abc import Sequence
from functools import lru_cache

# Markdown, and what starts a mention, timestamp, emoji or link.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]|^[-+]|(?<=^\d)\.")
_OWN_MARKUP = re.compile(r"\\(.)|\*\*|^(?:-#|#+) ", re.MULTILINE)
_SHORT_NAME = 20
_ROOM_FOR_THE_REST = len(", and 100 more")


def escape(text: str) -> str:
    """A player's or card's name, made safe to put in a message."""
    # The zero-width space stops "@everyone", which a backslash does not.
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split())).replace("@", "@\u200b")


def plain(markdown: str) -> str:
    """Our own markdown without its bold, headings, small print and escapes."""
    return _OWN_MARKUP.sub(r"\1", markdown)


def small(*parts: str) -> str:
    """Lines of small print."""
    return "\n".join(f"-# {line}" for part in parts for line in part.splitlines())


def bold(name: str) -> str:
    return f"**{escape(name)}**"


def quoted(typed: str) -> str:
    """What a user typed, as it is repeated back to them."""
    return f"“{escape(clip(typed, 40))}”"


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def clip(text: str, limit: int) -> str:
    """Cut to a limit in UTF-16 units, the strictest way that Discord counts."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def size(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord counts."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def fitting(items: Sequence[str], limit: int) -> int:
    """How many items fit, leaving room to say how many do not."""
    used = _ROOM_FOR_THE_REST
    for shown, item in enumerate(items):
        used += size(item) + 2
        if used > limit:
            return shown
    return len(items)


def within(items: Sequence[str], limit: int, between: str = "\n") -> str:
    shown = fitting(items, limit)
    rest = [f"and {len(items) - shown} more"] if shown < len(items) else []
    return between.join([*items[:shown], *rest])


@lru_cache(maxsize=4096)  # the same names recur in every message
def short(name: str) -> str:
    """A name as markdown, cut down for a list that has many."""
    return escape(clip(name, _SHORT_NAME))
