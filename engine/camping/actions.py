"""What a player can do, and why they sometimes cannot."""

from enum import StrEnum
from functools import lru_cache

from engine.camping.cards import Project, Token
from engine.camping.state import Phase
from engine.game import Action, Refusal, value


@value
class KeepBonus(Action):
    card: int


@value
class Expand(Action):
    tile: Token


@value
class Improve(Action):
    old: Token
    new: Token


@value
class ExtraCapacity(Action):
    pass


@value
class SmallProject(Action):
    number: int


@value
class Work(Action):
    project: Project
    tokens: int = 1


@value
class TakeBack(Action):
    project: Project


@value
class BuyAmenity(Action):
    pass


@value
class Discard(Action):
    """Names one card of a pair; the second gives the Project token.

    With no card, it buys a pair and discards it unseen: four moves in one.
    """

    card: int | None = None


@value
class RemoveAmenity(Action):
    card: int


@value
class Repair(Action):
    """One track by some spaces or, with no track, all that can be repaired."""

    track: int | None = None
    spaces: int = 0


@value
class Market(Action):
    opponent: int


@value
class KeepTokens(Action):
    tokens: tuple[Token, ...]


@value
class Done(Action):
    """Ends winter upkeep, or stops drawing."""


@value
class Build(Action):
    card: int


@value
class RemoveToken(Action):
    token: Token


@value
class Invite(Action):
    """The guest that a player with no playable Amenity may add."""

    guest: Token


@value
class Pass(Action):
    """Declines to build, to remove more tokens, or to exchange a Bonus card."""


@value
class Back(Action):
    phase: Phase


@value
class ExchangeBonus(Action):
    """With no card, draws one; then names the card to give up."""

    card: int | None = None


@value
class Roll(Action):
    pass


class Verdict(StrEnum):
    ACCEPT = "accept"
    REROLL = "reroll"
    IGNORE = "ignore"


@value
class Die(Action):
    verdict: Verdict


@value
class Draw(Action):
    pass


@value
class DrawUntil(Action):
    """Rolls or draws once, and lets the routine go on from there."""


class Spot(StrEnum):
    OVERFLOW = "overflow"
    ASIDE = "aside"
    BAG = "bag"


@value
class Place(Action):
    where: int | Spot  # a tile by its index, or somewhere else


@value
class CannotAfford(Refusal):
    price: int
    money: int


@value
class SoldOut(Refusal):
    pass


@value
class TileTooNew(Refusal):
    pass


@value
class DeckEmpty(Refusal):
    pass


@value
class NeedsTwoCards(Refusal):
    pass


@value
class NothingToRepair(Refusal):
    pass


@value
class NoProjectTokens(Refusal):
    pass


@value
class LooseTokens(Refusal):
    count: int


@value
class TooEarly(Refusal):
    season: int


@value
class NeedsProject(Refusal):
    project: Project


@value
class SitesOpen(Refusal):
    """Drawing must go on while a site is open and capacity is left."""


@lru_cache(maxsize=8192)
def afford(price: int | None, money: int) -> Refusal | None:
    if price is None:
        return SoldOut()
    return CannotAfford(price, money) if price > money else None
