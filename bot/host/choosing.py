"""What runs in a computer player's process. It stands apart so that those need only the engine."""

from collections.abc import Sequence
from typing import Any

from engine.computer import computer
from engine.game import Action
from engine.games import GAMES


def choose(game: str, level: str, seed: str, view: Any, legal: Sequence[Action]) -> Action:
    action = computer(GAMES[game], level, seed)(view, legal)
    assert action in legal
    return action
