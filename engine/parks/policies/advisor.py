"""What each choice at a site would gain one player, in points."""

from dataclasses import replace
from functools import partial

from engine.parks import actions as act
from engine.parks import canteens, prices
from engine.parks.cards import SEASONS, WATER, CanteenEffect, Site, Tokens
from engine.parks.gear import kit
from engine.parks.paying import payments
from engine.parks.policies import belongings, packing
from engine.parks.policies.weights import NORMAL, Weights
from engine.parks.scoring import MARKER_POINTS
from engine.parks.state import Player, Table


class Advisor:
    def __init__(
        self, table: Table, player: Player, year: int | None, weights: Weights = NORMAL
    ) -> None:
        self.weights = weights
        self.table, self.player, self.year, self.cards = table, player, year, table.cards
        self.kit = kit(table.cards, player.gear)
        self.pack = tuple(player.pack.values())
        self.seasons_left = SEASONS + 1 - table.season - sum(player.hikers) / (2 * table.end)
        visits = 2 if table.season < SEASONS else 2 - player.hikers.count(table.end)
        discount, time = prices.park_discount(table, player), min(1, self.seasons_left)
        self._plan = partial(
            packing.plan, self.cards, weights, discount, self.kit.stand_ins, visits, time
        )
        self.plan = self._plan((*table.park_row, *player.reserved))

    def change(self, gained: Tokens = (), spent: Tokens = ()) -> float:
        return packing.change(self.plan, self.pack, gained, spent)

    def standing(self) -> float:
        """All that the player's tokens and cards may yet bring in."""
        player = self.player
        each_season = belongings.gear_worth(self.cards, self.weights, player.gear)
        each_season += belongings.canteens_worth(self.weights, len(player.canteens + player.filled))
        return (
            packing.worth(self.plan, self.pack)
            + each_season * self.seasons_left
            + self.weights.camera * (self.table.camera == player.seat)
            + self._year(player)
        )

    def _year(self, player: Player) -> float:
        if self.year is None:
            return 0
        return belongings.year_hope(self.table, self.weights, player, self.year, self.seasons_left)

    def _towards_year(self, then: Player) -> float:
        return self._year(then) - self._year(self.player)

    def purchase(self, purchase: act.Visit | act.Buy | act.Photo, paid: Tokens) -> float:
        player = self.player
        match purchase:
            case act.Visit(park):
                then = replace(player, visited=(*player.visited, park))
                return self.visit(park, paid) + self._towards_year(then)
            case act.Buy(gear):
                then = replace(player, gear=(*player.gear, gear))
                return self.gear(gear) + self.change((), paid) + self._towards_year(then)
            case act.Photo():
                then = replace(player, photos=player.photos + 1)
                camera = self.camera() if self.table.turn.site is Site.VISTA else 0
                return 1 + camera + self.change((), paid) + self._towards_year(then)

    def visit(self, park: int, paid: Tokens) -> float:
        table, token = self.table, prices.park_token(self.table, park)
        others = tuple([p for p in (*table.park_row, *self.player.reserved) if p != park])
        rest = packing.after(self.pack, (token,) if token else (), paid)
        kept = packing.worth(self._plan(others), rest)
        return self.cards.parks[park].points + kept - packing.worth(self.plan, self.pack)

    def gear(self, card: int) -> float:
        owned = self.player.gear
        more = belongings.gear_worth(self.cards, self.weights, (*owned, card))
        return self.seasons_left * (more - belongings.gear_worth(self.cards, self.weights, owned))

    def camera(self) -> float:
        return (
            0
            if self.table.camera == self.player.seat
            else self.weights.camera * min(1, self.seasons_left)
        )

    def new_canteen(self) -> float:
        held = len(self.player.canteens + self.player.filled)
        more = belongings.canteens_worth(self.weights, held + 1) - belongings.canteens_worth(
            self.weights, held
        )
        return self.seasons_left * more

    def marker(self) -> float:
        table = self.table
        return (
            0
            if table.marker_claimed
            else MARKER_POINTS
            if table.season == SEASONS
            else self.weights.marker
        )

    def reserve(self, park: int | None) -> float:
        marker = self.marker() if self.table.turn.site is Site.TRAIL_END else 0
        if park is None:
            return marker
        token = prices.park_token(self.table, park)
        alone = packing.worth(self._plan((park,)), self.pack)
        appeal = alone - packing.worth(self._plan(()), self.pack)
        return marker + self.weights.reservation * appeal + self.change((token,) if token else ())

    def fill(self, canteen: int) -> float:
        card = self.cards.canteens[canteen]
        water: Tokens = () if canteens.from_bottle(self.table) else (WATER,)
        if card.effect is CanteenEffect.GAIN:
            return self.change(card.tokens, water)
        return self.weights.sips[card.effect] + self.change((), water)

    def best_payment(self, purchase: act.Purchase) -> Tokens:
        ways = payments(self.table, self.player, purchase)
        return max(ways, key=lambda way: self.payment(purchase, way))

    def payment(self, purchase: act.Purchase, paid: Tokens) -> float:
        if isinstance(purchase, act.Visit):
            return self.visit(purchase.park, paid)
        return self.change((), paid)
