"""Zones, times, dates and lengths of time, as people type them."""

import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import available_timezones

import pytimeparse2  # type: ignore[import-untyped]
from dateutil import parser

from bot.host.errors import Denied
from bot.host.times import SECOND, milliseconds, moment, spoken, zone_of
from render.kit.words import escape, quoted

# The zones that people mean by these names. IANA's own "EST" has no summer time.
_NICKNAMES = {
    "UTC": ["utc", "gmt", "z"],
    "America/New_York": ["et", "est", "edt", "eastern"],
    "America/Chicago": ["ct", "cst", "cdt", "central"],
    "America/Denver": ["mt", "mst", "mdt", "mountain"],
    "America/Los_Angeles": ["pt", "pst", "pdt", "pacific", "la"],
    "America/Phoenix": ["mst"],
    "Asia/Shanghai": ["cst", "beijing"],
    "Asia/Kolkata": ["ist", "delhi", "mumbai"],
    "Asia/Jerusalem": ["ist"],
    "Asia/Tokyo": ["jst"],
    "Australia/Sydney": ["aest", "aedt"],
    "Europe/Dublin": ["ist"],
    "Europe/London": ["bst", "uk", "england"],
    "Europe/Paris": ["cet", "cest"],
    "Europe/Athens": ["eet", "eest"],
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?(00|30|45)|\.(5))?")
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))? ?(?:([ap])\.?m?\.?|h)?")
_DAY_OR_MONTH = re.compile(r"(?<![0-9:h])[0-9]{1,2}(?![0-9:h])")
OFF = ("off", "none", "no", "never")


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("_", " ").replace("−", "-").casefold())
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _zones() -> dict[str, list[str]]:
    """Every name for a zone, with the zones that it could mean."""
    countries = {row[0]: row[1] for row in _rows("iso3166.tab")}
    found: dict[str, list[str]] = defaultdict(list)
    for code, _, zone, *_ in _rows("zone.tab"):
        for name in {zone.rpartition("/")[2], countries[code]}:
            found[_plain(name)].append(zone)
    for zone, names in _NICKNAMES.items():
        for name in names:
            found[name].append(zone)
    return {_plain(z): [z] for z in available_timezones() if "/" in z and "Etc/" not in z} | found


def zone(text: str) -> str:
    typed = _plain(text)
    if (offset := _OFFSET.fullmatch(typed)) and int(offset[2]) <= 14:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or ('30' if offset[4] else '00')}"
    found = _zones().get(typed.removesuffix(" time"), [])
    if len(found) == 1:
        return found[0]
    if found:
        raise Denied(f"{quoted(text)} could be {escape(', '.join(found[:4]))}. Which is yours?")
    raise Denied(
        f"I do not know the zone {quoted(text)}. "
        "Try a large city near you, such as `new york`, or an offset, such as `UTC+2`."
    )


def zones_like(text: str) -> list[str]:
    typed = _plain(text)
    names = sorted((name for name in _zones() if typed in name), key=lambda n: n.index(typed))
    return list(dict.fromkeys(zone for name in names for zone in _zones()[name]))


class _Time(NamedTuple):
    text: str
    minutes: int  # after midnight
    twelve_hour: bool  # it says am or pm
    unclear: bool  # it could be either

    def question(self) -> Denied:
        hour, minute = divmod(self.minutes, 60)
        plain = f"{hour}:{minute:02}" if minute else hour
        return Denied(f"Is {quoted(self.text)} am or pm? Try `{plain}am` or `{plain}pm`.")


def _time(text: str) -> _Time:
    typed = {"noon": "12pm", "midnight": "12am"}.get(text, text)
    match = _TIME.fullmatch(typed)
    if not match or int(match[1]) > (12 if match[3] else 24):
        raise Denied(f"I cannot read the time {quoted(text)}. Try `10pm` or `22:00`.")
    hour, half = int(match[1]), match[3]
    unclear = not half and hour <= 12 and not typed.startswith("0")
    hour = hour % 12 + 12 * (half == "p") if half else hour % 24
    return _Time(text, hour * 60 + int(match[2] or 0), bool(half), unclear)


