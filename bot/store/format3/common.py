"""What the parts of the migration share."""

import json
import re
from collections.abc import Iterable
from typing import Any

ERASED = 2**62  # user ids from here up stood for people who had been erased
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@:]|^[-+]|(?<=^\d)\.")


def compact(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def _bold(name: str) -> str:
    """A name as format 2 wrote it into a sentence."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(name.split())).replace("@", "@\u200b")
    return f"**{escaped}**"


def old_note(markdown: str, people: Iterable[tuple[int, str]]) -> dict[str, object]:
    """A stored sentence as an `old-note` entry: its text, with each name replaced by an id."""
    ids = {_bold(name): user for user, name in people}
    names = "|".join([*map(re.escape, sorted(ids, key=len, reverse=True)), r"<@\d+>"])
    parts = re.split(f"({names})", markdown)
    named = [{"user": ids.get(name) or int(name[2:-1])} for name in parts[1::2]]
    return {"kind": "old-note", "texts": parts[::2], "people": named}


def organisers_of(event: dict[str, Any]) -> list[tuple[int, str]]:
    """Each with every name that they have had. Format 1 kept none."""
    organisers = event.get("organisers", {})
    return [(int(user), name) for user, names in organisers.items() for name in names]
