"""A game's record: enough to play it again, move for move, and check the outcome."""

import json
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from engine.chance import seed_hash
from engine.game import Action, AnyGame, Event, Refusal, Refused
from engine.games import GAMES


class BadRecord(Exception):
    """Says what does not hold."""


class RefusedMove(BadRecord):
    """With the mover's view and the rules' reason, for a presenter to put into words."""

    def __init__(self, message: str, view: Any, reason: Refusal) -> None:
        super().__init__(message)
        self.view, self.reason = view, reason

    def __reduce__(self) -> tuple[Any, ...]:
        """It leaves a worker process as its message alone."""
        return BadRecord, self.args


class Move(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seat: int = Field(ge=0)
    action: dict[str, Any]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    game: str
    rules_version: int
    options: dict[str, Any]
    players: list[str]  # names, by seat
    seed: str
    seed_hash: str
    finished: bool  # false if the table ended the game early
    scores: list[int]
    moves: list[Move]
    cards: str  # the card file
    # By seat, where a forfeit or a correction overrules the scores. No replay can check these.
    places: list[int] | None = Field(default=None, exclude_if=lambda places: places is None)


def make_record(
    game: AnyGame,
    state: Any,
    *,
    cards: str,
    options: dict[str, Any],
    players: list[str],
    seed: str,
    moves: list[tuple[int, Action]],
) -> Record:
    return Record(
        format=1,
        game=game.key,
        rules_version=getattr(state, "rules_version", game.rules_version),
        options=options,
        players=players,
        seed=seed,
        seed_hash=seed_hash(seed),
        finished=game.result(state) is not None,
        scores=game.scores(state),
        moves=[Move(seat=seat, action=game.actions.dump(action)) for seat, action in moves],
        cards=cards,
    )


def verify(record: Record) -> Any:
    """Replay a record and return its last state, or raise `BadRecord`."""
    *_, (state, _) = replay(record)
    return state


def replay(record: Record) -> Iterator[tuple[Any, list[Event]]]:
    """The state and what happened: at the setup, and then after each move.

    The state is one object, changed in place. Raises `BadRecord` on reaching what does not hold.
    """
    game, state, events = _set_up(record)
    yield state, events
    for number, move in enumerate(record.moves, 1):
        try:
            if move.seat >= len(record.players):
                raise ValueError(f"there is no seat {move.seat}")
            action = game.actions.load(move.action)
            if game.actions.dump(action) != move.action:
                raise ValueError("it is not written as Camphost writes it")
            events = game.apply(state, move.seat, action)
        except ValueError as error:
            raise BadRecord(f"{_illegal(number, move)}: {error}") from error
        except Refused as error:
            view = game.view(state, move.seat)
            raise RefusedMove(f"{_illegal(number, move)}.", view, error.reason) from error
        yield state, events
    if (game.result(state) is not None) != record.finished:
        raise BadRecord(f"The moves {'do not ' * record.finished}finish the game.")
    if (scores := game.scores(state)) != record.scores:
        raise BadRecord(f"The moves score {scores}, but the record says {record.scores}.")


def _illegal(number: int, move: Move) -> str:
    return f"Move {number} (seat {move.seat}, {json.dumps(move.action)}) is not legal"


def _set_up(record: Record) -> tuple[AnyGame, Any, list[Event]]:
    game = GAMES.get(record.game)
    if game is None:
        raise BadRecord(f"There is no game called {record.game!r}.")
    if not 1 <= record.rules_version <= game.rules_version:
        raise BadRecord(
            f"It was played under rules version {record.rules_version}, and this Camphost has "
            f"version {game.rules_version}. That does not mean that it was altered."
        )
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord("The seed does not match its hash.")
    if len(record.players) not in game.players:
        raise BadRecord(f"The game cannot be played by {len(record.players)} players.")
    try:
        cards = game.parse_cards(record.cards)
        options = game.options_type.model_validate(record.options)
    except ValueError as error:
        raise BadRecord(f"Its cards or options are not valid: {error}") from error
    state, events = game.setup(cards, options, len(record.players), record.seed)
    if record.rules_version < game.rules_version:
        state.rules_version = record.rules_version
    return game, state, events