def quiet_hours(text: str) -> tuple[int, int] | tuple[None, None]:
    """From and until, in minutes after midnight."""
    typed = _plain(text).removeprefix("from ")
    if typed in OFF:
        return None, None
    ends = re.split(r" ?(?:[-–—]|\bto\b|\buntil\b|\btill\b) ?", typed)
    if len(ends) != 2:
        raise Denied("Give quiet hours a start and an end, such as `10pm-7am`, or say `off`.")
    start, end = map(_time, ends)
    span = (end.minutes - start.minutes) % (24 * 60)
    # "10-7" may well begin in the evening, but not "1-7", nor "10:00-18:00".
    if start.unclear and start.minutes >= 6 * 60 and (end.twelve_hour or end.minutes < 13 * 60):
        raise start.question()
    for one, other in ((start, end), (end, start)):
        if one.unclear and other.twelve_hour and span > 12 * 60:  # "9am-5", "1-5pm"
            raise one.question()
    if not 0 < span <= 23 * 60:
        raise Denied("Quiet hours need to leave at least one hour of the day in which to tell you.")
    return start.minutes, end.minutes


def length(text: str) -> int | None:
    """In milliseconds. A bare number has no unit, and so is no length."""
    typed = re.sub(r"^an? ", "1 ", _plain(text))
    with suppress(ValueError, OverflowError):
        if re.search("[a-z]", typed) and (seconds := pytimeparse2.parse(typed)):
            return int(float(seconds) * SECOND)
    return None


def length_within(text: str, least: int, most: int, subject: str) -> int:
    span = length(text)
    if span is None or not least <= span <= most:
        raise Denied(
            f"{subject} is from {spoken(least)} to {spoken(most)}. "
            "Give it with its unit, such as `5 min` or `12 hours`."
        )
    return span


def moment_of(text: str, now: int, zone_name: str) -> int:
    """A length of time from now, a Discord timestamp, or a time of day after any date."""
    typed = _plain(text).removeprefix("in ")
    if posted := re.fullmatch("<t:([0-9]{1,11})(?::[a-z])?>", typed):
        return int(posted[1]) * SECOND
    if (span := length(typed)) is not None:
        return now + span
    parts = re.fullmatch(rf"(?:(.+?),? )??(?:at )?(noon|midnight|{_TIME.pattern})", typed)
    if not parts or parts[2].isdigit():  # a bare number could be a day of the month
        raise Denied(f"I cannot read {quoted(text)}. Try `friday 7pm` or `in 2 hours`.")
    if (clock := _time(parts[2])).unclear:
        raise clock.question()
    tz = zone_of(zone_name)
    today = moment(now).astimezone(tz).date()
    day = datetime.combine(_date(parts[1], today) if parts[1] else today, time(), tz)
    found = day + timedelta(minutes=clock.minutes)
    return milliseconds(found + timedelta(days=not parts[1] and milliseconds(found) <= now))


def end_of(text: str, now: int, zone_name: str) -> int:
    """The end of a day, or of a length of time from now."""
    if (span := length(text)) is not None:
        return now + span
    tz = zone_of(zone_name)
    today = moment(now).astimezone(tz).date()
    return milliseconds(datetime.combine(_date(text, today) + timedelta(days=1), time(), tz))


def _date(text: str, today: date) -> date:
    typed, default = _plain(text), datetime.combine(today, time())
    if typed in ("today", "tomorrow"):
        return today + timedelta(days=typed == "tomorrow")
    if typed.isdigit():
        raise Denied(f"Is {quoted(text)} a number of days, or a date? Try `10 days` or `15 Jan`.")
    # dateutil would take "3.2" for the 3rd, and fill a missing day or month from today's.
    typed = re.sub(r"^([0-9]{1,2})\.([0-9]{1,2})\.?$", r"\1/\2", typed)
    words, numbers = re.findall("[a-z]+", typed), _DAY_OR_MONTH.findall(typed)
    names = parser.parserinfo()
    day_of_month = len(numbers) >= (1 if any(map(names.month, words)) else 2)
    if not (day_of_month or any(names.weekday(word) is not None for word in words)):
        raise Denied(f"I cannot read {quoted(text)} as one day. Try `15 Jan` or `10 days`.")
    orders = [False] if re.match("[0-9]{4}", typed) else [False, True]
    days = set()
    for day_first in orders:
        with suppress(ValueError, OverflowError):
            day = parser.parse(typed, default=default, dayfirst=day_first, ignoretz=True).date()
            # With no year given, a day that has passed means next year's.
            days.add(day.replace(year=day.year + (day < today and str(day.year) not in typed)))
    if not days:
        raise Denied(f"I cannot read {quoted(text)}. Try `15 Jan` or `10 days`.")
    if len(days) > 1:
        readings = " or ".join(f"{day.day} {day:%B}" for day in sorted(days))
        raise Denied(f"{quoted(text)} could be {readings}. Please name the month.")
    if (day := days.pop()).year > today.year + 1:
        raise Denied(f"{quoted(text)} is too far away.")
    return day
