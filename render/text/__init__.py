"""The reader's language, and looking sentences up in its catalogue.

Whoever asks for words or a picture names the language with `using`. Every message is a whole
sentence or label, with `{named}` placeholders that are filled in after it is translated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

ENGLISH = "en"
DOMAIN = "camphost"
CATALOGUES = Path(__file__).with_name("locales")

_language = ContextVar("language", default=ENGLISH)
language = _language.get


@contextmanager
def using(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def catalogue(code: str) -> NullTranslations:
    return translation(DOMAIN, CATALOGUES, [code], fallback=True)


def _(message: str, /, **values: object) -> str:
    return catalogue(language()).gettext(message).format_map(values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`count` picks the form, and fills `{count}`."""
    return catalogue(language()).ngettext(singular, plural, count).format(count=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short message that other languages may word differently in each `context`."""
    return catalogue(language()).pgettext(context, message).format_map(values)


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant for the catalogue. Pass it to `_` where it is shown."""
    return message


def card_name(name: str) -> str:
    """A built-in card's name in the reader's language. Any other name stays as it is."""
    return catalogue(language()).pgettext("card", name)
