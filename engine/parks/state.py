"""Everything on and under the table."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.cardfile import Linked
from engine.chance import Chance, Deck
from engine.parks.actions import PayFor
from engine.parks.cards import Cards, Season, Site, Token, Tokens

RULES_VERSION = 2  # in version 1, the published Lodge traded two for two, like the basic one
TOKEN_LIMIT = 12
TRACKER = 3  # this much Sun, or Water, fires an Event


class Step(StrEnum):
    """What is being decided."""

    YEAR = "year"  # by everyone at once
    MOVE = "move"
    GATHER = "gather"  # the site's own tokens, or a Gear card's instead
    VISTA = "vista"
    WILDLIFE = "wildlife"
    LODGE = "lodge"  # what to swap, or what to pay
    RECEIVE = "receive"  # and what to take for it
    RIVER = "river"
    LOOKOUT = "lookout"
    TRAIL_END = "trail end"
    PAY = "pay"
    SWAP = "swap"  # a Canteen's
    WILDLIFE_OR_RESERVE = "wildlife or reserve"  # a Canteen's
    EXTRAS = "extras"  # Canteens, a Lens's Photo and the Park Pass, in any order
    DISCARD = "discard"
    CAMERA = "camera"  # the holder's Photo at the end of a season
    OVER = "over"


@dataclass(slots=True)
class Player:
    """What lies face up in front of a player. Everyone may see all of it."""

    seat: int
    pack: dict[Token, int]  # every kind, in the order of `Token`
    hikers: tuple[int, ...] = (0, 0)  # places on the trail, the back one first
    campfire: bool = True  # lit
    canteens: tuple[int, ...] = ()  # the empty ones
    filled: tuple[int, ...] = ()  # Canteens that hold a Water until the season ends
    gear: tuple[int, ...] = ()
    reserved: tuple[int, ...] = ()
    visited: tuple[int, ...] = ()
    photos: int = 0

    @property
    def tokens(self) -> int:
        return sum(self.pack.values())

    def pack_with(self, token: Token | None) -> dict[Token, int]:
        """The pack, as it would be with one more token, if there is one."""
        return self.pack | {token: self.pack[token] + 1} if token else self.pack

    def after(self, gained: Tokens = (), spent: Tokens = ()) -> "Player":
        """A copy, as the player would be with these tokens more and less."""
        pack = self.pack.copy()
        for token in gained:
            pack[token] += 1
        for token in spent:
            pack[token] -= 1
        return Player(
            self.seat,
            pack,
            self.hikers,
            self.campfire,
            self.canteens,
            self.filled,
            self.gear,
            self.reserved,
            self.visited,
            self.photos,
        )


@dataclass(slots=True)
class Turn:
    """The turn in progress. While Years are chosen, `seat` is who will start."""

    seat: int
    step: Step
    number: int = 0  # counts the game's turns
    site: Site | None = None  # whose action is still to be taken
    water: int = 0  # gained this turn and not yet spent
    bottles: int = 0  # Canteens that may be filled from the supply
    photos: int = 0  # that may be bought away from the Vista
    second_park: bool = False  # the Park Pass is ready
    bonus_paid: bool = False  # the Season's once-a-turn token
    canteen: int | None = None  # just filled, with its effect still to be chosen
    swaps: int = 0  # left on that Canteen
    trading: Tokens = ()  # named at the Lodge
    paying: PayFor | None = None
    closing: bool = False  # the Camera holder's Photo, after the season's last turn
    second_swap: bool = False  # may be made at the published Lodge


@dataclass(slots=True)
class Rangers:
    """The solo game's opponents."""

    deck: Deck  # of Events
    event: int
    tracker: dict[Token, int]  # Sun and Water
    places: tuple[int, ...] = (0, 0)  # the back one first
    slots: tuple[int, ...] = ()  # taken at Trail End this season, by the Gear cost that led there
    reserve_closed: bool = False


@dataclass(frozen=True, slots=True)
class Final:
    """One player's score sheet, in points except for `year`."""

    parks: int
    photos: int
    marker: int
    year: int  # the card
    year_points: int
    total: int


@dataclass(slots=True)
class Table:
    """All that is public, which is all that the rules need to say what is legal.

    The decks are here too: every card leaves them face up, and they have no order to hide.
    """

    cards: Linked[Cards]
    published: bool  # the `rules` option
    players: list[Player]
    turn: Turn
    choosing: tuple[int, ...]  # the seats that have yet to keep a Year
    marker: int | None  # who holds the First Hiker marker; None is the Rangers
    camera: int | None  # None is the supply
    supply: dict[Token, int]
    photos: int  # left in the supply
    park_deck: Deck  # its discards are out of the game
    gear_deck: Deck
    canteen_deck: Deck
    park_row: list[int | None]
    park_tokens: list[Token | None]  # by slot, in a Season of Rain or Splendor
    gear_row: list[tuple[int, ...]]  # three piles, top card last; only solo covers cards
    rangers: Rangers | None = None
    seasons: tuple[int, ...] = ()  # the cards revealed so far
    trail: tuple[Site, ...] = ()  # from the Trailhead to Trail End
    weather: list[Token | None] = field(default_factory=list)  # by place on the trail
    marker_claimed: bool = False  # this season
    buyers: int = 0  # of Gear at Trail End this season
    finals: tuple[Final, ...] = ()  # empty until the game is over
    last_stop: tuple[int, int] | None = None  # the seat and place of this season's latest arrival
    rules_version: int = 1  # what was saved without one is of version 1

    @property
    def lodge_swaps(self) -> bool:
        """Whether the Lodge swaps one for one, up to twice, rather than trading two for two."""
        return self.published and self.rules_version > 1

    @property
    def season(self) -> int:
        return len(self.seasons)

    @property
    def season_card(self) -> Season:
        return self.cards.seasons[self.seasons[-1]]

    @property
    def end(self) -> int:
        """Trail End's place."""
        return len(self.trail) - 1

    @property
    def parks_on_show(self) -> list[int]:
        return [park for park in self.park_row if park is not None]

    @property
    def gear_on_show(self) -> list[int]:
        return [pile[-1] for pile in self.gear_row if pile]

    @property
    def hikers(self) -> list[int]:
        """The places of all the players' hikers."""
        places: list[int] = []
        for player in self.players:
            places += player.hikers
        return places


@dataclass(frozen=True, slots=True)
class Hand:
    """What only one player knows."""

    seat: int
    dealt: tuple[int, ...]  # two Year cards
    year: int | None = None  # the one kept


@dataclass(slots=True, kw_only=True)
class State(Table):
    chance: Chance
    hands: list[Hand]
