"""A table together with its game, and the one path that every move takes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from bot.host.errors import Denied, Stale
from bot.store.cards import CACHED
from bot.store.rows import CHANNEL, Changes, DMs, Move, Status, Table
from engine.cardfile import CardSet
from engine.game import Action, Event, Options, Secret
from engine.games import GAMES


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    moderator: bool = False


@dataclass(frozen=True, slots=True)
class Stamp:
    """What an input knew of its seat: the decision it answers or, if typed, when it was sent."""

    decision: int | None = None
    sent_at: int = 0


@lru_cache(maxsize=CACHED)
def parse_cards(game: str, source: str) -> CardSet:
    return GAMES[game].cards_type.parse(source)


class Hosted:
    """Loaded afresh for each use, so a change that is not saved leaves no trace."""

    def __init__(self, table: Table, card_source: str, now: int) -> None:
        self.table = table
        self.game = GAMES[table.game]
        self.card_source = card_source
        self.now = now
        self.changes = Changes()

    @property
    def cards(self) -> CardSet:
        return parse_cards(self.table.game, self.card_source)

    @property
    def options(self) -> Options:
        return self.game.options_type.model_validate_json(self.table.options)

    @cached_property
    def state(self) -> Any:
        # Loaded only when needed, so that a game that cannot load can still be ended.
        if self.table.state is None:
            raise Denied(
                "This game has not started. Its host can press **Start** in the lobby."
                if self.table.open
                else "This lobby closed before its game began. `/game new` opens another."
            )
        return self.game.load(self.table.state, self.cards)

    def view(self, viewer: int | None) -> Any:
        return self.game.view(self.state, viewer)

    def waiting(self) -> list[int]:
        return self.game.waiting(self.state) if self.table.status == Status.PLAYING else []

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

    def claim(self, user: User, stamp: Stamp) -> int:
        """The seat that this input may act for."""
        number = self.seat_of(user)
        if not self.table.open:
            raise Denied("This game is over. `/game new` opens another.")
        seat = self.table.seats[number]
        if stamp.decision is None:
            if stamp.sent_at < seat.decided_at:
                raise Stale
        elif stamp.decision != seat.decision:
            raise Stale
        return number

    def begin(self) -> None:
        table = self.table
        self.state, events = self.game.setup(self.cards, self.options, len(table.seats), table.seed)
        table.status, table.rules_version = Status.PLAYING, self.game.rules_version
        self._log(None, None, events)
        self.changes.checkpoint = True
        self._note_change(None, [], events)

    def move(self, seat: int, action: Action) -> list[Event]:
        """Make a move, and for a person the routine ones that follow it. Raises `Refused`."""
        game, state = self.game, self.state
        wait, waiting = game.wait(state), self.waiting()
        events = self._log(seat, action, game.apply(state, seat, action))
        while self.table.seats[seat].user_id and (routine := self._routine(seat)):
            events += self._log(seat, routine, game.apply(state, seat, routine), routine=True)
        self.changes.checkpoint |= game.wait(state) != wait
        self._note_change(wait, waiting, events)
        self._decided(seat, can_undo=not any(event.reveals for event in events))
        return events

    def rewind(self, seat: int, state: Any, undone: list[Move], *, can_undo: bool) -> None:
        wait, waiting = self.game.wait(self.state), self.waiting()
        self.state = state
        self.changes.undone = [move.number for move in undone]
        self._note_change(wait, waiting, [e for move in undone for e in self.events_of(move)])
        self._decided(seat, can_undo=can_undo)

    def repost(self) -> None:
        """The table gets a new message, since an edit would notify nobody."""
        self.table.wait += 1
        self.table.wait_opened = self.table.last_move
        self.changes.due.add(CHANNEL)

    def _routine(self, seat: int) -> Action | None:
        legal = self.game.legal(self.state, seat)
        return self.game.routine(self.view(seat), legal) if legal else None

    def _log(
        self, seat: int | None, action: Action | None, events: list[Event], *, routine: bool = False
    ) -> list[Event]:
        self.table.last_move += 1
        self.changes.moves.append(
            Move(
                self.table.last_move,
                seat,
                None if action is None else to_json(self.game.actions.dump(action)),
                to_json([self.game.events.dump(event) for event in events]),
                routine,
            )
        )
        return events

    def _decided(self, number: int, *, can_undo: bool) -> None:
        seat = self.table.seats[number]
        seat.decision += 1
        seat.decided_at, seat.can_undo = self.now, can_undo

    def _note_change(self, wait: int | None, waited: list[int], events: Iterable[Event]) -> None:
        """Bring the row up to date with the state, and note the posts that are now due."""
        table, due = self.table, self.changes.due
        table.state = self.game.save(self.state)
        waiting = self.waiting()
        computers = [number for number in waiting if table.seats[number].level]
        table.thinking = bool(computers)
        if not waiting:
            table.status = Status.FINISHED
        if self.game.wait(self.state) != wait:
            for number in range(len(table.seats)):
                self._decided(number, can_undo=False)
            self.repost()
            if waiting and waiting == computers:
                due.discard(CHANNEL)  # their moves will be summed up in one post, afterwards
        elif waiting != waited and not computers:
            due.add(CHANNEL)
        for event in events:
            if isinstance(event, Secret):
                owner = table.seats[event.seat]
                if owner.user_id and owner.dms == DMs.OPEN:
                    due.add(owner.user_id)
