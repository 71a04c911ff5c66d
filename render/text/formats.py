"""Lists, numbers and lengths of time, as the reader's language writes them."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

from render.text import ENGLISH, language, ngettext, pgettext
from render.text.cache import phrase

_MINUTE = 60_000
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR


@cache
def _locale(code: str) -> Locale:
    return Locale.parse("en_GB" if code == ENGLISH else code)


def locale() -> Locale:
    return _locale(language())


def listed(items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """Such as "a, b and c"."""
    return _listed(tuple(items), style)


@phrase
def _listed(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    return format_list(items, style, locale())


def decimal(number: float, pattern: str = "0.#") -> str:
    return format_decimal(number, pattern, locale())


def ordinal(number: int) -> str:
    """Such as "1st". Each language uses the forms that CLDR gives it."""
    match locale().ordinal_form(number):
        case "one":
            return pgettext("ordinal: one", "{number}st", number=number)
        case "two":
            return pgettext("ordinal: two", "{number}nd", number=number)
        case "few":
            return pgettext("ordinal: few", "{number}rd", number=number)
    # Translators: most places, as in "4th". Translate the forms that your language lacks like this.
    return pgettext("ordinal: other", "{number}th", number=number)


def _weeks(count: int) -> str:
    return ngettext("{count} week", "{count} weeks", count)


def _days(count: int) -> str:
    return ngettext("{count} day", "{count} days", count)


def _hours(count: int) -> str:
    return ngettext("{count} hour", "{count} hours", count)


def _minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count)


def roughly(milliseconds: float) -> str:
    """A length of time in one unit."""
    for unit, words in ((7 * _DAY, _weeks), (_DAY, _days), (_HOUR, _hours)):
        if milliseconds >= 3 * unit or (milliseconds >= 2 * unit and milliseconds % unit == 0):
            return words(round(milliseconds / unit))
    return _minutes(round(milliseconds / _MINUTE))


def exactly(milliseconds: int) -> str:
    """A length of time to the minute, for a limit."""
    minutes = round(milliseconds / _MINUTE)
    days = minutes // (24 * 60) if milliseconds >= 2 * _DAY else 0
    parts = ((_days, days), (_hours, minutes // 60 - 24 * days), (_minutes, minutes % 60))
    return " ".join(words(count) for words, count in parts if count) or _minutes(0)


def language_name(code: str) -> str:
    """As its own speakers write it."""
    return (Locale.parse(code).get_display_name() or code).capitalize()
