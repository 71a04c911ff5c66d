"""What happens in a game. Each event can be told without the table as it then stood."""

from enum import StrEnum

from engine.game import Event, Secret, subclasses_in, value
from engine.parks.cards import Site, Token, Tokens
from engine.parks.state import Final


@value
class YearsDealt(Secret):
    reveals = True
    years: tuple[int, ...]


@value
class YearKept(Secret):
    year: int


@value
class SeasonOpened(Event):
    reveals = True
    season: int
    card: int
    trail: tuple[Site, ...]
    added: Site  # the advanced site that is new this season
    first: int | None  # None is the Rangers


@value
class SeasonClosed(Event):
    pass


@value
class GameEnded(Event):
    reveals = True
    finals: tuple[Final, ...]


@value
class Moved(Event):
    seat: int
    start: Site
    to: Site
    campfire: bool  # spent to share the site


@value
class CalledIn(Event):
    """The last hiker out, or in solo all that are out, went straight to Trail End."""

    seat: int
    starts: tuple[Site, ...]


@value
class Tented(Event):
    seat: int
    site: Site


@value
class Relit(Event):
    seat: int


@value
class NoAction(Event):
    """Nothing could be done at the site."""

    seat: int
    site: Site


class Source(StrEnum):
    WEATHER = "weather"
    SITE = "site"
    GEAR = "gear"  # instead of the site's tokens
    SEASON = "season"
    CANTEEN = "canteen"
    PARK = "park"  # lay on it in a Season of Rain or Splendor


@value
class Gained(Event):
    seat: int
    tokens: Tokens
    source: Source


@value
class Traded(Event):
    """At the Lodge or the Wildlife site, or through a Canteen."""

    seat: int
    gave: Tokens
    got: Tokens


@value
class Copied(Event):
    seat: int
    site: Site
    paid: Tokens


@value
class CanteenDrawn(Event):
    reveals = True
    seat: int
    canteen: int


@value
class Filled(Event):
    seat: int
    canteen: int
    bottle: bool  # from the supply, by a Water Bottle


@value
class PhotoTaken(Event):
    seat: int
    paid: Tokens
    camera: bool  # the Camera changed hands


@value
class Reserved(Event):
    seat: int
    park: int


@value
class ReservedFromDeck(Event):
    reveals = True
    seat: int
    park: int


@value
class MarkerTaken(Event):
    seat: int | None  # None is the Rangers


@value
class Visited(Event):
    seat: int
    park: int
    paid: Tokens


@value
class Bought(Event):
    seat: int
    gear: int
    paid: Tokens


@value
class ParkRevealed(Event):
    reveals = True
    park: int


@value
class GearRevealed(Event):
    reveals = True
    gear: int


@value
class Discarded(Event):
    seat: int
    token: Token


# The rest happen only in solo.


@value
class RangerMoved(Event):
    reveals = True
    gear: int | None  # None if there was no card left to reveal
    start: Site
    to: Site
    weather: Token | None  # put on the tracker


@value
class ParkDiscarded(Event):
    park: int


@value
class ReserveShut(Event):
    pass


@value
class CameraReturned(Event):
    pass


@value
class GearReturned(Event):
    gear: tuple[int, ...]


@value
class EventFired(Event):
    """What it did follows as further events, if it did anything."""

    event: int
    weather: Token  # which half


@value
class EventRevealed(Event):
    reveals = True
    event: int


@value
class TokensLost(Event):
    tokens: Tokens


@value
class Doused(Event):
    pass


@value
class CanteenSpoiled(Event):
    canteen: int


@value
class WeatherCleared(Event):
    tokens: Tokens


@value
class Pushed(Event):
    ranger: bool  # or else a hiker
    start: Site
    to: Site


ALL = subclasses_in(Event, globals())
