"""Seeded random play of any game, and the lookup of each game's probe.

A game with secrets has a probe, `tests/engine/<key>/probe.py`. It reads the state directly
and never calls the engine's `view` or `sample`, since those are what it checks. It defines:

`redeal(state, viewer, rng)`
    Changes, in place, all that `viewer` (a seat, or None for a spectator) may not know: the other
    seats' secrets and sealed choices, the decks, and the seed from which future luck comes. `rng`
    is a `random.Random`. What is left must be a state that play could go on from.

`ledger(state)`
    A `Counter` of every card and token in the game, wherever it lies, under any hashable names.
    No count may be negative. It may assert anything else that must hold in every state.

`flows(state, events)`, only in a game with an unlimited supply
    A `Counter` of what one move's events say came into the game (positive) or left it (negative).
    `state` is the state after the move. The ledger must change by exactly this, or else not at all.
"""

import importlib
import random
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cache
from itertools import product
from types import SimpleNamespace
from typing import Any, get_args

from engine.chance import Chance, derive_seed
from engine.game import Action, AnyGame, Event, Options
from tests.example import ALL_GAMES

MOST_MOVES = 20_000  # far more than any game takes, so reaching it means that play goes in circles


def probe(game: AnyGame):
    if game.has_secrets:
        return importlib.import_module(f"tests.engine.{game.key}.probe")
    return SimpleNamespace(redeal=_reseed)


def _reseed(state, _viewer, rng):
    """All that a game without secrets hides is its future luck."""
    for chance in (getattr(state, field.name) for field in fields(state)):
        if isinstance(chance, Chance):
            chance.seed = derive_seed(rng.random())


@dataclass(frozen=True)
class Table:
    game: AnyGame
    players: int
    options: Options

    def __str__(self):
        return "-".join([self.game.key, f"{self.players}p", *self.options.model_dump().values()])

    @property
    def viewers(self):
        return [None, *range(self.players)]

    def seed(self, number=0):
        return derive_seed(str(self), number)

    def setup(self, number=0):
        return self.game.setup(self.game.cards, self.options, self.players, self.seed(number))


def tables(game: AnyGame) -> list[Table]:
    """Every player count with every combination of options."""
    choices = {name: get_args(f.annotation) for name, f in game.options_type.model_fields.items()}
    return [
        Table(game, players, game.options_type(**dict(zip(choices, chosen, strict=True))))
        for players in game.players
        for chosen in product(*choices.values())
    ]


TABLES = [table for game in ALL_GAMES.values() for table in tables(game)]


def random_move(game: AnyGame, state: Any, players: int, rng: random.Random) -> tuple[int, Action]:
    seat = rng.choice(game.waiting(state))
    if rng.random() < 0.1 and game.legal(state, anyone := rng.randrange(players)):
        seat = anyone
    legal = game.legal(state, seat)
    assert legal, f"seat {seat} is waited on and has no legal move"
    if rng.random() < 0.5:  # the kind first, or kinds with many values crowd out the rest
        kind = rng.choice(sorted({action.kind for action in legal}))
        legal = [action for action in legal if action.kind == kind]
    return seat, rng.choice(legal)


def play_out(
    game: AnyGame, state: Any, players: int, rng: random.Random
) -> Iterator[tuple[int, Action, list[Event]]]:
    """Plays `state` to its end, in place, yielding each move just after it is made."""
    for _ in range(MOST_MOVES):
        if not game.waiting(state):
            return
        seat, action = random_move(game, state, players, rng)
        yield seat, action, game.apply(state, seat, action)
    raise AssertionError(f"the game has not ended after {MOST_MOVES} moves")


@dataclass(frozen=True)
class Moment:
    """A saved state, and the move that led to it: none for the first."""

    game: AnyGame
    saved: bytes
    seat: int | None
    action: Action | None
    events: list[Event]

    def state(self):
        """A new copy, free to change."""
        return self.game.load(self.saved, self.game.cards)


@cache
def playthrough(table: Table, number: int = 0) -> list[Moment]:
    """One whole game, from setup to the final score. It is played once and shared."""
    game = table.game
    state, events = table.setup(number)
    moments = [Moment(game, game.save(state), None, None, events)]
    for move in play_out(game, state, table.players, random.Random(table.seed(number))):
        moments.append(Moment(game, game.save(state), *move))  # noqa: PERF401
    return moments


def spread(moments: list[Moment], each: int = 2) -> list[Moment]:
    """The first and last moments, and a few after each kind of action, so rare steps are met."""
    by_kind: dict[type, list[Moment]] = {}
    for moment in moments[:-1]:
        by_kind.setdefault(type(moment.action), []).append(moment)
    rng = random.Random(len(moments))
    some = [m for group in by_kind.values() for m in rng.sample(group, min(each, len(group)))]
    return [*some, moments[-1]]
