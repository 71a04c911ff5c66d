"""Self-play, with the players moving one seat along for each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor
from random import Random
from typing import Any

from engine.cardfile import CardSet
from engine.chance import derive_seed, seed_hash
from engine.computer import computer, next_up
from engine.game import Action, AnyGame, Options, Result
from engine.games import GAMES, parse_cards
from engine.record import Record, make_record


@dataclass(frozen=True)
class Match:
    """The terms of a run of games. `levels` are in the order given, not by seat."""

    game: AnyGame
    levels: Sequence[str]
    seed: int
    options: Options
    own_cards: str | None = None  # a card file to use instead of the game's

    @property
    def card_source(self) -> str:
        return self.game.card_source if self.own_cards is None else self.own_cards

    @cached_property
    def cards(self) -> CardSet | None:
        return self.game.cards if self.own_cards is None else self.game.parse_cards(self.own_cards)


@dataclass(frozen=True, slots=True)
class Played:
    seed: str
    seats: list[int]  # where each player sat
    moves: list[tuple[int, Action]]
    state: Any
    result: Result


def play(match: Match, number: int, seated: Callable[..., Any] = computer) -> Played:
    """`seated` stands in for `computer` when a benchmark times the players."""
    game, size = match.game, len(match.levels)
    seed = derive_seed(match.seed, number)
    seats = [(player + number) % size for player in range(size)]
    levels, mixed = dict(zip(seats, match.levels, strict=True)), len(set(match.levels)) > 1
    movers = {n: _mover(game, level, derive_seed(seed, n), seated) for n, level in levels.items()}
    state, _ = game.setup(match.cards, match.options, size, seed)
    moves = []
    while waiting := game.waiting(state):
        seat = waiting[0]
        if mixed:
            seat = next_up(game, game.wait_number(state), {n: levels[n] for n in waiting})[0]
        action = movers[seat](state, seat)
        game.perform(state, seat, action)
        moves.append((seat, action))
    result = game.result(state)
    assert result is not None
    return Played(seed, seats, moves, state, result)


def _mover(
    game: AnyGame, level: str, seed: str, seated: Callable[..., Any]
) -> Callable[[Any, int], Action]:
    """From a state and a seat to its move. Random play looks at no view, so none is built."""
    if level != "random":
        policy = seated(game, level, seed)
        return lambda state, seat: policy(game.view(state, seat), game.legal(state, seat))
    luck, take_backs = Random(seed).random, game.take_backs

    def at_random(state: Any, seat: int) -> Action:
        """Draws offers until one is a forward move, which is quicker than listing those."""
        offers = game.offers(state, seat)
        while True:
            action, refusal = offers[drawn := floor(luck() * len(offers))]
            if refusal is None and type(action) not in take_backs:
                return action
            offers = offers[:drawn] + offers[drawn + 1 :]

    return at_random


def record_of(match: Match, played: Played) -> Record:
    return make_record(
        match.game,
        played.state,
        cards=match.card_source,
        options=match.options.model_dump(),
        players=[level for _, level in sorted(zip(played.seats, match.levels, strict=True))],
        seed=played.seed,
        moves=played.moves,
    )


def solo_score(game_key: str, card_source: str, level: str, seed: str) -> int:
    """What a computer player scores alone on one deal, with the default options."""
    game = GAMES[game_key]
    state, _ = game.setup(parse_cards(game_key, card_source), game.options_type(), 1, seed)
    mover = _mover(game, level, seed_hash(seed), computer)
    while game.waiting(state):
        game.perform(state, 0, mover(state, 0))
    return game.scores(state)[0]
