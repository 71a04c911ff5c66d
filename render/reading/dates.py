"""Reads days and lengths of time, through dateparser."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from threading import Lock

import pytimeparse2  # type: ignore[import-untyped]
from babel.dates import format_skeleton

from render.kit.words import fold, quoted
from render.reading import Unreadable, languages
from render.text import ENGLISH, _, language
from render.text.formats import listed, locale

_MOST_TYPED = 100
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_NEXT = re.compile(r"\b(next|nachste[nmr]?|kommende[nmr]?|prochaine?|proxim[oa]|que viene)\b")

# Everyday words that dateparser lacks, as ones that it has.
_REWORDED = {
    r"^(until|till|through|for|bis( zum)?|fur|jusqu'(au|a)|pendant|hasta|durante) ": "",
    r"^(on|the|this|coming|am|den|diese[nm]|ce|le|el|este) (?!week|mo(nth|is)|mes|sema)": "",
    r"\bhalf an hour|\b(einer? )?halben? stunde|\b(une )?demi.heure|\bmedia hora": "30 min",
    r"\b(an?|eine?[nmr]?|une?|una) (?=[a-z])": "1 ",
    r"\bdos ": "2 ",
    r"\btres ": "3 ",
    r"\b(the )?day after tomorrow|\bpasado manana": "+2 d",
    r"(?<=[0-9]),(?=[0-9]{1,2} ?[a-z])": ".",
    r"^([0-9]+) ?h ?([0-5][0-9])$": r"\1h \2m",
}

_parsing = Lock()  # dateparser keeps state between calls


def _reworded(text: str) -> str:
    typed = fold(text[:_MOST_TYPED])
    for pattern, replacement in _REWORDED.items():
        typed = re.sub(pattern, replacement, typed)
    return typed


def _in_english(typed: str) -> str:
    """Translates to dateparser's English, such as "in 1 day" for "demain", if it can."""
    # Imported here, since it takes 0.1 s and 20 MB that most runs never need.
    from dateparser.conf import settings
    from dateparser.languages.loader import default_loader

    with _parsing:
        for code in languages():
            with suppress(ValueError):  # a language that it does not know
                words = default_loader.get_locale(code)
                if words.is_applicable(typed, settings=settings):
                    return " ".join(words.translate(typed, settings=settings).split())
    return ""


def length(text: str) -> int | None:
    """A length of time in milliseconds. A bare number has no unit, and so is none."""
    typed = re.sub(r"^(in|dans|en|dentro de) ", "", _reworded(text))
    if not re.match(r"[0-9.].*[a-z]", typed):
        return None
    with suppress(ValueError, OverflowError):
        seconds = pytimeparse2.parse(typed)
        if not seconds and re.fullmatch(r"([0-9.]+ [a-z]+ ?)+", english := _in_english(typed)):
            seconds = pytimeparse2.parse(english)
        if seconds:
            return int(float(seconds) * 1000)
    return None


def is_weekday(text: str) -> bool:
    return _in_english(_reworded(text)) in _WEEKDAYS


def day(text: str, today: date) -> date | None:
    """The day that `text` names, from `today` on unless it gives a year; None if it names none."""
    typed = _reworded(text)
    if typed == "+2 d":
        return today + timedelta(days=2)
    name = _in_english(_reworded(_NEXT.sub("", typed)))
    if name in _WEEKDAYS:
        ahead = (_WEEKDAYS.index(name) - today.weekday()) % 7
        return today + timedelta(days=ahead or (7 if _NEXT.search(typed) else 0))
    english = _in_english(typed)
    # Only English writes the month first as well as last.
    orders = ["DMY", "MDY"] if language() == ENGLISH else ["DMY"]
    if re.match(r"[0-9]{4}", english):
        orders = ["YMD"]
    days = sorted({found for order in orders if (found := _parse(english, today, order))})
    if len(days) > 1:
        dates = [format_skeleton("MMMMd", found, locale=locale()) for found in days]
        raise Unreadable(
            _(
                "{typed} could be {dates}. Please name the month.",
                typed=quoted(text),
                dates=listed(dates, "or"),
            )
        )
    if days and days[0].year > today.year + 1:
        raise Unreadable(_("{typed} is too far away.", typed=quoted(text)))
    return days[0] if days else None


def _parse(english: str, today: date, order: str) -> date | None:
    from dateparser.date import DateDataParser

    if not re.search(r"[0-9]", english) or english.isdigit():
        return None
    with _parsing, suppress(ValueError, OverflowError):
        found = DateDataParser(
            languages=[ENGLISH],
            settings={
                "RELATIVE_BASE": datetime.combine(today, time()),
                "PREFER_DATES_FROM": "future",
                "DATE_ORDER": order,
                "REQUIRE_PARTS": ["day", "month"],
                "PARSERS": ["relative-time", "absolute-time"],
                "RETURN_TIME_AS_PERIOD": True,
            },
        ).get_date_data(english)
        if found.date_obj and found.period != "time":
            named: date = found.date_obj.date()
            # Today's own date, with no year, is not next year's.
            again = (named.month, named.day) == (today.month, today.day)
            return today if again and not re.search("[0-9]{4}|year|month", english) else named
    return None
