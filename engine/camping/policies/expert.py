"""`hard`'s judgement: `normal`'s, corrected where self-play shows that the forecast errs.

Above all, the forecast undervalues growing early, and overvalues projects that bring no rent.
"""

from collections.abc import Sequence

from engine.camping.campground import capacity
from engine.camping.cards import CABIN, CAMPER, PREMIUM, SEASONS, TENT, Cards, Goal, Project
from engine.camping.policies import normal
from engine.camping.policies.advisor import Advisor
from engine.camping.state import Campground
from engine.camping.view import View
from engine.game import Action

# Points for each one in season 1, set by self-play. They fade as the seasons run out.
PLACE = 2.7  # of capacity
TILE = {TENT: 3.5, CAMPER: 3.5, PREMIUM: 3.5, CABIN: 5.0}
GUEST = {TENT: 0.5, CAMPER: -0.6, PREMIUM: 2.2, CABIN: 3.6}
PROJECT = {
    Project.PICNIC: 12.0,
    Project.PETS: -10.0,
    Project.WIFI: -2.0,
    Project.APP: 15.0,
    Project.WATER: -8.0,
    Project.SOLAR: -5.0,
    Project.STAFF: -10.0,
}
MIDGAME_TILE = 1.8  # on top of that, and most in the middle of the game


def correction(cards: Cards, camp: Campground, season: int) -> float:
    """What to add to the forecast of a campground in this season's winter."""
    later = (SEASONS - season) / (SEASONS - 1)
    growth = PLACE * capacity(cards, camp) + sum([TILE[tile.kind] for tile in camp.tiles])
    growth += sum([points * camp.bag[guest] for guest, points in GUEST.items()])
    growth += 4 * (1 - later) * MIDGAME_TILE * len(camp.tiles)
    projects = sum([PROJECT.get(project, 0) for project in camp.completed])
    return later * growth + projects * (SEASONS + 1 - season) / SEASONS


class Expert(Advisor):
    doubt = 2.0

    def worth(self, camp: Campground) -> float:
        return super().worth(camp) + correction(self.cards, camp, self.season)

    def bonus(self, card: int) -> float:
        # It grows so fast that holding back on tiles costs about as much as the card brings.
        few_tiles = self.cards.bonuses[card].goal is Goal.FEW_TILES
        return super().bonus(card) * ((self.season - 1) / (SEASONS - 1) if few_tiles else 1)


def choose(view: View, legal: Sequence[Action]) -> Action:
    return normal.choose(view, legal, Expert)
