"""The reasons for which a request about a table is refused. A refused request changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import dataclass_transform

from bot.store.people import Person
from bot.store.times import WallTime


@dataclass_transform()
class Refusal(Exception):
    """Each subclass is a dataclass. `render.screens.refusals` puts it into words."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)


# Finding a table


class NoSuchTable(Refusal): ...


class NoTableHere(Refusal): ...


class NoTableYet(Refusal): ...


class SeveralTables(Refusal): ...


class OtherGame(Refusal):
    game: str


class WatchInItsChannel(Refusal): ...


# The table's status


class NotStarted(Refusal): ...


class AlreadyStarted(Refusal): ...


class Shelved(Refusal): ...


class Over(Refusal):
    began: bool


class NotOver(Refusal): ...


class Paused(Refusal): ...


class NotPaused(Refusal): ...


class OrganiserOnly(Refusal):
    command: str  # the organiser's subcommand for it


# Limits


class ChannelBusy(Refusal): ...


class ServerFull(Refusal):
    most: int


class TooManyGames(Refusal):
    most: int


# The lobby


class NoSeat(Refusal):
    in_lobby: bool


class HostOnly(Refusal):
    host_id: int


class TableFull(Refusal):
    seats: int


class AlreadySeated(Refusal):
    host_id: int


class NotSeated(Refusal): ...


class StillToJoin(Refusal):
    people: Sequence[Person]


class TooFewPlayers(Refusal):
    fewest: int


class NoSuchSize(Refusal):
    game: str


class PlaysAloneHere(Refusal):
    """A DM has no other people."""


class DMHasGame(Refusal): ...


class RatedNeedsTwo(Refusal): ...


class NoRematch(Refusal): ...


# Moves


class Stale(Refusal):
    """The input answers a question that the seat has already left behind."""


class NotUnderstood(Refusal):
    """What was typed names no one move."""

    cause: Exception


class ComputerIsPlaying(Refusal): ...


class TimeIsOver(Refusal): ...


class NoHints(Refusal): ...


class NoOrders(Refusal): ...


class NothingToUndo(Refusal): ...


class PlayedForYou(Refusal):
    by_orders: bool


class Revealed(Refusal):
    by_you: bool


class BuiltOn(Refusal): ...


class NoOtherGameWaits(Refusal): ...


# Seats in a running game


class NoFreeSeat(Refusal): ...


class HasASeat(Refusal):
    person: Person


class HasSeenSecrets(Refusal):
    person: Person


class NoSubstitutes(Refusal): ...


class NameAnotherPlayer(Refusal): ...


class HasDeadlines(Refusal): ...


class NotWaitedFor(Refusal):
    named: bool


class TooSoonToReplace(Refusal):
    patience: int
    opens: WallTime


# Time, place and ending


class NudgedLately(Refusal):
    again: WallTime


class NoDeadlines(Refusal): ...


class DeadlineMoved(Refusal): ...


class VacationTooLong(Refusal):
    days: int


class StaysInItsThread(Refusal): ...


class OtherServer(Refusal): ...


class AlreadyHere(Refusal): ...


class MayNotEnd(Refusal):
    rated: bool


class CannotReplay(Refusal): ...


class ReplayTooLarge(Refusal): ...


class Busy(Refusal): ...


class StillWorking(Refusal): ...


class NoRecord(Refusal):
    until: WallTime | None  # None for a game that began in mid-play


class NoReview(Refusal): ...


# Private tables


class NoTutorial(Refusal): ...


class NotThisLesson(Refusal): ...


class NoDailyDeal(Refusal): ...


class AlreadyAttempted(Refusal):
    """They were erased since their attempt at today's deal."""

    next_deal: WallTime


# The request itself


class Restarting(Refusal): ...


class TooManyRequests(Refusal):
    most: int  # in a minute
    seconds: int


class UnknownControl(Refusal): ...


class NeedsServer(Refusal): ...


class NeedsManager(Refusal): ...


class MissingPermissions(Refusal):
    names: Sequence[str]  # as discord.py has them


class CannotPost(Refusal): ...


class CannotInviteBot(Refusal): ...


class CannotOpenThread(Refusal):
    retry_at: WallTime | None = None


class TimeNeedsPace(Refusal): ...


class NoSuchOption(Refusal):
    game: str
    name: str


class EitherOption(Refusal):
    one: str
    other: str
