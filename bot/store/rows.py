"""What is stored of a table. Each plain field is a column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from bot.store.notices import NoticeChanges
from bot.store.people import Person, Preferences
from bot.store.times import BotTime, DiscordTime, TableTime
from engine.tournament.scoring import Finish

Row: TypeAlias = tuple[object, ...]

NO_SERVER = 0  # the server id of a game that is played in private


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"  # left idle: its channel is free, and it can be resumed
    FINISHED = "finished"
    ENDED = "ended"  # early


class Ending(StrEnum):
    """What ended a game early."""

    HOST = "host"
    MODERATOR = "moderator"
    VOTE = "vote"
    LAST_LEFT = "last-left"
    IDLE = "idle"
    ORGANISER = "organiser"


class Purpose(StrEnum):
    """Why a table is private."""

    TUTORIAL = "tutorial"
    DAILY = "daily"
    LATE_DAILY = "late-daily"  # finished after its day
    RETRY = "retry"  # from a position in another game


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"


class DMs(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    TOLD = "told"  # closed, and the player has been told so


@dataclass(slots=True)
class Seen:
    """What a seat has been shown."""

    decision: int = 0  # only ever goes up; an input that carries another number is stale
    decided_at: DiscordTime = field(default=DiscordTime(0))  # when it last went up
    can_undo: bool = False  # whether to offer the button; the undo itself checks again
    seen_move: int = 0
    dms: str = DMs.OPEN


@dataclass(slots=True)
class Turn:
    """A seat's latest turn or sitting."""

    waited: bool = False
    wait_key: int | None = None
    called_at: TableTime = field(default=TableTime(0))
    length: int = 0  # the time that it was given
    deadline: TableTime | None = None
    held_until: TableTime = field(default=TableTime(0))  # the vacation that the deadline allows for
    standin: bool = False  # the computer plays this one
    moved_at: TableTime = field(default=TableTime(0))
    taken_back_at: TableTime | None = None  # when another player's undo closed it again


@dataclass(slots=True)
class Reminders:
    """Telling a seat of its turn."""

    notice_at: TableTime | None = None
    pings: int = 0
    pinged_at: TableTime = field(default=TableTime(0))  # or when they last came by themselves
    nudged_at: TableTime | None = None


@dataclass(slots=True)
class Attendance:
    turns: int = 0
    missed: int = 0
    missed_in_a_row: int = 0
    away: bool = False  # the computer keeps the seat until they return


@dataclass(slots=True)
class Seat:
    person: Person | None = None  # who sits here, or last did
    level: str | None = None  # for a computer player, or a seat that was left to one
    invited: bool = False  # reserved, and not yet taken
    vacant: bool = False  # a substitute may take it
    offered_to: int | None = None  # a substitute who has yet to accept
    owner_id: int | None = None  # whose result it is
    resigned: bool = False  # its owner left it, and ranks last
    reserve: int = 0  # runs once a deadline has passed; in an event, all the time left
    votes: str = ""  # motions, with spaces between
    orders: str | None = None  # JSON
    seen: Seen = field(default_factory=Seen)
    turn: Turn = field(default_factory=Turn)
    reminders: Reminders = field(default_factory=Reminders)
    attendance: Attendance = field(default_factory=Attendance)
    preferences: Preferences = field(default_factory=Preferences)  # read along, saved apart

    @property
    def person_id(self) -> int | None:
        return self.person.id if self.person else None

    @property
    def user_id(self) -> int | None:
        """Who sits here now."""
        return self.person.id if self.person and not self.level else None

    @property
    def computer(self) -> str | None:
        """The level that is playing this seat now, if it is not a person."""
        return self.level or ("normal" if self.turn.standin else None)


