"""Where to walk: what each site ahead would give, against what is passed on the way."""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks import prices, sites, supply, trail
from engine.parks.cards import RESOURCES, SUN, WATER, WILDLIFE, YIELDS, Site, Token, Tokens
from engine.parks.paying import natural_payment
from engine.parks.policies import belongings, packing
from engine.parks.policies.advisor import Advisor
from engine.parks.purchases import offers


class Route:
    def __init__(self, advisor: Advisor) -> None:
        self.advisor, self.table, self.player = advisor, advisor.table, advisor.player
        self.weights = advisor.weights
        self.wants, self.spare = packing.margins(advisor.plan, advisor.pack)
        self.sips = belongings.sips(advisor.cards, self.weights, self.player.canteens)

    def merits(self, moves: Sequence[Action]) -> list[float]:
        gains, passed = self._site_values()
        place, back = self.table.trail.index, self.player.hikers[0]

        def merit(move: Action) -> float:
            if isinstance(move, act.Tent):
                return gains[place(move.site)]
            assert isinstance(move, act.Move)
            start, to = place(move.hiker), place(move.to)
            lost = passed[to - 1] - passed[start]
            return gains[to] - lost * (self.weights.passed_in_front if start > back else 1)

        return list(map(merit, moves))

    def _site_values(self) -> tuple[list[float], list[float]]:
        """By place: the gain from stopping there, and a running total of the cost of passing."""
        table, (back, front) = self.table, self.player.hikers
        taken, end, weights = trail.occupied(table), table.end, self.weights
        gains, passed = [0.0] * (end + 1), [0.0] * end
        for place in range(max(1, back), end):
            weather = table.weather[place]
            gain = self.site(table.trail[place], weather)
            share = weights.passed_occupied if place in taken else weights.passed
            passed[place] = passed[place - 1] + share * max(0, gain)
            gains[place] = gain - weights.campfire * (place in taken) * min(1, 2 - 2 * back / end)
            if weather:
                gains[place] += weights.weather_first * self.wants[weather]
        gains[end] = weights.home * self.desk(Site.TRAIL_END) - weights.hurry
        if front < end:
            gains[end] -= weights.stranding * (passed[end - 1] - passed[back]) * self._others_home()
        return gains, passed

    def _others_home(self) -> float:
        """From 0 to 1: how near the season is to waiting on this player alone."""
        table = self.table
        others = [p.hikers[0] for p in table.players if p is not self.player]
        return min(table.rangers.places if table.rangers else others) / table.end

    def site(self, site: Site, weather: Token | None = None, own_gear: bool = True) -> float:
        found: Tokens = (weather,) if weather else ()
        if site not in YIELDS:
            return self.tokens(found) + self._action(site)
        table, kit = self.table, self.advisor.kit
        bottles = kit.bottles.count(site) * own_gear
        own = YIELDS[site]
        best = self.tokens(found + own + supply.season_bonus(table, own), bottles)
        if own_gear:
            for card in kit.instead.get(site, ()):
                best = max(best, self.tokens(found + table.cards.gear[card].tokens, bottles))
            if site in kit.lenses:
                best += max(0, self._photo())
        return best

    def tokens(self, gained: Tokens, bottles: int = 0) -> float:
        """With the Canteens that they would fill. A Water Bottle saves a Water on each."""
        if bottles:
            gained += (WATER,) * min(bottles, len(self.sips))
        return sum([self.wants[token] for token in gained] + self.sips[: gained.count(WATER)])

    def _photo(self) -> float:
        price = prices.photo_price(self.table, self.player)
        return 1 - price * self.spare if self.player.tokens >= price and self.table.photos else -1

    def _action(self, site: Site) -> float:
        wants = self.wants
        if site is Site.VISTA:
            return max(self.advisor.new_canteen(), self._photo() + self.advisor.camera())
        if site is Site.WILDLIFE:
            return wants[WILDLIFE] - self.spare
        if site is Site.LODGE:
            return 2 * (
                self.weights.lodge * max([wants[token] for token in RESOURCES]) - self.spare
            )
        if site is Site.RIVER:
            copies = [self.site(other, own_gear=False) for other in sites.copyable(self.table)]
            return max(copies, default=0) - wants[WATER]
        return self.desk(site)

    def desk(self, site: Site) -> float:
        """The best of reserving, visiting and buying, at the Lookout or Trail End."""
        advisor, table, player = self.advisor, self.table, self.player
        best = advisor.marker() if site is Site.TRAIL_END else 0.0
        for action, refusal in offers(table, player, site):
            if refusal:
                continue
            if isinstance(action, act.Visit):
                paid = natural_payment(table, player, action) or ()
                best = max(best, advisor.visit(action.park, paid))
            elif isinstance(action, act.Buy):
                price = prices.gear_price(table, player, action.gear, site)
                best = max(best, advisor.gear(action.gear) - len(price) * self.wants[SUN])
        return best
