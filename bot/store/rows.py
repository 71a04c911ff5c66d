"""What is stored. Each field is a column of the same name.

Times are in milliseconds, on one of three clocks. Wall time is Unix time. Bot time is wall time
less all the time that the bot has been down, so no deadline runs while nobody can play. Table time
is bot time less that table's pauses.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from engine.tournament.games import Finish

Row: TypeAlias = tuple[object, ...]

FIRST_ALIAS = 2**62  # user ids from here up stand for people who have been erased


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"  # left idle: its channel is free, and it can be resumed
    FINISHED = "finished"
    ENDED = "ended"  # early


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"


class DMs(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    TOLD = "told"  # closed, and the player has been told so


@dataclass(slots=True)
class Preferences:
    """One person's, for all their games."""

    by_dm: bool = False  # or else by mention
    zone: str = "UTC"
    quiet_from: int | None = None  # minutes after midnight
    quiet_until: int | None = None
    vacation_until: int = 0  # wall time
    text_only: bool = False  # descriptions in place of pictures


@dataclass(slots=True)
class Seat:
    name: str
    user_id: int | None = None
    level: str | None = None  # for a computer player
    invited: bool = False  # reserved, and not yet taken
    vacant: bool = False  # a person left it to the computer, and a substitute may take it
    offered_to: int | None = None  # a substitute who has yet to accept
    owner_id: int | None = None  # whose result it is
    resigned: bool = False  # its owner left it, and ranks last
    decision: int = 0  # only ever goes up; an input that carries another number is stale
    decided_at: int = 0  # when it last went up, in wall time
    can_undo: bool = False  # worth offering; a replay has the last word
    votes: str = ""  # motions, with spaces between
    dms: str = DMs.OPEN
    orders: str | None = None  # JSON
    memo: str | None = None  # markdown, shown in the panel until the player's next move
    seen_move: int = 0
    # The seat's latest turn or sitting, in table time.
    waited: bool = False
    wait_key: int | None = None
    called_at: int = 0
    deadline: int | None = None
    held_until: int = 0  # the end of the vacation that the deadline allows for
    reserve: int = 0  # runs once the deadline has passed; in an event, all the time left
    standin: bool = False  # the computer plays this one
    notice_at: int | None = None
    pings: int = 0
    pinged_at: int = 0  # or when they last came by themselves
    nudged_at: int | None = None
    # And all of them so far.
    turns: int = 0
    missed: int = 0
    missed_in_a_row: int = 0
    away: bool = False  # the computer keeps the seat until they return
    preferences: Preferences = field(default_factory=Preferences)  # read along, saved apart

    @property
    def computer(self) -> str | None:
        """The level that is playing this seat now, if it is not a person."""
        return self.level or ("normal" if self.standin else None)


@dataclass(slots=True)
class Table:
    id: int
    game: str
    guild_id: int
    channel_id: int
    host_id: int
    options: str  # JSON
    seed: str
    pace: str = Pace.RELAXED
    allowance: int | None = None  # for each turn or sitting
    rated: bool = False
    event_id: int | None = None  # the tournament that it belongs to
    match: int | None = None  # and its place in that event's list of matches
    status: str = Status.LOBBY
    cards: str | None = None  # the card set's hash, fixed at the start
    rules_version: int | None = None
    last_move: int = 0  # numbers are not reused after an undo
    wait: int = 0  # goes up whenever the table needs a new post
    wait_opened: int = 0  # `last_move` at that moment
    thinking: bool = False  # a computer player is waited on
    alarm: int | None = None  # when something is next due, in bot time
    active_at: int = 0  # when a person last did anything, in bot time
    last_mover: int | None = None
    paused_at: int | None = None  # bot time
    paused_for: int = 0
    stranded: bool = False  # its channel refuses posts
    former: str = "{}"  # JSON: who has had a seat and left it
    ended_by: str | None = None
    state: bytes | None = None
    seats: list[Seat] = field(default_factory=list)
    # Not a column: its row and its seats' as last read or written, so that a save skips the rest.
    stored: tuple[Row, Sequence[Row]] = field(default=((), ()), compare=False, repr=False)

    @property
    def open(self) -> bool:
        """It holds its channel."""
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ENDED)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id and not seat.invited]

    @property
    def waited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.waited and self.status == Status.PLAYING]

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)


class By(StrEnum):
    """Who chose a move."""

    PERSON = "person"
    ROUTINE = "routine"  # on the heels of the move before it
    ORDERS = "orders"
    COMPUTER = "computer"


@dataclass(slots=True)
class Move:
    """An entry in the log. The setup, and the host's own notes, have no seat or action."""

    number: int
    seat: int | None = None
    action: bytes | None = None  # JSON
    events: bytes = b"[]"  # JSON
    made_by: str | None = None
    note: str | None = None  # markdown for everyone
    scores: bytes | None = None  # JSON: the running scores that it left


class Kind(StrEnum):
    TABLE = "table"  # the public message
    SECRETS = "secrets"  # a player's cards, by DM
    NOTICE = "notice"  # that the table is waiting for someone
    WARNING = "warning"  # that missed turns will cost someone their place
    ARCHIVE = "archive"  # no message: an event's thread is put away


TABLE_POST = (Kind.TABLE, 0)


@dataclass(slots=True)
class Changes:
    """What is saved along with a table, in the same transaction."""

    moves: list[Move] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    checkpoint: bool = False
    finishes: list[Finish] = field(default_factory=list)  # by seat, if this ends the game
    due: set[tuple[Kind, int]] = field(default_factory=set)  # posts, by kind and recipient


@dataclass(slots=True)
class Post:
    """A message that a table owes, or keeps current."""

    table_id: int
    kind: str
    recipient: int
    due: int  # counts changes; the post is owed while this is past `done`
    done: int
    channel_id: int | None
    message_id: int | None
    digest: str | None
    wait: int
    recap_after: int  # the moves that the message sums up
    recap_through: int
