"""The policy behind "Draw until I must choose".

It seats a guest on its own kind of tile, the one nearest to being filled correctly, or else on a
site that no later token could need. It stops for: a guest or Animal with a real choice of places; a
roll that would cost a flip or the tidy bonus while a re-roll or ignore is left; the first
Maintenance token that could cause a flip while Pet Friendly is left; an affordable repair that
could win the tidy bonus, or save a flip and has not been declined; and the first chance to stop
drawing.
"""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.actions import Spot
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL, GUESTS, MAINTENANCE, Ability, Cards, Token
from engine.camping.maintenance import flip_at_stake, on_warning, repair_price
from engine.camping.scoring import TIDY_TRACKS, is_tidy, pays
from engine.camping.state import Campground, Step, Tile
from engine.camping.view import View
from engine.game import Action


def routine(view: View, legal: Sequence[Action]) -> Action | None:
    me = view.me
    if not (me and me.drawing_on):
        return None
    cards, camp = view.cards, me.camp
    if me.step is Step.DIE:
        return None if _does_harm(cards, camp) else act.Die(act.Verdict.ACCEPT)
    if me.step is Step.PLACE:
        if camp.drawn is MAINTENANCE and flip_at_stake(cards, camp) and not me.risked_flip:
            return None
        where = _obvious_place(cards, camp, [a.where for a in legal if isinstance(a, act.Place)])
        return None if where is None else act.Place(where)
    if _repair_matters(cards, camp, me.step, legal):
        return None
    if act.DrawUntil() not in legal:
        return act.Done()
    return None if act.Done() in legal and not me.past_full else act.DrawUntil()


def _does_harm(cards: Cards, camp: Campground) -> bool:
    assert camp.die is not None
    spoils_tidy = camp.trackers[camp.die] == 0 and camp.trackers.count(0) == TIDY_TRACKS
    return spoils_tidy or on_warning(cards, camp, camp.die)


def _repair_matters(cards: Cards, camp: Campground, step: Step, legal: Sequence[Action]) -> bool:
    """Repairs cost the same in winter, so only a flip or the tidy bonus is worth a stop."""
    tracks = {a.track for a in legal if isinstance(a, act.Repair) and a.track is not None}
    more_rolls = step is Step.ROLL or camp.bag[MAINTENANCE] > 0
    if more_rolls and any(_newly_at_risk(cards, camp, track) for track in tracks):
        return True
    if step is Step.ROLL or is_tidy(camp):
        return False
    short = TIDY_TRACKS - camp.trackers.count(0)
    prices = sorted(repair_price(cards, camp, act.Repair(t, camp.trackers[t])) for t in tracks)
    return len(prices) >= short and sum(prices[:short]) <= camp.money


def _newly_at_risk(cards: Cards, camp: Campground, track: int) -> bool:
    """Any other tracker on its last space was left there in winter, or at an earlier stop.

    Since then its risk has only fallen, and no money has come in but an Amenity's.
    """
    built = camp.played.card if camp.played and camp.rolls == 1 else None
    richer = built is not None and cards.amenities[built].ability is Ability.CASH
    return (track == camp.die or richer) and on_warning(cards, camp, track)


def _obvious_place(cards: Cards, camp: Campground, places: list[int | Spot]) -> int | Spot | None:
    token = camp.drawn
    assert token
    tiles = {where: camp.tiles[where] for where in places if not isinstance(where, Spot)}
    if token is ANIMAL:
        return None if tiles else Spot.ASIDE
    if token not in GUESTS:
        return Spot.ASIDE
    fitting = [where for where, tile in tiles.items() if tile.kind is token]
    to_come = capacity(cards, camp) - camp.seated - 1
    if not (fitting or Spot.BAG in places or (to_come and camp.bag[ANIMAL])):
        # Too few guests are to come to fill such a tile correctly, or to miss the site.
        fitting = [where for where, tile in tiles.items() if tile.open_sites > to_come]
    return max(fitting, key=lambda where: _fit(token, tiles[where]), default=None)


def _fit(guest: Token, tile: Tile) -> tuple[bool, bool, bool, int]:
    unspoiled = not tile.animals and all(other is tile.kind for other in tile.guests)
    return tile.kind is guest, pays(guest, tile.kind), unspoiled, len(tile.guests)
