"""The reader's language, and looking sentences up in its catalogue.

Whoever asks for words or a picture names the language with `using`. Every message is a whole
sentence or label, with `{named}` placeholders that are filled in after it is translated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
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
def languages() -> tuple[str, ...]:
    """English, and each language that has a catalogue."""
    return ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po"))


@lru_cache(maxsize=256)
def best(discord_locale: str) -> str:
    """The language for a locale such as "es-419": its own, its parent's, or else English."""
    code = discord_locale.replace("-", "_")
    return next((each for each in (code, code.partition("_")[0]) if each in languages()), ENGLISH)


@cache
def catalogue(code: str) -> NullTranslations:
    """A wheel has each catalogue compiled. In a checkout it is compiled on first use."""
    if code not in languages()[1:]:
        return NullTranslations()
    source = CATALOGUES / f"{code}.po"
    if (compiled := source.with_suffix(".mo")).exists():
        return GNUTranslations(BytesIO(compiled.read_bytes()))
    from babel.messages.mofile import write_mo  # slow to import, and a wheel never needs it
    from babel.messages.pofile import read_po

    write_mo(file := BytesIO(), read_po(BytesIO(source.read_bytes())))
    return GNUTranslations(BytesIO(file.getvalue()))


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
