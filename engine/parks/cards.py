"""The shape of the card file, and the words that it uses."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, TypeAlias, TypeVar

from pydantic import AfterValidator, Field, model_validator

from engine.cardfile import CardSet, Entry, Name, one_of
from engine.chance import Deck
from engine.mistakes import Invalid, Repeated, WrongDeckSize, WrongFields, WrongTotal

SEASONS = 4
MOST_PLAYERS = 5
ON_SHOW = 3  # Parks, and Gear
YEARS_DEALT = 2
MOST_ICONS = 8  # on a Park
MOST_GEAR_COST = 3  # solo has a slot for each cost
MOST_COPIES = 100  # in a deck


class Token(StrEnum):
    FOREST = "forest"
    MOUNTAIN = "mountain"
    SUN = "sun"
    WATER = "water"
    WILDLIFE = "wildlife"


FOREST, MOUNTAIN, SUN, WATER, WILDLIFE = TOKENS = tuple(Token)
RESOURCES = (FOREST, MOUNTAIN, SUN, WATER)

Tokens: TypeAlias = tuple[Token, ...]  # one entry for each token: two Sun are (SUN, SUN)
Counts: TypeAlias = tuple[int, ...]  # of each kind, in the order of `Token`


def tally(tokens: Tokens) -> Counts:
    return tuple(map(tokens.count, TOKENS))


def spread(counts: Iterable[int]) -> Tokens:
    tokens: Tokens = ()
    for token, count in zip(TOKENS, counts, strict=False):
        tokens += (token,) * count
    return tokens


def purse_of(counts: Counts) -> dict[Token, int]:
    return dict(zip(TOKENS, counts, strict=True))


class Site(StrEnum):
    TRAILHEAD = "trailhead"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    VALLEY = "valley"
    OCEAN = "ocean"
    WATERFALL = "waterfall"
    VISTA = "vista"
    WILDLIFE = "wildlife"
    LODGE = "lodge"
    LOOKOUT = "lookout"
    RIVER = "river"
    TRAIL_END = "trail end"


YIELDS: dict[Site, Tokens] = {
    Site.FOREST: (FOREST,),
    Site.MOUNTAIN: (MOUNTAIN,),
    Site.VALLEY: (SUN, SUN),
    Site.OCEAN: (WATER, WATER),
    Site.WATERFALL: (SUN, WATER),
}


class Ability(StrEnum):
    """What a Gear card does."""

    PARK_DISCOUNT = "park discount"  # Parks cost `tokens` less
    GEAR_DISCOUNT = "gear discount"  # Gear costs 1 less
    INSTEAD = "instead"  # at `site`, may take `tokens` instead
    BOTTLE = "bottle"  # a Canteen on purchase; at `site`, may fill one from the supply
    LENS = "lens"  # on purchase and at `site`, may pay for a Photo
    PARK_PASS = "park pass"  # after visiting a Park, may visit a second
    STAND_IN = "stand in"  # `token` may pay for `icon` on Parks
    TENT = "tent"  # the Campfire lets a hiker use its site again


class CanteenEffect(StrEnum):
    """What a Canteen does when it is filled."""

    GAIN = "gain"  # `tokens`
    SWAP = "swap"  # a token for another kind, up to twice
    WILDLIFE_OR_RESERVE = "wildlife or reserve"


class SeasonEffect(StrEnum):
    """What a Season card does."""

    PARK_DISCOUNT = "park discount"  # Parks cost one `token` less
    GEAR_DISCOUNT = "gear discount"  # Gear costs 1 less
    BONUS = "bonus"  # one `token` on a turn in which you gain `trigger`
    CANTEEN_BONUS = "canteen bonus"  # one `token` with each new Canteen
    PARK_TOKENS = "park tokens"  # one `token` is put on each face-up Park


class Goal(StrEnum):
    """What a Year card counts."""

    PARKS_WITH = "parks with"  # visited Parks that show `token`
    ICONS = "icons"  # `token` icons on visited Parks
    ANY_ICONS = "any icons"  # icons of whichever kind is commonest
    PARKS_WORTH = "parks worth"  # visited Parks whose points are among `worth`
    GEAR_COST = "gear cost"  # the printed cost of all Gear


class EventEffect(StrEnum):
    """What half of a solo Event does."""

    LOSE_TOKENS = "lose tokens"  # `tokens`, as far as you have them
    LOSE_CAMERA = "lose camera"
    LOSE_RESERVATION = "lose reservation"  # the oldest
    DOUSE = "douse campfire"
    RELIGHT = "relight campfire"
    SPOIL_CANTEEN = "spoil canteen"  # the oldest empty one is filled, to no effect
    CLEAR_WEATHER = "clear weather"  # `tokens` of these kinds leave the trail
    NEW_PARKS = "new parks"
    CLEAR_GEAR = "clear gear"  # the Gear on the board goes back into the deck
    RANGER_ON = "ranger on"  # the Ranger that fired it, by `sites`
    RANGER_BACK = "ranger back"
    FRONT_HIKER_ON = "front hiker on"  # by `sites`
    BACK_HIKER_ON = "back hiker on"


Resource = Annotated[Token, one_of(*RESOURCES)]
Weather = Annotated[Token, one_of(SUN, WATER)]
Land = Annotated[Token, one_of(FOREST, MOUNTAIN)]
Icons = Annotated[int, Field(ge=0, le=MOST_ICONS)]
Copies = Annotated[int, Field(ge=1, le=20)]
Few = Annotated[Tokens, Field(min_length=1, max_length=4)]


class Card(Entry):
    name: Name


class EffectCard(Card):
    """A card whose other fields depend on what it does."""

    deciding: ClassVar[str] = "effect"
    needs: ClassVar[Mapping[Any, tuple[str, ...]]]

    @model_validator(mode="after")
    def _has_what_it_needs(self) -> Self:
        effect = getattr(self, self.deciding)
        needed = set(self.needs.get(effect, ()))
        given = self.model_fields_set & {name for names in self.needs.values() for name in names}
        if given != needed:
            faulty = min(given - needed or needed - given)
            raise Invalid(WrongFields(effect, self.needs.get(effect, ())), faulty)
        return self


class Park(Card):
    forest: Icons = 0
    mountain: Icons = 0
    sun: Icons = 0
    water: Icons = 0
    points: int = Field(ge=1, le=9)

    @cached_property
    def icons(self) -> Tokens:
        return spread((self.forest, self.mountain, self.sun, self.water))

    @model_validator(mode="after")
    def _fits_a_card(self) -> Self:
        if not 1 <= len(self.icons) <= MOST_ICONS:
            raise Invalid(WrongTotal(RESOURCES, 1, MOST_ICONS))
        return self


class Gear(EffectCard):
    cost: int = Field(ge=1, le=MOST_GEAR_COST)
    copies: Copies = 1
    ability: Ability
    site: Annotated[Site, one_of(*YIELDS)] = Site.FOREST
    tokens: Few = ()
    token: Weather = SUN
    icon: Land = FOREST

    deciding = "ability"
    needs = {  # noqa: RUF012
        Ability.PARK_DISCOUNT: ("tokens",),
        Ability.INSTEAD: ("site", "tokens"),
        Ability.BOTTLE: ("site",),
        Ability.LENS: ("site",),
        Ability.STAND_IN: ("token", "icon"),
    }


class Canteen(EffectCard):
    copies: Copies = 1
    effect: CanteenEffect
    tokens: Few = ()

    needs = {CanteenEffect.GAIN: ("tokens",)}  # noqa: RUF012


class Season(EffectCard):
    weather: tuple[Weather, ...] = Field(min_length=1, max_length=4)
    effect: SeasonEffect
    token: Weather = SUN
    trigger: Land = FOREST

    needs = {  # noqa: RUF012
        SeasonEffect.PARK_DISCOUNT: ("token",),
        SeasonEffect.BONUS: ("token", "trigger"),
        SeasonEffect.CANTEEN_BONUS: ("token",),
        SeasonEffect.PARK_TOKENS: ("token",),
    }


class Tier(Entry):
    count: int = Field(ge=1, le=99)
    photos: int = Field(default=0, ge=0, le=20)
    points: int = Field(ge=1, le=9)


class Year(EffectCard):
    goal: Goal
    token: Resource = FOREST
    worth: tuple[Annotated[int, Field(ge=1, le=9)], ...] = Field((), min_length=1, max_length=4)
    tiers: tuple[Tier, ...] = Field(min_length=1, max_length=2)

    deciding = "goal"
    needs = {  # noqa: RUF012
        Goal.PARKS_WITH: ("token",),
        Goal.ICONS: ("token",),
        Goal.PARKS_WORTH: ("worth",),
    }


class Half(EffectCard):
    effect: EventEffect
    tokens: Few = ()
    sites: int = Field(default=1, ge=1, le=3)

    needs = {  # noqa: RUF012
        EventEffect.LOSE_TOKENS: ("tokens",),
        EventEffect.CLEAR_WEATHER: ("tokens",),
        EventEffect.RANGER_ON: ("sites",),
        EventEffect.RANGER_BACK: ("sites",),
        EventEffect.FRONT_HIKER_ON: ("sites",),
        EventEffect.BACK_HIKER_ON: ("sites",),
    }


class EventCard(Card):
    sun: Half
    water: Half

    def half(self, weather: Token) -> Half:
        return self.sun if weather is SUN else self.water


def deck_of(cards: Sequence[Card]) -> list[int]:
    return [n for n, card in enumerate(cards) for _ in range(getattr(card, "copies", 1))]


CardT = TypeVar("CardT", bound=Card)


def _deck(least: int) -> AfterValidator:
    def check(cards: tuple[CardT, ...]) -> tuple[CardT, ...]:
        # Players choose cards by name.
        names = [card.name.casefold() for card in cards]
        for number, name in enumerate(names):
            if name in names[:number]:
                raise Invalid(Repeated(), number, "name")
        if not least <= len(deck_of(cards)) <= MOST_COPIES:
            raise Invalid(WrongDeckSize(least, MOST_COPIES))
        return cards

    return AfterValidator(check)


class Cards(CardSet):
    photos: int = Field(ge=0, le=99)
    supply: dict[Token, Annotated[int, Field(ge=1, le=99)]] = Field(min_length=len(Token))
    parks: Annotated[tuple[Park, ...], Field(max_length=MOST_COPIES), _deck(ON_SHOW)]
    gear: Annotated[tuple[Gear, ...], Field(max_length=40), _deck(ON_SHOW)]
    canteens: Annotated[tuple[Canteen, ...], Field(max_length=10), _deck(MOST_PLAYERS)]
    seasons: Annotated[tuple[Season, ...], Field(max_length=40), _deck(SEASONS)]
    years: Annotated[tuple[Year, ...], Field(max_length=40), _deck(YEARS_DEALT * MOST_PLAYERS)]
    events: Annotated[tuple[EventCard, ...], Field(max_length=40), _deck(1)]

    __hash__ = object.__hash__  # the same key as the base class's, without a call into Python

    @cached_property
    def decks(self) -> dict[str, list[int]]:
        names = ("parks", "gear", "canteens", "years", "events")
        return {name: deck_of(getattr(self, name)) for name in names}

    def deck(self, name: str) -> Deck:
        return Deck(name, self.decks[name].copy())
