"""A game with nothing but its rules, which `docs/adding-a-game.md` walks through."""

from contextlib import contextmanager
from unittest.mock import patch

from engine.games import GAMES
from render.games import PRESENTERS
from tests.example.presenter import PigPresenter
from tests.example.rules import Pig

PIG = Pig()

# What the shared suites run on.
ALL_GAMES = GAMES | {PIG.key: PIG}
ALL_PRESENTERS = PRESENTERS | {PIG.key: PigPresenter(PIG)}


@contextmanager
def registered():
    """Adds Pig to the games that this process hosts."""
    with patch.dict(GAMES, ALL_GAMES), patch.dict(PRESENTERS, ALL_PRESENTERS):
        yield
