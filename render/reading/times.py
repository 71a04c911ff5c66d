"""Reads times of day, moments and lengths of time. Moments and lengths are in milliseconds.

`moment_of` may look up a zone, and the first date loads dateparser, so call these in a thread.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from render.kit.words import fold, quoted
from render.reading import Unreadable, dates
from render.reading.dates import length
from render.reading.zones import zone, zones_named
from render.text import ENGLISH, _, language, pgettext
from render.text.formats import exactly

_HOUR = 60  # in minutes
_NOON, _DAY = 12 * _HOUR, 24 * _HOUR
_MOST_TYPED = 100

_OFF = "off none no never aus nein nie keine kein non aucun aucune jamais nunca ninguno ninguna"

# dateparser reads "19h" as a length, "19 Uhr" as a date and "7:30" as the morning without asking,
# so times of day are read here.
_CLOCK = re.compile(
    r"(?<![0-9a-z/:.+-])(?:(?:at|um|gegen|vers|a las?|a|las?|@) ?)?"
    r"(?:(?P<noon>noon|midday|mittags?|(?<!apres )midi|(?:al )?mediodia)"
    r"|(?P<midnight>midnight|mitternacht|minuit|medianoche)"
    r"|(?P<hour>[0-9]{1,2})(?:(?P<mark>[:.h]?)(?P<minute>[0-5][0-9])(?::00)?)?"
    r" ?(?:(?P<half>[ap])(?:\.? ?m\.?)?|(?P<unit>h|uhr|heures?|horas?|o'?clock))?)(?![0-9a-y/])"
)
_PARTS_OF_DAY = {
    "a": re.compile(
        r"\b((in the|this) )?morning|\b(morgens|fruh|(am )?vormittags?)\b|\b((du|ce) )?matin\b"
        r"|\b(de la|por la|esta) manana|(?<=heute )morgen"
    ),
    "p": re.compile(
        r"\btonight|\b((in the|this|at) )?(afternoon|evening|night)\b"
        r"|\b(am )?(abends?|nachmittags?)\b|\b((du|ce|cet|de l') ?)?(soir|apres.midi)\b"
        r"|\b(de la|por la|esta) (tarde|noche)"
    ),
}
_NIGHT = re.compile("night|noche")
_ENDS_IN_OFFSET = re.compile(r"(?:\b(?:utc|gmt|z)|(?:^| |utc|gmt)[+-] ?[0-9:.]+)$")


def is_off(text: str) -> bool:
    # Translators: what is typed to turn a setting off. Use the same word wherever `off` appears.
    return fold(text) in (*_OFF.split(), fold(pgettext("typed", "off")))


@dataclass(frozen=True, slots=True)
class _Clock:
    """A time of day as typed."""

    text: str
    minutes: int  # after midnight; a whole day for the midnight that ends it
    twelve_hour: bool = False  # it says am or pm
    unclear: bool = False  # it could be either

    def question(self) -> Unreadable:
        hour, minute = divmod(self.minutes % _NOON, _HOUR)
        if language() == ENGLISH:
            plain = f"{hour or 12}:{minute:02}".removesuffix(":00")
            early, late = f"{plain}am", f"{plain}pm"
        else:
            early, late = f"{hour:02}:{minute:02}", f"{hour + 12}:{minute:02}"
        return Unreadable(
            _(
                "Is {typed} am or pm? Try `{early}` or `{late}`.",
                typed=quoted(self.text),
                early=early,
                late=late,
            )
        )


def _clock(text: str, match: re.Match[str] | None, part_of_day: str | None = None) -> _Clock:
    if match and (match["noon"] or match["midnight"]):
        return _Clock(text, _NOON if match["noon"] else _DAY)
    if not match or int(match["hour"]) > (12 if match["half"] else 24):
        raise Unreadable(
            _("I cannot read the time {typed}. Try `10pm` or `22:00`.", typed=quoted(text))
        )
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if hour % 12 < 5 and hour <= 12 and match["half"] != "p" and _NIGHT.search(fold(text)):
        return _Clock(text, _DAY + hour % 12 * _HOUR + minute)
    if hour <= 12 and (half := match["half"] or part_of_day):
        return _Clock(text, hour % 12 * _HOUR + minute + _NOON * (half == "p"), twelve_hour=True)
    on_24_hours = match["hour"].startswith("0") or bool(
        language() != ENGLISH and (match["minute"] or match["unit"])
    )
    return _Clock(text, hour * _HOUR + minute, unclear=hour <= 12 and not on_24_hours)


def time_of_day(text: str) -> int:
    """A time of day, in minutes after midnight."""
    typed = re.sub(r"^(at|um|a las|a) ", "", fold(text[:_MOST_TYPED]))
    clock = _clock(typed, _CLOCK.fullmatch(typed))
    if clock.unclear and ":" not in typed:
        raise clock.question()
    return clock.minutes % _DAY


def quiet_hours(text: str) -> tuple[int, int] | tuple[None, None]:
    """The start and end of quiet hours, in minutes after midnight."""
    if is_off(text):
        return None, None
    typed = re.sub(r"^(from|between|von|zwischen|de|desde|entre) ", "", fold(text[:_MOST_TYPED]))
    ends = re.split(r" ?[-–—] ?| (?:to|until|till|and|bis|und|a|et|hasta|y) (?=[0-9lmn])", typed)
    if len(ends) != 2:
        raise Unreadable(
            _("Give quiet hours a start and an end, such as `10pm-7am`, or say `off`.")
        )
    start, end = (_clock(end, _CLOCK.fullmatch(end)) for end in ends)
    span = (end.minutes - start.minutes) % _DAY
    # "10-7" may well begin in the evening, but not "1-7", nor "10:00-18:00".
    if (
        start.unclear
        and start.minutes >= 6 * _HOUR
        and (end.twelve_hour or end.minutes < 13 * _HOUR)
    ):
        raise start.question()
    for one, other in ((start, end), (end, start)):
        if one.unclear and other.twelve_hour and span > 12 * _HOUR:  # "9am-5", "1-5pm"
            raise one.question()
    if not 0 < span <= 23 * _HOUR:
        raise Unreadable(
            _("Quiet hours need to leave at least one hour of the day in which to tell you.")
        )
    return start.minutes % _DAY, end.minutes % _DAY


def length_within(text: str, least: int, most: int, option: str) -> int:
    """The length that was typed for a command's `option`."""
    span = length(text)
    if span is None or not least <= span <= most:
        raise Unreadable(
            _(
                "Here `{option}` is from {least} to {most}. "
                "Give it with its unit, such as `5 min` or `12 hours`.",
                option=option,
                least=exactly(least),
                most=exactly(most),
            )
        )
    return span


