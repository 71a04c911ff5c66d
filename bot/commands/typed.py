"""From what a player typed to the action that they mean."""

import re
import unicodedata
from collections.abc import Mapping

from bot.host.errors import Denied
from bot.ui.ids import field_names
from engine.game import Action
from render.kit.words import clip, escape, quoted
from render.presenter import Label

_MOST_NAMED = 6


def suggestion(label: Label) -> str:
    return clip(" — ".join(filter(None, [label.text, label.detail])), 100)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())


def _keywords(action: Action) -> list[str]:
    values = [getattr(action, name) for name in field_names(action)]
    return _words(" ".join(values)) if all(isinstance(value, str) for value in values) else []


def _begins(typed: list[str], text: str) -> bool:
    """Words may be cut short, but not numbers: "tile 1" is neither tile 12 nor "$10k"."""
    words = _words(text)
    return all(
        part in words if part.isdigit() else any(word.startswith(part) for word in words)
        for part in typed
    )


def _in_order(typed: list[str], text: str) -> bool:
    words = iter(_words(text))
    return all(part in words for part in typed)


def suggested(typed: str, labels: Mapping[Action, Label]) -> list[Action]:
    parts = _words(typed)
    return [action for action, label in labels.items() if _begins(parts, suggestion(label))]


def meant(typed: str, labels: Mapping[Action, Label]) -> Action:
    """The closest reading wins. Where two fit equally well, nothing is guessed."""
    parts = _words(typed)
    readings = (
        [a for a, label in labels.items() if typed in (label.text, suggestion(label))],
        [a for a, label in labels.items() if parts in (_words(label.text), _keywords(a))],
        [a for a, label in labels.items() if _in_order(parts, label.text)],
        [a for a, label in labels.items() if _begins(parts, label.text)],
    )
    fits = next((found for found in readings[: None if parts else 1] if found), [])
    if len(fits) == 1:
        return fits[0]
    names = [escape(labels[action].text) for action in fits or labels]
    some = "; ".join(names[:_MOST_NAMED]) + ("; …" if len(names) > _MOST_NAMED else "")
    problem = "could mean several things" if fits else "is not one of the choices"
    raise Denied(f"{quoted(typed)} {problem}: {some}")
