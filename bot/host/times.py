"""Lengths of time in milliseconds, and people's own clocks."""

from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

from bot.store.rows import Preferences
from render.kit.words import count

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
_STEP = 15 * MINUTE  # every zone's offset, and every change of one, is a multiple of this


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * SECOND)


def moment(wall: int) -> datetime:
    return datetime.fromtimestamp(wall / SECOND, UTC)


def stamp(wall: int, style: str = "R") -> str:
    """A timestamp that Discord shows in each reader's own zone."""
    return f"<t:{wall // SECOND}:{style}>"


def spoken(length: float) -> str:
    for unit, name in ((7 * DAY, "week"), (DAY, "day"), (HOUR, "hour")):
        if length >= 3 * unit or (length >= 2 * unit and length % unit == 0):
            return count(round(length / unit), name)
    return count(round(length / MINUTE), "minute")


def exactly(length: int) -> str:
    """For a limit, which must not be rounded."""
    minutes = round(length / MINUTE)
    days = minutes // (24 * 60) * (length >= 2 * DAY)
    hours = minutes // 60 - 24 * days
    parts = ((days, "day"), (hours, "hour"), (minutes % 60, "minute"))
    return " ".join(count(number, unit) for number, unit in parts if number) or "no time"


def zone_of(name: str) -> tzinfo:
    """From an IANA name, or an offset such as "UTC+02:00"."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name[3:], "%z").tzinfo or UTC
    return ZoneInfo(name)


def is_quiet(preferences: Preferences, wall: int) -> bool:
    start, end = preferences.quiet_from, preferences.quiet_until
    if start is None or end is None:
        return False
    local = moment(wall).astimezone(zone_of(preferences.zone))
    day = DAY // MINUTE
    return (local.hour * 60 + local.minute - start) % day < (end - start) % day


def outside_quiet(preferences: Preferences, wall: int, direction: int = 1) -> int:
    """That moment, or the nearest quarter hour after (or before) it that is not quiet."""
    while is_quiet(preferences, wall):
        wall = (wall // _STEP + direction) * _STEP
    return wall
