"""A game's record: enough to play it again, move for move, and check the outcome."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from engine.chance import seed_hash
from engine.game import Action, AnyGame, Refused
from engine.games import GAMES


class BadRecord(Exception):
    """Says what does not hold."""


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
        rules_version=game.rules_version,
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
    game, state = _set_up(record)
    for number, move in enumerate(record.moves, 1):
        try:
            if move.seat >= len(record.players):
                raise ValueError(f"there is no seat {move.seat}")
            action = game.actions.load(move.action)
            if game.actions.dump(action) != move.action:
                raise ValueError("it is not written as Camphost writes it")
            game.apply(state, move.seat, action)
        except (ValueError, Refused) as error:
            raise BadRecord(f"Move {number} ({move.action}) is not legal: {error}") from error
    if (game.result(state) is not None) != record.finished:
        raise BadRecord(f"The moves {'do not ' * record.finished}finish the game.")
    if (scores := game.scores(state)) != record.scores:
        raise BadRecord(f"The moves score {scores}, but the record says {record.scores}.")
    return state


def _set_up(record: Record) -> tuple[AnyGame, Any]:
    game = GAMES.get(record.game)
    if game is None:
        raise BadRecord(f"There is no game called {record.game!r}.")
    if record.rules_version != game.rules_version:
        raise BadRecord(
            f"It was played under rules version {record.rules_version}, and this Camphost has "
            f"version {game.rules_version}. That does not mean that it was altered."
        )
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord("The seed does not match its hash.")
    if len(record.players) not in game.players:
        raise BadRecord(f"The game cannot be played by {len(record.players)} players.")
    try:
        cards = game.cards_type.parse(record.cards)
        options = game.options_type.model_validate(record.options)
    except ValueError as error:
        raise BadRecord(f"Its cards or options are not valid: {error}") from error
    return game, game.setup(cards, options, len(record.players), record.seed)[0]
