"""A regular's summer: where each token goes, and when to stop drawing."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.actions import Spot
from engine.camping.campground import capacity
from engine.camping.cards import AMENITY, ANIMAL, CABIN, GUESTS, MAINTENANCE, PROJECT, TENT, Token
from engine.camping.maintenance import flip_at_stake
from engine.camping.policies import rates, repairs
from engine.camping.policies.odds import at_least, guests_in
from engine.camping.policies.weights import ORDERS, Weights
from engine.camping.scoring import ANIMAL_POINTS, CORRECT_TILE, pays, rent
from engine.camping.state import SITES, Campground, Step, Tile
from engine.camping.view import View
from engine.game import Action


def choose(view: View, legal: Sequence[Action], weights: Weights = ORDERS) -> Action:
    assert view.me
    camp, step = view.me.camp, view.me.step
    if step is Step.PLACE:
        places = [action for action in legal if isinstance(action, act.Place)]
        return max(places, key=lambda place: merit(view, camp, place.where, weights))
    if step is Step.DIE:
        return repairs.verdict(view.cards, camp, legal)
    return repairs.choose(view, legal, weights) or go_on(camp, legal)


def go_on(camp: Campground, legal: Sequence[Action]) -> Action:
    """With no site open, draws only while the bag holds more good than harm."""
    if act.Done() in legal and camp.bag[PROJECT] + camp.bag[AMENITY] <= camp.bag[MAINTENANCE] / 2:
        return act.Done()
    return act.Roll() if act.Roll() in legal else act.Draw()


def merit(view: View, camp: Campground, where: int | Spot, weights: Weights) -> float:
    """What putting the drawn token there gains, in points."""
    token, point = camp.drawn, rates.point(weights, view)
    assert token
    if where is Spot.BAG:
        threat = token is MAINTENANCE and flip_at_stake(view.cards, camp)
        redraw = weights.put_back * max(0, _paying(view, weights, camp, TENT))
        return redraw if token in GUESTS or threat else -1
    if isinstance(where, Spot):
        return 0
    tile = camp.tiles[where]
    if token is tile.kind:
        # Of its own tiles, the one that is nearest to being filled correctly.
        filling = _unspoiled(tile) * CORRECT_TILE * (len(tile.guests) + 1) / (2 * SITES)
        return _paying(view, weights, camp, token) + point * filling
    if token is ANIMAL:
        worth = point * ANIMAL_POINTS
    else:
        worth = _paying(view, weights, camp, token) if pays(token, tile.kind) else point
    return worth - _crowding(view, weights, camp, tile, token)


def _paying(view: View, weights: Weights, camp: Campground, guest: Token) -> float:
    """What a guest brings on a site where it pays, in points."""
    points = rates.point(weights, view) * (1 + (guest is CABIN))
    return points + rates.money(weights, view.season) * rent(view.cards, camp, guest)


def _unspoiled(tile: Tile) -> bool:
    return not tile.animals and tile.guests.count(tile.kind) == len(tile.guests)


def _crowding(view: View, weights: Weights, camp: Campground, tile: Tile, stranger: Token) -> float:
    """What a stranger on this tile is likely to cost the guests that it was bought for."""
    draws = capacity(view.cards, camp) - camp.seated - (stranger is not ANIMAL)
    odds = camp.bag[tile.kind], guests_in(camp), draws
    alike = [other for other in camp.tiles if other.kind is tile.kind]
    sites = sum([other.open_sites for other in alike])
    taken = 1 if stranger is not ANIMAL else 0 if tile.animals else SITES - 1
    turned_away = sum([at_least(sites - n, *odds) for n in range(taken)])
    cost = turned_away * max(0, _paying(view, weights, camp, tile.kind))
    if _unspoiled(tile):
        filled_first = [t for t in alike if _unspoiled(t) and t.open_sites <= tile.open_sites]
        filled = at_least(sum([t.open_sites for t in filled_first]), *odds)
        cost += rates.point(weights, view) * CORRECT_TILE * filled
    return cost
