"""Finds the action that a typed choice names."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from rapidfuzz.distance import OSA

from engine.game import Action
from render.kit.words import clip, escape, keywords, quoted
from render.presenter import Label
from render.reading import Unreadable, languages
from render.text import _, pgettext, using

Labels: TypeAlias = Mapping[Action, Label]
_Words: TypeAlias = Sequence[str]
_Alike: TypeAlias = Callable[[str, str], bool]

_MOST_NAMED = 6
_MOST_TYPED = 200
_END_OF_NAME = re.compile(r"[:·(]")


def suggestion(label: Label) -> str:
    """The label as a line of autocomplete."""
    return clip(" — ".join(filter(None, [label.text, label.detail])), 100)


def suggested(typed: str, labels: Labels, english: Labels | None = None) -> list[Action]:
    """The actions for autocomplete to list: those named first, then those that mention `typed`."""
    if not (parts := keywords(typed[:_MOST_TYPED])):
        return list(labels)
    mentioning = [
        action
        for action, label in labels.items()
        if all(
            any(word == part or (part.isalpha() and word.startswith(part)) for word in known)
            for known in [keywords(suggestion(label))]
            for part in parts
        )
    ]
    return list(dict.fromkeys([*_named(parts, labels, english or {}), *mentioning]))


def meant(typed: str, labels: Labels, english: Labels | None = None) -> Action:
    """The one action that `typed` names. `labels` are in the reader's language."""
    fits = [
        action for action, label in labels.items() if typed in (label.text, suggestion(label))
    ] or _named(keywords(typed[:_MOST_TYPED]), labels, english or {})
    if len(fits) == 1:
        return fits[0]
    names = [escape(labels[action].text) for action in fits or labels]
    choices = "; ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))
    if fits:
        raise Unreadable(
            _("{typed} could mean several things: {choices}", typed=quoted(typed), choices=choices)
        )
    raise Unreadable(
        _("{typed} is not one of the choices: {choices}", typed=quoted(typed), choices=choices)
    )


def _named(typed: _Words, labels: Labels, english: Labels) -> list[Action]:
    """The actions that fit the closest reading of `typed` that any action fits."""
    pairs = [*labels.items(), *((a, label) for a, label in english.items() if a in labels)]
    if len(typed) == 1 and typed[0].isdigit():
        return [action for action, label in labels.items() if typed[0] == str(label.number)]
    numbered = any(label.number is not None for label in labels.values())
    for parts, alike, whole in _readings(typed):
        fits = []
        for action, label in pairs:
            rest = [part for part in parts if part != str(label.number)]
            if whole:
                names = [label.text, *label.aliases]
            elif numbered and any(part.isdigit() for part in rest):
                continue  # another choice's number
            else:
                names = _names(label)
            if any(
                _fits(tried, known, alike, whole=whole)
                for known in map(keywords, names)
                for tried in (parts, rest)
            ):
                fits.append(action)
        if fits:
            return list(dict.fromkeys(fits))
    return []


def _readings(typed: _Words) -> Iterator[tuple[_Words, _Alike, bool]]:
    """From the closest: the words to find, how to compare them, and if they are a whole name."""
    filler = _filler()
    essential = [word for word in typed if word not in filler]
    for alike in (operator.eq, _begins, _misspelt) if essential else (operator.eq,):
        # A shortened word that fits two names is unclear, even if it is all of one of them.
        for whole in (True, False) if alike is operator.eq else (False,):
            yield typed, alike, whole
            if essential and essential != typed:
                yield essential, alike, whole


def _filler() -> set[str]:
    found = set()
    for code in languages():
        with using(code):
            # Translators: not shown. The articles and small linking words of your language,
            # which are skipped in a typed move. Give as many as you like, with spaces between.
            found.update(keywords(pgettext("skipped words", "a an the my to for and with of")))
    return found


def _names(label: Label) -> list[str]:
    """What a part of a name is sought in. "Basin: 1 Forest" is not a name for the Forest."""
    if label.aliases or label.number is not None:
        return [_END_OF_NAME.split(label.text)[0], *label.aliases]
    return [label.text]


def _fits(typed: _Words, name: _Words, alike: _Alike, *, whole: bool) -> bool:
    if whole:
        return bool(typed) and typed == name
    left = iter(name)  # in order: "tent to camper" is not "Camper to Tent"
    return any(not part.isdigit() for part in typed) and all(
        any(alike(part, word) for word in left) for part in typed
    )


def _begins(part: str, word: str) -> bool:
    return part == word or (len(part) > 1 and part.isalpha() and word.startswith(part))


def _misspelt(part: str, word: str) -> bool:
    allowed = 0 if len(part) < 5 or not part.isalpha() else 1 if len(part) < 9 else 2
    return _begins(part, word) or OSA.distance(part, word, score_cutoff=allowed) <= allowed