def moment_of(text: str, now: int, own_zone: tzinfo) -> int:
    """A length of time from now, a Discord timestamp, or a time with any day and zone."""
    typed = re.sub(r"(?<=[0-9])t(?=[0-9])", " ", fold(text[:_MOST_TYPED]))
    if posted := re.fullmatch("<t:([0-9]{1,11})(?::[a-z])?>", typed):
        return int(posted[1]) * 1000
    part_of_day = None
    for half, pattern in _PARTS_OF_DAY.items():
        if pattern.search(typed):
            typed, part_of_day = " ".join(pattern.sub("", typed).split()), half
    if (span := _delay(typed, part_of_day)) is not None:
        return now + span
    for match in _likely_clocks(typed, part_of_day):
        day_and_zone = f"{typed[: match.start()]} {typed[match.end() :]}".replace(", ", " ")
        if found := _day_and_zone(day_and_zone.split(), now, own_zone):
            break
    else:
        raise Unreadable(
            _("I cannot read {typed}. Try `friday 7pm` or `in 2 hours`.", typed=quoted(text))
        )
    clock = _clock(text if part_of_day else match[0].strip(), match, part_of_day)
    if clock.unclear:
        raise clock.question()
    day, tz, repeats = found
    moment = _at(day, clock.minutes, tz)
    return moment if moment > now else _at(day + timedelta(days=repeats), clock.minutes, tz)


def _delay(typed: str, part_of_day: str | None) -> int | None:
    """The length that `typed` gives, unless it is a time of day such as "19h"."""
    match = _CLOCK.fullmatch(typed)
    if not match or not match["hour"] or int(match["hour"]) > 23:
        return length(typed)
    if match["unit"] in ("h", "heures", "heure", "horas", "hora") or match["mark"] == "h":
        hour = match["hour"]
        if typed.startswith(hour) and int(hour) <= 12 and hour[0] != "0" and not part_of_day:
            raise Unreadable(
                _(
                    "Is {typed} a time of day or a length of time? "
                    "Try `{clock}` or `in {hours} hours`.",
                    typed=quoted(typed),
                    clock=f"{hour:0>2}:{match['minute'] or '00'}",
                    hours=hour,
                )
            )
    return None


def _likely_clocks(typed: str, part_of_day: str | None) -> list[re.Match[str]]:
    """The parts of `typed` that may be its time of day. A bare number may be part of a date."""

    def marked(match: re.Match[str]) -> bool:
        introduced = not match[0][0].isdigit()
        return introduced or bool(match["half"] or match["unit"] or match["mark"] in (":", "h"))

    matches = list(_CLOCK.finditer(typed))[::-1]
    return [match for match in matches if marked(match)] or [
        match
        for match in matches
        if part_of_day
        or dates.is_weekday(typed[: match.start()])
        or (match["mark"] and match.start())
    ]


def _day_and_zone(words: list[str], now: int, own_zone: tzinfo) -> tuple[date, tzinfo, int] | None:
    """The day and zone named, and the days after which it recurs (0 for a date)."""
    for split in range(len(words), max(len(words) - 4, -1), -1):
        day, place = " ".join(words[:split]), " ".join(words[split:])
        # dateparser would skip an offset in a date without a word.
        if _ENDS_IN_OFFSET.search(day) or (place and not zones_named(place)):
            continue
        if day and not dates.day(day, _today(now, own_zone)):
            continue
        tz = zone(place) if place else own_zone
        today = _today(now, tz)
        if not day:
            return today, tz, 1
        return dates.day(day, today) or today, tz, 7 if dates.is_weekday(day) else 0
    return None


def end_of(text: str, now: int, tz: tzinfo) -> int:
    """The end of a day, or of a length of time from now."""
    if (span := length(text)) is not None:
        return now + span
    if text.strip().isdigit():
        raise Unreadable(
            _(
                "Is {typed} a number of days, or a date? Try `10 days` or `15 Jan`.",
                typed=quoted(text),
            )
        )
    if not (day := dates.day(text, _today(now, tz))):
        raise Unreadable(
            _("I cannot read {typed} as one day. Try `15 Jan` or `10 days`.", typed=quoted(text))
        )
    return _at(day, _DAY, tz)


def _today(now: int, tz: tzinfo) -> date:
    return datetime.fromtimestamp(now / 1000, tz).date()


def _at(day: date, minutes: int, tz: tzinfo) -> int:
    return int((datetime.combine(day, time(), tz) + timedelta(minutes=minutes)).timestamp() * 1000)
