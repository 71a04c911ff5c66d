"""A regular's summer: where each token goes, and when to stop drawing."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.actions import Spot
from engine.camping.campground import capacity
from engine.camping.cards import AMENITY, ANIMAL, CABIN, GUESTS, MAINTENANCE, PROJECT, Token
from engine.camping.policies import repairs
from engine.camping.policies.odds import at_least, guests_in
from engine.camping.scoring import ANIMAL_POINTS, CORRECT_TILE, pays, rent
from engine.camping.state import SITES, Campground, Step, Tile
from engine.camping.view import View
from engine.game import Action

PUT_BACK = 1.2  # a guest who would bring fewer points than this goes back, if Pet Friendly allows
NEARLY_FULL = 2  # with no more capacity left than this, Pet Friendly is spent on Maintenance


def choose(view: View, legal: Sequence[Action]) -> Action:
    assert view.me
    camp, step = view.me.camp, view.me.step
    if step is Step.PLACE:
        places = [action for action in legal if isinstance(action, act.Place)]
        return max(places, key=lambda place: merit(view, camp, place.where))
    if step is Step.DIE:
        return repairs.verdict(view.cards, camp, legal)
    return repairs.choose(view, legal) or go_on(camp, legal)


def go_on(camp: Campground, legal: Sequence[Action]) -> Action:
    """With no site open, draws only while the bag holds more good than harm."""
    if act.Done() in legal and camp.bag[PROJECT] + camp.bag[AMENITY] <= camp.bag[MAINTENANCE] / 2:
        return act.Done()
    return act.Roll() if act.Roll() in legal else act.Draw()


def merit(view: View, camp: Campground, where: int | Spot) -> float:
    token = camp.drawn
    assert token
    if where is Spot.BAG:
        nearly_full = capacity(view.cards, camp) - camp.seated <= NEARLY_FULL
        return PUT_BACK if token in GUESTS or (token is MAINTENANCE and nearly_full) else -1
    if isinstance(where, Spot):
        return 0
    tile = camp.tiles[where]
    if token is tile.kind:
        return _paying(view, camp, token) + _unspoiled(tile) + len(tile.guests) / SITES
    if token is ANIMAL:
        return ANIMAL_POINTS - _crowding(view, camp, tile, token)
    worth = _paying(view, camp, token) if pays(token, tile.kind) else 1
    return worth - _crowding(view, camp, tile, token)


def _paying(view: View, camp: Campground, guest: Token) -> float:
    """What a guest brings on a site where it pays, in points."""
    return 1 + (guest is CABIN) + repairs.MONEY[view.season] * rent(view.cards, camp, guest)


def _unspoiled(tile: Tile) -> bool:
    return not tile.animals and tile.guests.count(tile.kind) == len(tile.guests)


def _crowding(view: View, camp: Campground, tile: Tile, stranger: Token) -> float:
    """What a stranger on this tile is likely to cost the guests that it was bought for."""
    draws = capacity(view.cards, camp) - camp.seated - (stranger is not ANIMAL)
    odds = camp.bag[tile.kind], guests_in(camp), draws
    alike = [other for other in camp.tiles if other.kind is tile.kind]
    sites = sum([other.open_sites for other in alike])
    taken = 1 if stranger is not ANIMAL else 0 if tile.animals else SITES - 1
    turned_away = sum([at_least(sites - n, *odds) for n in range(taken)])
    cost = turned_away * _paying(view, camp, tile.kind)
    if _unspoiled(tile):
        filled_first = [t for t in alike if _unspoiled(t) and t.open_sites <= tile.open_sites]
        cost += CORRECT_TILE * at_least(sum([t.open_sites for t in filled_first]), *odds)
    return cost
