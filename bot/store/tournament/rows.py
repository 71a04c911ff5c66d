"""An event, which is stored whole as one JSON document. Its times are wall times."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.store.rows import Pace
from engine.tournament.history import Seating
from engine.tournament.rounds import Format


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Out(StrEnum):
    DROPPED = "dropped out"
    DISQUALIFIED = "disqualified"


class Show(StrEnum):
    NOTE = "note"
    STANDINGS = "standings"
    PODIUM = "podium"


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
    rest: int | None  # between rounds; None waits for the organiser
    cap: int
    check_in: bool
    seeded: bool


@dataclass(slots=True)
class Entrant:
    user_id: int
    name: str
    checked_in: bool = False
    lot: int = 0
    out: Out | None = None


@dataclass(slots=True)
class Match:
    """A table that a round calls for. Its game is made later, once it has a thread."""

    round: int
    number: int
    seats: tuple[int, ...]  # entrants; one alone has a bye
    void: bool = False  # replayed
    starter_id: int | None = None  # the message whose thread it is, and so the thread's id too
    starters: int = 0  # how many have proved useless


@dataclass(slots=True)
class Entry:
    """A line of the event's log, which is also what it owes its channel."""

    at: int
    text: str  # markdown
    show: Show = Show.NOTE
    pings: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Event:
    guild_id: int
    channel_id: int
    terms: Terms
    stage: Stage = Stage.SIGN_UP
    starts_at: int | None = None
    # In order of arrival, with the waiting list last. From the start, in order of seed.
    entrants: list[Entrant] = field(default_factory=list)
    former: list[int] = field(default_factory=list)  # users who were substituted
    # The names under which each appears in the log, so that they can be erased from it.
    organisers: dict[int, set[str]] = field(default_factory=dict)
    cards: str | None = None  # the card set's hash, fixed at the start
    matches: list[Match] = field(default_factory=list)
    schedule: list[Seating] = field(default_factory=list)
    between_rounds: bool = False
    next_round_at: int | None = None
    next_tables_at: int = 0
    paused: bool = False
    rulings: int = 0  # counts changes that its tables must follow
    enforced: int = 0
    trouble: str | None = None  # why tables cannot be opened
    log: list[Entry] = field(default_factory=list)
    announced: int = 0
    message_id: int | None = None  # of the sign-up post
    digest: str | None = None

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.FINISHED, Stage.CANCELLED)

    @property
    def signing_up(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.CHECK_IN)

    @property
    def round(self) -> int:
        return max((match.round for match in self.matches), default=0)

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, each in enumerate(self.entrants) if each.user_id == user_id), None)
