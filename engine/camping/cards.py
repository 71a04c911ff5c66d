"""The shape of the card file, and the words that it uses."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.cardfile import CardSet, Entry, Name, one_of
from engine.mistakes import Invalid, WrongDeckSize, WrongFields

SEASONS = 6
MOST_PLAYERS = 6
MOST_AMENITIES = 200


class Token(StrEnum):
    """What a Guest Bag holds. The four guests also name the four kinds of tile."""

    TENT = "tent"
    CAMPER = "camper"
    PREMIUM = "premium"
    CABIN = "cabin"
    MAINTENANCE = "maintenance"
    PROJECT = "project"
    AMENITY = "amenity"
    ANIMAL = "animal"


TENT, CAMPER, PREMIUM, CABIN, MAINTENANCE, PROJECT, AMENITY, ANIMAL = Token
GUESTS = (TENT, CAMPER, PREMIUM, CABIN)


class Project(StrEnum):
    PICNIC = "picnic"
    PETS = "pets"
    WIFI = "wifi"
    MARKETING = "marketing"
    APP = "app"
    WATER = "water"
    SOLAR = "solar"
    STAFF = "staff"
    RV = "rv"


class Ability(StrEnum):
    """What an Amenity does. Its `amount` is capacity, money or a number of tokens."""

    CAPACITY = "capacity"
    CAMPER_INCOME = "camper income"
    PREMIUM_INCOME = "premium income"
    CABIN_INCOME = "cabin income"
    REMOVE = "remove tokens"
    EXCHANGE = "exchange bonus"
    CASH = "cash"


class Goal(StrEnum):
    """What an End Game Bonus card counts, or asks for."""

    EARLY_AMENITIES = "season 1 or 2 amenities"
    SEASON_4_AMENITIES = "season 4 amenities"
    SEASON_5_AMENITIES = "season 5 amenities"
    PROJECT_AMENITIES = "project amenities"
    TENT_TOKENS = "tent tokens"
    CAMPER_TOKENS = "camper tokens"
    MAINTENANCE_TOKENS = "maintenance tokens"
    TENT_EXPANSIONS = "tent expansions"
    CAMPER_EXPANSIONS = "camper expansions"
    CABIN_EXPANSIONS = "cabin expansions"
    IMPROVEMENTS = "improvements"
    FEW_TILES = "few tiles"
    FEW_AMENITIES = "few amenities"
    PROJECTS = "projects"
    SOLAR_AND_PETS = "solar and pets"
    NO_SMALL_PROJECTS = "no small projects"
    EXTRA_CAPACITY = "extra capacity"
    NO_EXTRA_CAPACITY = "no extra capacity"


TOKEN_GOALS = (Goal.TENT_TOKENS, Goal.CAMPER_TOKENS, Goal.MAINTENANCE_TOKENS)

Guest = Annotated[Token, one_of(*GUESTS)]
Money = Annotated[int, Field(ge=0, le=500)]
Prices = Annotated[tuple[Money, ...], Field(min_length=1, max_length=4)]
Tokens = dict[Token, Annotated[int, Field(ge=1, le=9)]]


class Amenity(Entry):
    name: Name
    season: int = Field(ge=1, le=SEASONS)
    needs: Project | None = None
    stars: int = Field(ge=0, le=9)
    adds: Tokens = Field(max_length=4)
    ability: Ability
    amount: int = Field(default=1, ge=1, le=99)


class NewSeason(Entry):
    name: Name
    adds: Tokens = Field(max_length=6)


class Bonus(Entry):
    name: Name
    goal: Goal
    points: int = Field(ge=1, le=30)
    per: int = Field(default=1, ge=1, le=9)  # how many tokens it takes to score them

    @model_validator(mode="after")
    def _groups_only_tokens(self) -> Self:
        if self.per > 1 and self.goal not in TOKEN_GOALS:
            raise Invalid(WrongFields(self.goal, ()), "per")
        return self


class SmallProject(Entry):
    name: Name
    price: Money


class Track(Entry):
    """A maintenance item. `prices[n]` moves its tracker from space n + 1 back to space n."""

    name: Name
    prices: Annotated[tuple[Money, ...], Field(min_length=1, max_length=3)]


class Start(Entry):
    money: Money
    capacity: int = Field(ge=1, le=9)
    amenities: int = Field(ge=0, le=9)
    project_tokens: int = Field(ge=0, le=9)
    tiles: tuple[Guest, ...] = Field(max_length=2)
    bag: Tokens


class Rulings(Entry):
    animals_per_tile: int | None = Field(default=None, ge=1, le=9)  # a house rule
    pet_friendly_uses: int = Field(ge=1, le=9)


class Cards(CardSet):
    start: Start
    rulings: Rulings
    income: dict[Guest, Money] = Field(min_length=len(GUESTS))
    expansions: dict[Guest, Prices] = Field(min_length=len(GUESTS))
    improvements: dict[Guest, Prices] = Field(min_length=len(GUESTS))
    extra_capacity: Prices
    projects: dict[Project, Annotated[int, Field(ge=1, le=8)]] = Field(min_length=len(Project))
    small_projects: tuple[SmallProject, ...] = Field(min_length=4, max_length=4)
    maintenance: tuple[Track, ...] = Field(min_length=6, max_length=6)
    amenities: tuple[Amenity, ...] = Field(min_length=1, max_length=MOST_AMENITIES)
    new_seasons: tuple[NewSeason, ...] = Field(min_length=SEASONS, max_length=60)
    # A player can hold three at once, so this many never run out.
    bonuses: tuple[Bonus, ...] = Field(min_length=3 * MOST_PLAYERS, max_length=60)

    @model_validator(mode="after")
    def _deals_every_hand(self) -> Self:
        if len(self.amenities) < (needed := self.start.amenities * MOST_PLAYERS):
            raise Invalid(WrongDeckSize(needed, MOST_AMENITIES), "amenities")
        return self
