"""Everything on and under the table."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from operator import attrgetter

from engine.camping.cards import ANIMAL, Cards, Project, Token
from engine.cardfile import Linked
from engine.chance import Chance, Deck

RULES_VERSION = 2  # in version 1, Online Marketing could not be declined
SITES = 3  # on each tile


class Phase(IntEnum):
    UPKEEP = 1
    AMENITY = 2
    NEW_SEASON = 3
    MAINTENANCE = 4
    GUESTS = 5
    SCORING = 6


class Sitting(IntEnum):
    """What the table is waiting for."""

    WINTER = 0  # phases 1 and 2
    FOLLOW_UP = 1  # only when a revealed Amenity asks something of its builder
    SUMMER = 2  # phases 4 and 5
    OVER = 3


class Step(StrEnum):
    """What one seat is deciding."""

    BONUS = "bonus"  # which of two Bonus cards to keep
    UPKEEP = "upkeep"
    DISCARD = "discard"  # the second Amenity of a pair
    MARKET = "market"  # whose bag Online Marketing draws from
    POACHED = "poached"  # which of those tokens to keep
    AMENITY = "amenity"
    REMOVE = "remove"  # which tokens the Amenity takes out of the bag
    EXCHANGE = "exchange"  # whether to draw a Bonus card
    GIVE_UP = "give up"  # which Bonus card goes in exchange
    READY = "ready"
    ROLL = "roll"
    DIE = "die"  # whether the roll stands
    DRAW = "draw"
    PLACE = "place"
    DONE = "done"


@dataclass(slots=True)
class Tile:
    kind: Token
    new: bool = False  # arrived this season, so it cannot be improved
    guests: list[Token] = field(default_factory=list)
    animals: int = 0

    @property
    def open_sites(self) -> int:
        return (1 if self.animals else SITES) - len(self.guests)

    @property
    def filled_correctly(self) -> bool:
        return self.guests.count(self.kind) == SITES


@dataclass(frozen=True, slots=True)
class Choice:
    """A Phase 2 choice: an Amenity with the tokens it removes, a guest instead, or nothing."""

    card: int | None = None
    removals: tuple[Token, ...] = ()
    guest: Token | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """One campground's Phase 6, in points except where it says money."""

    income: int  # money
    sites: int
    cabins: int
    correct_tiles: int
    most_premiums: int
    animals: int
    tidy: int
    unkempt: int  # zero or negative
    points: int  # the sum of the lines above
    score: int  # the running score afterwards
    fundraising: int = 0  # money


@dataclass(frozen=True, slots=True)
class Final:
    """One campground's end of the game, in points."""

    seasons: int
    tokens: int
    money: int
    stars: int
    bonuses: tuple[tuple[int, int], ...]  # card and points
    total: int
    rating: int  # one to five stars


@dataclass(slots=True)
class Campground:
    """What lies face up in front of a player. Everyone may see all of it."""

    money: int
    bag: dict[Token, int]
    tiles: list[Tile]
    trackers: list[int]  # each maintenance tracker's space; 0 is tidy
    loose: int  # Project tokens still to be placed
    score: int = 0
    expansions: list[Token] = field(default_factory=list)
    improvements: list[Token] = field(default_factory=list)
    extra_capacity: int = 0
    small_projects: list[int] = field(default_factory=list)
    progress: dict[Project, int] = field(default_factory=dict)
    movable: dict[Project, int] = field(default_factory=dict)  # progress made this winter
    completed: list[Project] = field(default_factory=list)
    built: list[int] = field(default_factory=list)
    poached: list[Token] = field(default_factory=list)  # taken by Online Marketing, not yet kept
    sheets: list[Sheet] = field(default_factory=list)
    # The rest lasts one season.
    played: Choice | None = None  # once revealed
    unkempt: list[int] = field(default_factory=list)  # the flipped tracks
    rolls: int = 0
    die: int | None = None  # the latest roll, until the next draw; repairs are open meanwhile
    used: list[Project] = field(default_factory=list)  # once-a-season projects
    drawn: Token | None = None  # in hand, still to be placed
    seated: int = 0  # guests on tiles or in overflow: what counts against capacity
    overflow: list[Token] = field(default_factory=list)
    aside: list[Token] = field(default_factory=list)

    def add(self, tokens: dict[Token, int]) -> None:
        for token, count in tokens.items():
            self.bag[token] += count

    def out_of_bag(self) -> list[Token]:
        """Every token drawn this season and put somewhere."""
        tokens = self.overflow + self.aside
        for tile in self.tiles:
            tokens += tile.guests + [ANIMAL] * tile.animals
        return tokens

    def copy(self) -> "Campground":
        twin = Campground(*[f.copy() if type(f) in _CONTAINERS else f for f in _fields(self)])
        twin.tiles = [Tile(t.kind, t.new, t.guests.copy(), t.animals) for t in self.tiles]
        return twin


_CONTAINERS = frozenset({list, dict})
_fields = attrgetter(*Campground.__slots__)


@dataclass(slots=True)
class Player:
    """A campground, and what only its owner knows."""

    seat: int
    camp: Campground
    step: Step
    hand: list[int]
    bonuses: list[int] = field(default_factory=list)
    offered: list[int] = field(default_factory=list)  # Bonus cards drawn, not yet decided on
    discarding: int | None = None
    choice: Choice = Choice()
    drawing_on: bool = False  # asked for "Draw until I must choose"
    past_full: bool = False  # and asked again with no site open
    risked_flip: bool = False  # has kept a Maintenance token this summer with a flip at stake


@dataclass(slots=True)
class State:
    cards: Linked[Cards]
    chance: Chance
    amenity_deck: Deck
    bonus_deck: Deck
    players: list[Player]
    season: int = 1
    sitting: Sitting = Sitting.WINTER
    new_seasons: list[int] = field(default_factory=list)  # the cards drawn so far
    finals: list[Final] = field(default_factory=list)
    rules_version: int = 1  # what was saved without one is of version 1