@dataclass
class TableRow:
    id: int
    game_key: str
    guild_id: int
    channel_id: int
    host_id: int
    saved_options: str  # JSON
    seed: str
    pace: str = Pace.RELAXED
    allowance: int | None = None  # for each turn or sitting
    rated: bool = False
    event_id: int | None = None  # the tournament that it belongs to
    match: int | None = None  # and its place in that event's list of matches
    purpose: str | None = None  # of a private table
    lessons: str | None = None  # JSON: the moves that a guided game has yet to teach
    day: int | None = None  # of a daily deal
    status: str = Status.LOBBY
    decided: bool = False  # its result is saved; the last person left may play on
    playing_out: bool = False  # its season is over, so computers finish it
    pack: str | None = None  # the name of the cards that were chosen for it
    card_hash: str | None = None  # a pack's is fixed as the lobby opens, any other at the start
    rules_version: int | None = None
    last_starter: int | None = None  # in a rematch, who began the game before; 0 for a computer
    players: int | None = None  # it starts by itself when this many are seated
    rematch_of: int | None = None
    role_called: bool = False
    started_at: BotTime | None = None
    last_move: int = 0  # numbers are not reused after an undo
    wait: int = 0  # goes up whenever the table has news to show
    wait_opened: int = 0  # `last_move` at that moment
    thinking: bool = False  # a computer player is to move
    alarm: BotTime | None = None  # when something is next due
    active_at: BotTime = field(default=BotTime(0))  # when a person last did anything
    last_mover: int | None = None
    paused_at: BotTime | None = None
    paused_for: int = 0
    unreachable: bool = False  # its channel refuses posts
    former: str = ""  # a hash of each person who has left a seat, with spaces between
    ended_by: str | None = None
    saved_state: bytes | None = None
    seats: list[Seat] = field(default_factory=list)
    finishes: list[Finish] = field(default_factory=list)  # by seat, once it is decided
    # Its row and its seats' as last read or written, so that a save skips what is unchanged.
    stored: tuple[Row, Sequence[Row]] = field(default=((), ()), compare=False, repr=False)

    @property
    def open(self) -> bool:
        """It holds its channel."""
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ENDED)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def in_event(self) -> bool:
        """An event still waits for its result, so the event's rules apply."""
        return bool(self.event_id) and not self.decided

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id and not seat.invited]

    @property
    def waited(self) -> list[Seat]:
        return [s for s in self.seats if s.turn.waited] if self.status == Status.PLAYING else []

    def last_seat_of(self, user_id: int) -> int | None:
        """Theirs, or the one that they left to the computer."""
        return next((n for n, seat in enumerate(self.seats) if seat.person_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)


class By(StrEnum):
    """Who chose a move."""

    PERSON = "person"
    ROUTINE = "routine"  # it followed from the move before it
    ORDERS = "orders"
    LESSON = "lesson"  # a guided game allowed no other
    COMPUTER = "computer"


@dataclass(slots=True)
class Move:
    """A line of a table's log: a move, the setup, or an entry that is not the game's own."""

    number: int
    seat: int | None = None
    action: bytes | None = None  # JSON
    events: bytes = b"[]"  # JSON
    made_by: str | None = None
    entry: bytes | None = None  # JSON
    scores: bytes | None = None  # JSON: the running scores that it left


class Kind(StrEnum):
    TABLE = "table"  # the public message
    SECRETS = "secrets"  # a player's cards, by DM
    ARCHIVE = "archive"  # no message: an event's thread is archived


TABLE_POST = (Kind.TABLE, 0)


@dataclass(slots=True)
class Changes:
    """What is saved along with a table, in the same transaction."""

    moves: list[Move] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    checkpoint: bool = False
    result: bool = False  # `finishes` are new
    rated_result: bool = False
    names: list[Person] = field(default_factory=list)
    opened: bool = False  # it now counts towards its server's limit
    seated: list[int] = field(default_factory=list)  # and towards these people's
    searches: dict[int, BotTime] = field(default_factory=dict)  # used; a kept one's next offer
    listing: bool = False  # its server's searches or home are affected
    due: set[tuple[Kind, int]] = field(default_factory=set)  # posts, by kind and recipient
    notices: NoticeChanges = field(default_factory=NoticeChanges)


@dataclass(slots=True)
class Post:
    """A message that a table owes, or keeps current."""

    table_id: int
    kind: str
    recipient: int
    due: int = 1  # counts changes; the post is owed while this is past `done`
    done: int = 0
    channel_id: int | None = None
    message_id: int | None = None
    digest: str | None = None
    wait: int = 0
    recap_after: int = 0  # the moves that the message sums up
    recap_through: int = 0
    replaced: str | None = None  # JSON: the post before it, until that has lost its board
