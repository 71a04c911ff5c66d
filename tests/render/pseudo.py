"""A pseudo-language, 40% longer than English, that shows up text which escaped the catalogue.

    with pseudo.checking(allowed=names) as check:
        check(scene.in_words, label.text)
        scene.pictures[0].draw()

Every word that comes through the catalogue gets an accent, so a word without one has escaped.
`using(pseudo.CODE)` works too, once this module is imported.
"""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from babel import localedata

from render.kit.canvas import Canvas
from render.text import best, catalogue, using
from render.text.cache import clear_all
from render.text.catalogues import PACKAGES, template

CODE = "xx"
LONGER = 0.4

_VOWELS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# The same in every language: code, mentions and timestamps, addresses, and commands' names.
_VERBATIM = r"`[^`]*`|<[^<>\s]+>|</[\w ]+:\d+>|\w+://[^\s)]+|(?<![\w/])/[a-z]+"
_KEPT = re.compile(rf"(\{{[^{{}}]*\}}|{_VERBATIM})")
_WORD = re.compile(r"[^\W\d_]+")


@cache
def translated(message):
    parts = _KEPT.split(message)
    letters = sum(len(word) for part in parts[::2] for word in _WORD.findall(part))
    growth, owed = LONGER * sum(map(len, parts[::2])) / max(1, letters), 0.0

    def lengthened(found):
        nonlocal owed
        word = found[0].translate(_VOWELS)
        owed += growth * len(word)
        extra = max(round(owed), word.isascii())
        owed -= extra
        return word + ("éñ" * extra)[:extra]

    parts[::2] = [_WORD.sub(lengthened, part) for part in parts[::2]]
    return "".join(parts)


@cache
def _extracted():
    return template(packages=[*PACKAGES, "tests/example"])


class _Pseudo(NullTranslations):
    """Translates only what translators would be given, and any card's name."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        known = context == "card" or _extracted().get(message, context)
        return translated(message) if known else message

    def ngettext(self, singular, plural, count):
        message = singular if count == 1 else plural
        return translated(message) if _extracted().get(singular) else message


def _install():
    catalogue(CODE).add_fallback(_Pseudo())
    english = localedata.load("en_GB")
    lists = {
        style: {place: translated(pattern) for place, pattern in patterns.items()}
        for style, patterns in english["list_patterns"].items()
        if style in ("standard", "or")
    }
    localedata._cache[CODE] = {**english, "list_patterns": lists}


_install()


@contextmanager
def everywhere():
    """Makes it the language of every Discord locale."""
    best.cache_clear()
    try:
        with patch("render.text.ENGLISH", CODE), patch("render.text.languages", lambda: ()):
            yield
    finally:
        best.cache_clear()


def escaped(text, allowed=()):
    """The words of a text that are neither translated nor part of something `allowed`."""
    known = {word for each in allowed for word in _WORD.findall(each)}
    # A word that was cut short may have lost its accent.
    text = re.sub(r"\w*…", " ", re.sub(_VERBATIM, " ", text.replace("\\", "")))
    return [w for w in _WORD.findall(text) if len(w) > 1 and w.isascii() and w not in known]


@contextmanager
def checking(allowed=(), may_shorten=None):
    """Speaks the pseudo-language, and yields a function to pass messages to.

    On leaving, it fails if any of those, or any text drawn meanwhile, escaped the catalogue. Given
    `may_shorten`, it also fails if any other drawn text was cut short.
    """
    texts, cut, draw = set(), set(), Canvas.text

    def recorded(canvas, text, *args, **kwargs):
        draw(canvas, text, *args, **kwargs)
        texts.add(text)
        if text and may_shorten is not None and canvas._texts[-1].lettering.shortened:
            cut.add(text)

    clear_all()
    with using(CODE), patch.object(Canvas, "text", recorded):
        yield lambda *messages: texts.update(filter(None, messages))
    found = {", ".join(words): text for text in sorted(texts) if (words := escaped(text, allowed))}
    faults = [f"{words} escaped the catalogue in {text!r}" for words, text in found.items()]
    faults += [f"{text!r} is cut short" for text in cut - set(may_shorten or ())]
    assert not faults, "\n".join(faults)
