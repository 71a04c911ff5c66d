"""A table as loaded for one request: its row, its game, and the time."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from pydantic_core import from_json

from bot.core import refusals
from bot.core.clock import Clock
from bot.core.entries import Entry
from bot.core.notices import TableNotice
from bot.core.user import User
from bot.store.people import Person
from bot.store.rows import TABLE_POST, Changes, Kind, Move, Pace, Seat, Status, TableRow
from bot.store.tables import about
from bot.store.times import DAY, BotTime, TableTime, WallTime
from engine.cardfile import CardSet
from engine.computer import next_up
from engine.game import Action, AnyGame, Event, Options
from engine.games import GAMES, parse_cards
from engine.orders import Orders


class Table(TableRow):
    """A change to it that is not saved leaves no trace."""

    def __init__(self, row: TableRow, card_source: str, clock: Clock) -> None:
        vars(self).update(vars(row))
        self.game = GAMES[row.game_key]
        self.card_source = card_source
        self.clock = clock
        self.now, self.bot_time = clock.now(), clock.bot_time()
        self.changes = Changes()
        self.actor: int | None = None  # the user whose request this is
        self.gather_notices = 0  # for how long its turn notices wait for their readers' others
        self.logged_people: dict[int, Person] = {}  # for the log entries that have been read

    @property
    def time(self) -> TableTime:
        bot_time = self.bot_time if self.paused_at is None else self.paused_at
        return TableTime(int(bot_time) - self.paused_for)

    def to_wall(self, time: TableTime) -> WallTime:
        return self.now + (time - self.time)

    def from_wall(self, wall: WallTime) -> TableTime:
        return self.time + (wall - self.now)

    def to_bot_time(self, time: TableTime) -> BotTime:
        return self.bot_time + (time - self.time)

    @property
    def all_at_once(self) -> bool:
        """Several people move together at live pace, too often to edit the board for each."""
        together = self.game.length(len(self.seats)).together
        return self.pace == Pace.LIVE and together and len(self.people) > 2 and not self.paused

    @property
    def sealed_until(self) -> WallTime | None:
        """A daily deal's seed stays secret while others may still play it."""
        end = WallTime(((self.day or 0) + 1) * DAY)
        return end if self.now < end else None

    @property
    def cards(self) -> CardSet | None:
        return parse_cards(self.game_key, self.card_source)

    @property
    def options(self) -> Options:
        return self.game.options_type.model_validate_json(self.saved_options)

    @cached_property
    def state(self) -> Any:
        # Loaded only when needed, so that a game that cannot load can still be ended.
        if self.saved_state is None:
            raise self._not_running()
        return self.game.load(self.saved_state, self.cards)

    def view(self, viewer: int | None) -> Any:
        return self.game.view(self.state, viewer)

    def waiting(self) -> list[int]:
        return self.game.waiting(self.state) if self.status == Status.PLAYING else []

    @property
    def next_up(self) -> list[int]:
        """The waited-on seats, without computer players that are letting others finish first."""
        if not (waited := self.waited):
            return []
        levels = {n: seat.level for n, seat in enumerate(self.seats) if seat.turn.waited}
        return next_up(self.game, waited[0].turn.wait_key or 0, levels)

    @property
    def next_computer(self) -> int | None:
        """The seat that the computer should play now, if any."""
        return next((n for n in self.next_up if self.seats[n].computer), None)

    @property
    def has_orders(self) -> bool:
        """Lessons and daily deals are played without the computer's help."""
        return self.game.orders_type is not None and not (self.lessons or self.day)

    def orders_of(self, seat: int) -> Orders:
        if not (self.game.orders_type and self.has_orders):
            raise refusals.NoOrders
        return self.game.orders_type.model_validate_json(self.seats[seat].orders or "{}")

    def events_of(self, move: Move) -> Sequence[Event]:
        return _events(self.game, self.cards, move.events)

    def action_of(self, move: Move) -> Action:
        return self.game.actions.load(from_json(move.action or b"{}"))

    def entry_of(self, move: Move, viewer: int | None) -> Entry | None:
        """An entry that has a seat is for that seat alone."""
        visible = move.entry and move.seat in (None, viewer)
        return Entry.load(move.entry, self.logged_people) if move.entry and visible else None

    def admit(self, user: User) -> None:
        """Being in a game's channel is what gives the right to watch it."""
        seat = self.last_seat_of(user.id) if self.over or self.decided else self.seat_of(user.id)
        if user.channel_id != self.channel_id and seat is None:
            raise refusals.WatchInItsChannel
        self.actor = user.id

    def is_moderator(self, user: User) -> bool:
        return user.moderator and user.channel_id == self.channel_id

    def may_manage(self, user: User) -> bool:
        return user.id == self.host_id or self.is_moderator(user)

    def number_of(self, user: Person) -> int:
        number = self.seat_of(user.id)
        if number is None:
            raise refusals.NoSeat(self.status == Status.LOBBY)
        return number

    def player(self, user: Person) -> Seat:
        """The user's seat, in a game that is being played."""
        seat = self.seats[self.number_of(user)]
        self.check_running()
        return seat

    def check_running(self) -> None:
        if self.status != Status.PLAYING:
            raise self._not_running()

    def check_friendly(self, command: str) -> None:
        """An event's clocks and seats are its organiser's, who has `command` for this."""
        if self.in_event:
            raise refusals.OrganiserOnly(command)

    def _not_running(self) -> refusals.Refusal:
        if self.status == Status.LOBBY:
            return refusals.NotStarted()
        if self.status == Status.SHELVED:
            return refusals.Shelved()
        return refusals.Over(began=self.saved_state is not None)

    def close(self, status: Status) -> None:
        self.status, self.former = status, ""
        if self.event_id:
            self.changes.due.add((Kind.ARCHIVE, 0))

    def add_move(self, **columns: Any) -> None:
        self.last_move += 1
        self.changes.moves.append(Move(self.last_move, **columns))

    def log(self, entry: Entry, only_for: int | None = None) -> None:
        self.add_move(entry=entry.dump(), seat=only_for)

    def announce(self, entry: Entry) -> None:
        self.log(entry)
        self.show_news()

    def update_post(self) -> None:
        self.changes.due.add(TABLE_POST)

    def show_news(self) -> None:
        """The table's message is to sum up the log since its last news."""
        self.wait += 1
        self.wait_opened = self.last_move
        self.update_post()

    def tell(
        self, user_id: int | None, notice: TableNotice, by: TableTime | None = None, gather: int = 0
    ) -> None:
        """Quiet hours and a digest hold a notice back no later than `by`.

        With `gather`, it waits that long to go together with its reader's others.
        """
        if user_id and not Person(user_id).erased:
            latest = None if by is None else self.to_bot_time(by) + gather
            place = about(self.id), self.guild_id, self.channel_id
            row = notice.row(user_id, *place, self.bot_time + gather, latest)
            row.queue = user_id if gather else row.queue
            self.changes.notices.new.append(row)

    def tell_others(self, notice: TableNotice) -> None:
        for seat in self.people:
            if seat.user_id != self.actor:
                self.tell(seat.user_id, notice)

    def notice_key(self, user_id: int | None, topic: str) -> tuple[int, str, str]:
        return user_id or 0, about(self.id), topic

    def outdate(self, seat: Seat, *, can_undo: bool = False) -> None:
        """Every button and suggestion that the seat has been shown is now stale."""
        seat.seen.decision += 1
        seat.seen.decided_at, seat.seen.can_undo = self.clock.discord_time(), can_undo


@lru_cache(maxsize=512)  # a move is read for the board, and for each player's panel
def _events(game: AnyGame, cards: CardSet | None, saved: bytes) -> Sequence[Event]:
    return [game.events.load(event, cards) for event in from_json(saved)]


def person_at(seat: Seat) -> Person:
    assert seat.person, "a computer player is nobody"
    return seat.person
