"""A table together with its game and its clocks."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import from_json

from bot.host.errors import Denied
from bot.store.rows import TABLE_POST, Changes, Kind, Move, Seat, Status, Table
from engine.cardfile import CardSet
from engine.game import Action, Event, Options
from engine.games import GAMES, parse_cards
from engine.orders import Orders


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    moderator: bool = False


class Hosted:
    """Loaded afresh for each use, so a change that is not saved leaves no trace."""

    def __init__(self, table: Table, card_source: str, now: int, downtime: int) -> None:
        self.table = table
        self.game = GAMES[table.game]
        self.card_source = card_source
        self.now = now
        self.bot_time = now - downtime
        self.changes = Changes()

    @property
    def time(self) -> int:
        """Table time."""
        table = self.table
        return (self.bot_time if table.paused_at is None else table.paused_at) - table.paused_for

    def to_wall(self, time: int) -> int:
        return time - self.time + self.now

    def from_wall(self, wall: int) -> int:
        return wall - self.now + self.time

    @property
    def cards(self) -> CardSet | None:
        return parse_cards(self.table.game, self.card_source)

    @property
    def options(self) -> Options:
        return self.game.options_type.model_validate_json(self.table.options)

    @cached_property
    def state(self) -> Any:
        # Loaded only when needed, so that a game that cannot load can still be ended.
        if self.table.state is None:
            raise self._not_running()
        return self.game.load(self.table.state, self.cards)

    def view(self, viewer: int | None) -> Any:
        return self.game.view(self.state, viewer)

    def waiting(self) -> list[int]:
        return self.game.waiting(self.state) if self.table.status == Status.PLAYING else []

    def orders_of(self, seat: int) -> Orders:
        return (self.game.orders_type or Orders).model_validate_json(
            self.table.seats[seat].orders or "{}"
        )

    def events_of(self, move: Move) -> list[Event]:
        return [self.game.events.load(event, self.cards) for event in from_json(move.events)]

    def action_of(self, move: Move) -> Action:
        return self.game.actions.load(from_json(move.action or b"{}"))

    def seat_of(self, user: User) -> int:
        seat = self.table.seat_of(user.id)
        if seat is not None:
            return seat
        if self.table.status == Status.LOBBY:
            raise Denied("You have no seat at this table yet. `/game join` takes one.")
        raise Denied(
            "You have no seat in this game. `/game board` lets you watch, "
            "and `/game new` opens a table of your own."
        )

    def player(self, user: User) -> Seat:
        """The user's seat, in a game that is being played."""
        seat = self.table.seats[self.seat_of(user)]
        self.check_running()
        return seat

    def check_running(self) -> None:
        if self.table.status != Status.PLAYING:
            raise self._not_running()

    def check_friendly(self, command: str) -> None:
        """An event's clocks and seats are its organiser's, who has `command` for this."""
        if self.table.event_id:
            raise Denied(
                f"In a tournament only an organiser can do that, with `/tournament {command}`."
            )

    def close(self, status: Status) -> None:
        self.table.status = status
        if self.table.event_id:
            self.changes.due.add((Kind.ARCHIVE, 0))

    def _not_running(self) -> Denied:
        if self.table.status == Status.LOBBY:
            return Denied("This game has not started. Its host can press **Start** in the lobby.")
        if self.table.status == Status.SHELVED:
            return Denied("This game is shelved. `/game resume` takes it up again.")
        what = "This game is over" if self.table.state else "This lobby closed before it began"
        return Denied(f"{what}. `/game new` opens another.")

    def log(self, **entry: Any) -> None:
        self.table.last_move += 1
        self.changes.moves.append(Move(self.table.last_move, **entry))

    def announce(self, note: str) -> None:
        self.log(note=note)
        self.repost()

    def update_post(self) -> None:
        self.changes.due.add(TABLE_POST)

    def repost(self) -> None:
        """The table gets a new message, since an edit would go unseen."""
        self.table.wait += 1
        self.table.wait_opened = self.table.last_move
        self.update_post()

    def outdate(self, seat: Seat, *, can_undo: bool = False) -> None:
        """Every button and suggestion that the seat has been shown is now stale."""
        seat.decision += 1
        seat.decided_at, seat.can_undo = self.now, can_undo
