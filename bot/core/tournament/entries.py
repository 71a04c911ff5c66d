"""What an event's log holds. Each entry is also announced in the event's channel."""

from bot.core.stored import Stored
from bot.store.people import Person
from bot.store.times import WallTime
from bot.store.tournament.rows import Trouble
from engine.tournament.scoring import Finish


class EventEntry(Stored): ...


class Ruling(EventEntry):
    by: Person


class Added(Ruling):
    who: Person
    later: bool  # from the next round or season


class Dropped(Ruling):
    who: Person


class Disqualified(Ruling):
    who: Person


class Substituted(Ruling):
    who: Person
    newcomer: Person


class Extended(Ruling):
    who: Person | None  # None for everyone
    length: int


class Corrected(Ruling):
    match: int
    result: list[tuple[Person, Finish]]


class Replayed(Ruling):
    match: int


class CalledNext(Ruling): ...


class Paused(Ruling): ...


class Resumed(Ruling): ...


class Moved(Ruling): ...


class Cancelled(Ruling): ...


class EndedLeague(Ruling):
    at_once: bool  # between seasons


class CheckInOpened(EventEntry):
    closes: WallTime


class Postponed(EventEntry):
    entrants: int
    missing: list[str]  # permissions


class LeaguePaused(EventEntry):
    players: int


class Began(EventEntry):
    entrants: int
    left_out: int


class SeasonBegan(EventEntry):
    players: int
    divisions: int
    ends: WallTime


class RoundBegan(EventEntry):
    round: int
    tables: int
    byes: list[Person]


class RoundEnded(EventEntry):
    round: int
    next_at: WallTime | None  # None waits for the organiser


class PlayingOut(EventEntry):
    tables: int


class Finished(EventEntry):
    champions: list[Person]


class ThreadRefused(EventEntry):
    trouble: Trouble


class ChannelGone(EventEntry): ...


class OldNote(EventEntry):
    """A sentence that format 2 stored in English: `texts`, with one of `people` between each."""

    texts: list[str]
    people: list[Person]
