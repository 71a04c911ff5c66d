"""What a player can do, and why they sometimes cannot."""

from enum import StrEnum
from typing import TypeAlias

from engine.game import Action, Refusal, value
from engine.parks.cards import Counts, Site, Token, Tokens, spread


@value
class KeepYear(Action):
    year: int


@value
class Move(Action):
    """Names the hiker by where it stands. Joining anyone on a site spends the Campfire."""

    hiker: Site
    to: Site


@value
class Tent(Action):
    """Spends the Campfire to use a hiker's site again."""

    site: Site


@value
class Gather(Action):
    """Takes the site's own tokens, or what a Gear card offers instead."""

    gear: int | None = None


@value
class DrawCanteen(Action):
    pass


@value
class Fill(Action):
    """Uses a Water Bottle if one is at hand, and otherwise Water gained this turn."""

    canteen: int


@value
class Swap(Action):
    """One for one: at the Wildlife site or the published Lodge, or through a Canteen."""

    give: Token
    take: Token


@value
class Trade(Action):
    """Names the two tokens to pay at the Lodge. Nothing is paid until `Receive`."""

    give: Tokens


@value
class Receive(Action):
    take: Tokens


@value
class Reserve(Action):
    """A face-up Park or, with none, the top of the deck."""

    park: int | None = None


@value
class Visit(Action):
    park: int


@value
class Buy(Action):
    gear: int


@value
class Photo(Action):
    pass


@value
class Copy(Action):
    """The River's action."""

    site: Site


# Each is paid for in the natural way. `PayFor` leads to the other ways.
Purchase: TypeAlias = Visit | Buy | Photo | Copy


class Item(StrEnum):
    PARK = "park"
    GEAR = "gear"
    PHOTO = "photo"
    RIVER = "river"


@value
class PayFor(Action):
    """Lists the ways to pay for a purchase. On offer only when there is more than one."""

    item: Item
    which: int | Site = 0  # the Park, the Gear card or the site to copy

    @property
    def purchase(self) -> Purchase:
        if isinstance(self.which, Site):
            return Copy(self.which)
        if self.item is Item.PHOTO:
            return Photo()
        return Visit(self.which) if self.item is Item.PARK else Buy(self.which)


@value
class Pay(Action):
    counts: Counts

    @property
    def tokens(self) -> Tokens:
        return spread(self.counts)


@value
class Back(Action):
    """Leaves `PayFor` or `Trade` with nothing changed."""


@value
class Done(Action):
    """Declines the rest of a Canteen's effect, the turn's extras, or the season's last Photo."""


@value
class Discard(Action):
    token: Token


@value
class Occupied(Refusal):
    """Someone is there, and the Campfire is out."""

    site: Site


@value
class CampfireOut(Refusal):
    pass


@value
class SupplyEmpty(Refusal):
    token: Token


@value
class CannotPay(Refusal):
    short: Tokens  # what is still missing once Gear and Wildlife have done all they can


@value
class TooFewTokens(Refusal):
    """For a Photo or a swap, which take tokens of any kind."""

    needed: int
    held: int


@value
class NothingToTrade(Refusal):
    """The Lodge takes two tokens other than Wildlife."""

    different: bool  # and under the basic rules they must differ


@value
class NothingToCopy(Refusal):
    """No other site both holds a hiker and has an action that the player could take."""


@value
class NothingToDo(Refusal):
    """At the Lookout: no Park to reserve, and nothing that the player can pay for."""


@value
class NoPhotosLeft(Refusal):
    pass


@value
class NoCanteensLeft(Refusal):
    pass


@value
class NoParksLeft(Refusal):
    pass


@value
class ReserveClosed(Refusal):
    """A Ranger has closed Reserve at Trail End for this season."""


@value
class NoFreshWater(Refusal):
    """Only Water gained this turn fills a Canteen."""


@value
class NeededForSite(Refusal):
    """It would leave the player unable to take the site's action, which is mandatory."""

    site: Site
