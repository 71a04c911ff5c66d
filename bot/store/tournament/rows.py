"""An event, which is stored as one JSON document. Each season of a league is an event."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.store.notices import NoticeChanges
from bot.store.people import Person
from bot.store.rows import Pace
from bot.store.times import BotTime, WallTime
from engine.tournament.history import Seating
from engine.tournament.league import Placing
from engine.tournament.rounds import Format
from engine.tournament.scoring import Finish


class Stage(StrEnum):
    SIGN_UP = "sign-up"  # also the break before a league's next season
    CHECK_IN = "check-in"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Out(StrEnum):
    DROPPED = "dropped out"
    DISQUALIFIED = "disqualified"


@dataclass(slots=True)
class Terms:
    """What the organiser chose."""

    name: str
    game: str
    options: str  # JSON
    format: Format
    size: int
    rounds: int | None  # before any knockout; if not chosen, fixed at the start
    cut: int
    pace: Pace
    allowance: int  # for each turn or sitting
    bank: int  # for all of a seat's turns together
    rest: int | None  # between rounds or seasons; None waits for the organiser
    cap: int
    check_in: bool
    seeded: bool
    days: int = 0  # of a league's season
    pack: str | None = None  # the name of the cards that were chosen
    pack_hash: str | None = None  # None for the built-in cards


@dataclass(slots=True)
class Entrant:
    person: Person
    checked_in: bool = False  # in a league's season, they have asked to stay for the next
    lot: int = 0
    out: Out | None = None
    told: tuple[int, int, bool] | None = None  # their rank, movement and title, as last told
    division: int = 0
    placing: Placing | None = None  # from the last season that they played
    sitting_out: bool = False  # of the next season to start
    left_out: bool = False  # of the next season, for absence


@dataclass(slots=True)
class Match:
    """A table that a round calls for. Its game is made later, once it has a thread."""

    round: int
    number: int
    seats: tuple[int, ...]  # entrants; one alone has a bye
    void: bool = False  # replayed, or never opened
    starter_id: int | None = None  # the message whose thread it is, and so the thread's id too
    starters: int = 0  # how many have been given up


@dataclass(slots=True)
class Season:
    earlier: list[int] = field(default_factory=list)  # the events that were the seasons before
    waiting: list[Entrant] = field(default_factory=list)  # members who play from the next
    ends_at: WallTime | None = None
    earliest_end: BotTime | None = None
    closing: bool = False  # its date has come, and computers are playing its games out
    last: bool = False

    @property
    def number(self) -> int:
        return len(self.earlier) + 1


@dataclass(slots=True)
class Trouble:
    """Why a thread cannot be opened."""

    missing: list[str] = field(default_factory=list)  # permissions
    too_many_threads: bool = False


@dataclass(slots=True)
class Posted:
    """What Discord has been sent."""

    message_id: int | None = None  # of the sign-up post
    digest: str | None = None
    entries: int = 0  # of the log
    listing_id: int | None = None  # among the server's scheduled events; 0 if it was refused


@dataclass(slots=True)
class Event:
    guild_id: int
    channel_id: int
    terms: Terms
    season: Season | None = None
    stage: Stage = Stage.SIGN_UP
    starts_at: WallTime | None = None  # as the organiser chose it
    listed_for: WallTime | None = None  # the same, kept once it has passed
    next_at: BotTime | None = None  # when check-in or a break ends
    # In order of arrival, with the waiting list last. From the start, in order of seed.
    entrants: list[Entrant] = field(default_factory=list)
    former: list[Person] = field(default_factory=list)  # who were substituted
    cards: str | None = None  # the card set's hash, fixed at the start
    matches: list[Match] = field(default_factory=list)
    schedule: list[Seating] = field(default_factory=list)
    between_rounds: bool = False
    next_tables_at: BotTime | None = None
    paused_at: BotTime | None = None
    channel_gone: bool = False
    rulings: int = 0  # counts changes that its tables must follow
    enforced: int = 0
    trouble: Trouble | None = None
    entries: int = 0  # in its log
    posted: Posted = field(default_factory=Posted)

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def signing_up(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.CHECK_IN)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def round(self) -> int:
        return max((match.round for match in self.matches), default=0)

    @property
    def members(self) -> list[Entrant]:
        return self.entrants + (self.season.waiting if self.season else [])

    def number_of(self, person: Person) -> int | None:
        return next((n for n, e in enumerate(self.entrants) if e.person.id == person.id), None)


class LogRow(NamedTuple):
    number: int  # from 0
    at: WallTime
    entry: bytes  # JSON


@dataclass(slots=True)
class EventChanges:
    """What is saved along with an event, in the same transaction."""

    log: list[LogRow] = field(default_factory=list)
    names: list[Person] = field(default_factory=list)
    corrected: dict[int, list[Finish]] = field(default_factory=dict)  # by table
    notices: NoticeChanges = field(default_factory=NoticeChanges)
    next_season: Event | None = None
