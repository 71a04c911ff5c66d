"""Finds the action that a typed choice names."""

import operator
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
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
_words = lru_cache(4096)(keywords)  # each reading goes over the same names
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
    filler = _filler()
    essential = [word for word in typed if word not in filler]
    # From the closest reading. A whole name comes before a part, but only if spelt in full.
    readings = [(operator.eq, False), (operator.eq, True), (_begins, True), (_misspelt, True)]
    for alike, in_part in readings if essential else readings[:1]:
        for parts, skipped in ((typed, set()), (essential, filler)):
            fits = [
                action
                for action, label in pairs
                if _is_whole(parts, label, alike, skipped)
                or (in_part and _is_part(parts, label, alike, numbered=numbered))
            ]
            if fits:
                return list(dict.fromkeys(fits))
    return []


def _filler() -> set[str]:
    found = set()
    for code in languages():
        with using(code):
            # Translators: not shown. The articles and small linking words of your language,
            # which are skipped in a typed move. Give as many as you like, with spaces between.
            found.update(keywords(pgettext("skipped words", "a an the my to for and with of")))
    return found


def _is_whole(typed: _Words, label: Label, alike: _Alike, skipped: Collection[str]) -> bool:
    """Whether `typed` is all of a name or alias: "valley" is not "valley to ocean"."""
    names = ([w for w in _words(n) if w not in skipped] for n in (label.text, *label.aliases))
    return any(
        len(parts) == len(name) > 0 and all(map(alike, parts, name))
        for name in names
        for parts in (typed, _without_number(typed, label))
    )


def _is_part(typed: _Words, label: Label, alike: _Alike, *, numbered: bool) -> bool:
    parts = _without_number(typed, label)
    digits = [part for part in parts if part.isdigit()]
    if len(digits) == len(parts) or (digits and numbered):  # it is another choice's number
        return False
    name = label.text
    if label.aliases or label.number is not None:  # "Basin: 1 Forest" does not name the Forest
        name = _END_OF_NAME.split(name)[0]
    left = iter(_words(name))  # in order: "tent to camper" is not "Camper to Tent"
    return all(any(alike(part, word) for word in left) for part in parts)


def _without_number(typed: _Words, label: Label) -> _Words:
    return [part for part in typed if part != str(label.number)]


def _begins(part: str, word: str) -> bool:
    return part == word or (len(part) > 1 and part.isalpha() and word.startswith(part))


def _misspelt(part: str, word: str) -> bool:
    allowed = 0 if len(part) < 5 or not part.isalpha() else 1 if len(part) < 9 else 2
    close = part[0] == word[0] and OSA.distance(part, word, score_cutoff=allowed) <= allowed
    return close or _begins(part, word)
