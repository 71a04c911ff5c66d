"""What a table's log holds besides the game's own events."""

from enum import StrEnum
from typing import Any

from bot.core.stored import Stored
from bot.store.people import Person


class Entry(Stored): ...


class Departure(StrEnum):
    RESIGNED = "resigned"
    REPLACED = "replaced"  # by a vote
    DROPPED = "dropped"
    DISQUALIFIED = "disqualified"


class RanOutOfTime(Entry):
    who: Person


class MarkedAway(Entry):
    who: Person
    left_server: bool


class CameBack(Entry):
    who: Person


class Left(Entry):
    who: Person
    how: Departure
    open_to_substitutes: bool


class TookOver(Entry):
    who: Person
    previous: Person


class GaveTime(Entry):
    who: Person
    to: list[Person]
    length: int


class TookBack(Entry):
    """An undo that closed someone else's turn again."""

    who: Person


class OrderDropped(Entry):
    """Only its seat sees this."""

    reason: dict[str, Any]  # one of the game's refusals


class Paused(Entry):
    by_event: bool


class Resumed(Entry):
    who: Person | None  # None for the event


class Shelved(Entry):
    idle_for: int | None  # None if everyone is away


class Moved(Entry):
    who: Person
    channel_id: int


class Forfeited(Entry):
    who: Person
    resigned: bool
    missed: int
    turns: int


class LastOneLeft(Entry):
    who: Person


class Voided(Entry):
    """An event's organiser has ordered the game to be replayed."""


class OldNote(Entry):
    """A sentence that format 2 stored in English: `texts`, with one of `people` between each."""

    texts: list[str]
    people: list[Person]
