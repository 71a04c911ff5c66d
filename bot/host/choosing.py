"""What runs in a computer player's process. It stands apart so that those need only the engine."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.computer import computer
from engine.game import Action
from engine.games import GAMES, parse_cards


def choose(
    game: str, card_source: str, level: str, seed: str, view: Any, legal: Sequence[Action]
) -> Action:
    """The view comes without its cards: a copy is slow to send, and would miss every cache."""
    view = replace(view, cards=parse_cards(game, card_source))
    action = computer(GAMES[game], level, seed)(view, legal)
    assert action in legal
    return action
