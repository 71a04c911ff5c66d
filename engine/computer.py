"""Computer players, by level."""

import random
from typing import Any

from engine.game import AnyGame, Policy

LEVELS = ("random",)


def computer(game: AnyGame, level: str, seed: str) -> Policy[Any]:
    """A policy that never stops. It is a function of its seed and of what it has been shown."""
    luck = random.Random(seed)
    return lambda _view, legal: luck.choice(legal)
