"""The reasons for which a request about an event is refused."""

from bot.core.refusals import Refusal
from bot.store.people import Person
from bot.store.times import WallTime
from engine.tournament.scoring import Finish


class EventRefusal(Refusal): ...


class NoEventHere(EventRefusal): ...


class SeveralEvents(EventRefusal):
    names: dict[int, str]  # by event


class NeedsOrganiser(EventRefusal):
    role_id: int | None


class ChannelHasEvent(EventRefusal):
    league: bool


class NeedsTextChannel(EventRefusal): ...


# The event's stage


class EventOver(EventRefusal):
    cancelled: bool


class EventNotStarted(EventRefusal): ...


class EventStarted(EventRefusal): ...


class EventPaused(EventRefusal): ...


class EventNotPaused(EventRefusal): ...


class EventAlreadyHere(EventRefusal): ...


class ChannelIsGone(EventRefusal): ...


class RoundUnfinished(EventRefusal):
    tables: int


class SeasonEndsOnItsDate(EventRefusal): ...


class LeagueOnly(EventRefusal): ...


class NoKnockout(EventRefusal): ...


# Entrants


class NotEntered(EventRefusal):
    person: Person


class EventFull(EventRefusal): ...


class TooFewEntrants(EventRefusal):
    ready: int


class NoRoundLeft(EventRefusal): ...


class HadAPlace(EventRefusal):
    person: Person


class AlreadyOut(EventRefusal):
    person: Person


# Tables


class NoSuchMatch(EventRefusal):
    person: Person


class WhichMatch(EventRefusal):
    numbers: list[int]


class MatchUnfinished(EventRefusal): ...


class NothingToCorrect(EventRefusal): ...


class NoSuchPlace(EventRefusal):
    place: int
    result: list[tuple[Person, Finish]]


class AlreadyReplayed(EventRefusal): ...


class DrawnFromIt(EventRefusal): ...


class NoClockRunning(EventRefusal): ...


# Terms


class TableTooLarge(EventRefusal):
    game: str
    most: int


class NotForFormat(EventRefusal):
    option: str
    format: str


class NeedsName(EventRefusal): ...


class SeasonTooShort(EventRefusal):
    days: int  # of the shortest


class StartOutOfRange(EventRefusal):
    read_as: WallTime
    days: int
