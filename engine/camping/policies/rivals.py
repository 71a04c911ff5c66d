"""Whether rivals who have ended an early summer gave up points for the sake of Fundraising."""

from engine.camping.bag import tiles_for
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL
from engine.camping.state import Sitting, Step
from engine.camping.view import View

EARLY_SEASONS = 3  # in which a point can cost more in Fundraising than it is worth


def early_summer(season: int, sitting: int) -> bool:
    return sitting == Sitting.SUMMER and season <= EARLY_SEASONS


def one_held_back(view: View) -> bool:
    """One turned away a guest who would have paid, or seated under half of what this seat can."""
    assert view.me
    return any(
        any(tile.open_sites and tile.kind in camp.overflow for tile in camp.tiles)
        or 2 * sum([len(tile.guests) for tile in camp.tiles]) < capacity(view.cards, view.me.camp)
        for camp in [seat.camp for seat in view.seats if seat.step is Step.DONE]
    )


def all_passed_up_points(view: View) -> bool:
    """Each set an Animal aside, or turned away a guest for whom a site stayed open."""
    passed = [
        ANIMAL in camp.aside or any(tiles_for(view.cards, camp, guest) for guest in camp.overflow)
        for camp in [seat.camp for seat in view.seats if seat.step is Step.DONE]
    ]
    return sum(passed) == len(view.seats) - 1
