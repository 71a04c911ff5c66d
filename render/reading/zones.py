"""Reads time zones. The first call builds an index of places, so call these in a thread."""

import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from rapidfuzz import process
from rapidfuzz.distance import OSA

from render.kit.words import fold, quoted
from render.reading import Unreadable, places
from render.text import _, language
from render.text.formats import listed

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?(00|30|45)|[.,](5))?")
_MOST_NAMED = 6
_MOST_SUGGESTED = 25


def zone(text: str) -> tzinfo:
    """The one zone that a place, an abbreviation or an offset means. Its `str` is its name."""
    if offset := _offset(text):
        return offset
    found = zones_named(text)
    if len(found) == 1:
        return ZoneInfo(found[0])
    if found:
        zones = listed([f"`{name}`" for name in found[:_MOST_NAMED]], "or")
        raise Unreadable(
            _("{typed} could be {zones}. Which do you mean?", typed=quoted(text), zones=zones)
        )
    raise Unreadable(
        _(
            "I do not know the zone {typed}. "
            "Try a large city near you, such as `new york`, or an offset, such as `UTC+2`.",
            typed=quoted(text),
        )
    )


def _offset(text: str) -> timezone | None:
    if not (typed := _OFFSET.fullmatch(fold(text))) or int(typed[2]) > 14:
        return None
    offset = timedelta(hours=int(typed[2]), minutes=int(typed[3] or 0) + 30 * bool(typed[4]))
    return timezone(-offset if typed[1] == "-" else offset)


def zones_named(text: str) -> tuple[str, ...]:
    """Every zone that `text` could mean, the likeliest first."""
    if offset := _offset(text):
        return (str(offset),)
    if re.search(r"[0-9]", text):
        return ()
    if found := _look_up(text):
        return found
    # "Portland, Oregon": the widest part that has one zone decides.
    parts = [found for part in text.split(",")[:3] if (found := _look_up(part))]
    return next((part for part in reversed(parts) if len(part) == 1), parts[0] if parts else ())


def _look_up(text: str) -> tuple[str, ...]:
    typed = places.key(text)
    for name in (typed, typed.removesuffix(" time"), f"{typed} city"):
        for names in places.index(language()):
            if name in names:
                return names[name]
    return ()


def zones_like(text: str) -> list[str]:
    """Up to 25 zones for autocomplete, from a name that may be unfinished or misspelt."""
    typed, indexes = places.key(text[:100]), places.index(language())
    found = list(zones_named(text))
    if not re.search(r"[0-9]", text):
        entries = [entry for names in reversed(indexes) for entry in names.items()]
        found += [zone for name, zones in entries if name.startswith(typed) for zone in zones]
        found += [zone for name, zones in entries if f" {typed}" in name for zone in zones]
    if not found and len(typed) > 3:
        for names in indexes:
            close = process.extract(typed, list(names), scorer=OSA.distance, score_cutoff=2)
            found += [zone for name, *_rest in close for zone in names[name]]
    return list(dict.fromkeys(found))[:_MOST_SUGGESTED]
