"""What is stored. Each field is a column of the same name."""

from dataclasses import dataclass, field
from enum import StrEnum

CHANNEL = 0  # the recipient of a table's public post


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ENDED = "ended"  # early, by the host, a moderator or a vote


class DMs(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    TOLD = "told"  # closed, and the player has been told so


@dataclass(slots=True)
class Seat:
    name: str
    user_id: int | None = None
    level: str | None = None  # for a computer player
    invited: bool = False  # reserved, and not yet taken
    decision: int = 0  # only ever goes up; an input that carries another number is stale
    decided_at: int = 0  # when it last went up, in Unix milliseconds
    can_undo: bool = False  # worth offering; a replay has the last word
    votes_to_end: bool = False
    dms: str = DMs.OPEN


@dataclass(slots=True)
class Table:
    id: int
    game: str
    guild_id: int
    channel_id: int
    host_id: int
    options: str  # JSON
    seed: str
    status: str = Status.LOBBY
    cards: str | None = None  # the card set's hash, fixed at the start
    rules_version: int | None = None
    last_move: int = 0  # numbers are not reused after an undo
    wait: int = 0  # goes up whenever the table needs a new post
    wait_opened: int = 0  # `last_move` at that moment
    thinking: bool = False  # a computer player is waited on
    ended_by: str | None = None
    state: bytes | None = None
    seats: list[Seat] = field(default_factory=list)

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id and not seat.invited]

    def seat_of(self, user_id: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user_id == user_id), None)


@dataclass(slots=True)
class Move:
    """A logged move. The first is the setup, with no seat or action."""

    number: int
    seat: int | None
    action: bytes | None  # JSON
    events: bytes  # JSON
    routine: bool = False  # made for a person, on the heels of their own move


@dataclass(slots=True)
class Changes:
    """What is saved along with a table, in the same transaction."""

    moves: list[Move] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)
    checkpoint: bool = False
    due: set[int] = field(default_factory=set)  # recipients whose post is now out of date


@dataclass(slots=True)
class Post:
    """The message that a table keeps current in its channel, or in one player's DMs."""

    table_id: int
    recipient: int
    due: int  # counts changes; the post is owed while this is past `done`
    done: int
    message_id: int | None
    digest: str | None
    wait: int
    recap_after: int  # the moves that the message sums up
    recap_through: int
