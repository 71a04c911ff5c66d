"""A person's quiet hours and daily digest, in wall time."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count

from bot.store.people import Preferences
from bot.store.times import DAY, HOUR, MINUTE, WallTime, milliseconds, moment

MOST_UNCOUNTED = 10 * HOUR  # of each day's quiet hours
WARNING_LEAD = 15 * MINUTE  # before they begin


def _daily(own: Preferences, minutes: int, wall: WallTime) -> Iterator[WallTime]:
    """The moment that many minutes after each local midnight, from the day before `wall`."""
    midnight = datetime.combine(moment(wall).astimezone(own.tz).date(), time(), own.tz)
    return (WallTime(milliseconds(midnight + timedelta(day, minutes=minutes))) for day in count(-1))


def _periods(own: Preferences, wall: WallTime) -> Iterator[tuple[WallTime, WallTime]]:
    """The start and end of each quiet period that ends after `wall`."""
    if own.quiet_from is None or own.quiet_until is None:
        return iter(())
    until = own.quiet_from + (own.quiet_until - own.quiet_from) % (DAY // MINUTE)
    periods = zip(_daily(own, own.quiet_from, wall), _daily(own, until, wall), strict=True)
    return ((start, end) for start, end in periods if end > wall)


def at_or_after(own: Preferences, wall: WallTime) -> WallTime:
    """That moment or, if it is quiet, the end of the quiet hours."""
    start, end = next(_periods(own, wall), (wall, wall))
    return end if start <= wall else wall


def at_or_before(own: Preferences, wall: WallTime) -> WallTime:
    """That moment or, if it is quiet, a little before the quiet hours."""
    start, _ = next(_periods(own, wall), (wall + 1, wall))
    return start - WARNING_LEAD if start <= wall else wall


def next_digest(own: Preferences, wall: WallTime) -> WallTime:
    if own.digest_at is None:
        return wall
    return next(each for each in _daily(own, own.digest_at, wall) if each >= wall)


def _uncounted(own: Preferences, wall: WallTime) -> Iterator[tuple[WallTime, WallTime]]:
    for start, end in _periods(own, wall):
        yield max(start, wall), min(end, max(start, wall) + MOST_UNCOUNTED)


def stretched(own: Preferences, start: WallTime, length: int) -> int:
    """How long it takes for `length` to pass, when quiet hours do not count."""
    for quiet_from, quiet_until in _uncounted(own, start):
        if quiet_from >= start + length:
            break
        length += quiet_until - quiet_from
    return length


def counted(own: Preferences, start: WallTime, length: int) -> int:
    """How much of a length of time is outside the quiet hours: the inverse of `stretched`."""
    end = start + length
    for quiet_from, quiet_until in _uncounted(own, start):
        if quiet_from >= end:
            break
        length -= min(quiet_until, end) - quiet_from
    return length
