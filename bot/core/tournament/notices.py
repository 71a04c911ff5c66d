"""What an entrant can be told of an event. Each of their tables sends its own notices."""

from dataclasses import field

from bot.core.notices import Notice

PLACE, CHECK_IN, OUTCOME = "place", "check-in", "outcome"


class EventNotice(Notice):
    event: int = field(default=0, kw_only=True)
    name: str = field(default="", kw_only=True)  # the event's
    season: int = field(default=0, kw_only=True)


class HasPlace(EventNotice):
    topic = PLACE


class CheckIn(EventNotice):
    topic = CHECK_IN


class HasBye(EventNotice):
    topic = PLACE


class InDivision(EventNotice):
    """Their division is not the one that they were last told of."""

    topic, personal = PLACE, True
    division: int


class NotStarting(EventNotice):
    """They did not check in, or were still on the waiting list."""

    topic, lasting = OUTCOME, True


class KnockedOut(EventNotice):
    topic = OUTCOME


class Removed(EventNotice):
    topic = PLACE
    disqualified: bool


class EventCancelled(EventNotice):
    topic, lasting = OUTCOME, True


class FinalPlace(EventNotice):
    topic, personal = OUTCOME, True
    rank: int
    champion: bool
    division: int
    next_division: int | None  # None outside a league, or after its last season
    left_out: bool  # of the next season, unless they ask to stay
