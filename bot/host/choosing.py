"""What runs in a computer player's process. It stands apart so that those need only the engine."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.cardfile import CardSet
from engine.computer import computer
from engine.game import Action
from engine.games import GAMES

KEPT = 8  # card sets

_card_sets: deque[CardSet] = deque(maxlen=KEPT)


def _known(cards: CardSet) -> CardSet:
    """Each view arrives with its own copy, which the engine's caches would miss, and then keep."""
    if cards not in _card_sets:
        _card_sets.append(cards)
    return _card_sets[_card_sets.index(cards)]


def choose(game: str, level: str, seed: str, view: Any, legal: Sequence[Action]) -> Action:
    view = replace(view, cards=_known(view.cards))
    action = computer(GAMES[game], level, seed)(view, legal)
    assert action in legal
    return action
