"""Reads time zones. The first call builds an index of places, so call these in a thread."""

import re
from datetime import UTC, datetime, tzinfo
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


def zone_of(name: str) -> tzinfo:
    """The zone that `zone` named: an IANA name, or an offset such as "UTC+02:00"."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name[3:], "%z").tzinfo or UTC
    return ZoneInfo(name)


def zone(text: str) -> str:
    """The name of the one zone that a place, an abbreviation or an offset means."""
    found = zones_named(text)
    if len(found) == 1:
        return found[0]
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


def zones_named(text: str) -> tuple[str, ...]:
    """Every zone that `text` could mean, the likeliest first."""
    if (offset := _OFFSET.fullmatch(fold(text))) and int(offset[2]) <= 14:
        minutes = offset[3] or ("30" if offset[4] else "00")
        return (f"UTC{offset[1]}{int(offset[2]):02}:{minutes}",)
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
