"""`easy`: a newcomer, who goes by what looks good now and never plans a season ahead."""

from collections.abc import Sequence
from random import Random

from engine.camping import actions as act
from engine.camping.actions import Spot, Verdict
from engine.camping.campground import capacity, expansion_price
from engine.camping.cards import ANIMAL, GUESTS, MAINTENANCE, Cards, Token
from engine.camping.maintenance import on_warning, repair_price
from engine.camping.policies.odds import guests_in
from engine.camping.state import SITES, Campground, Player
from engine.camping.view import View
from engine.game import Action

POCKET_MONEY = 0.1  # a repair is made if it costs no more than this share of the cash in hand


def choose(view: View, legal: Sequence[Action], luck: Random) -> Action:
    """The most appealing move, give or take a whim of up to 1."""
    me = view.me
    assert me
    return max(legal, key=lambda action: _appeal(view.cards, me, action) + luck.random())


def _appeal(cards: Cards, me: Player, action: Action) -> float:
    camp = me.camp
    match action:
        case act.Expand(tile):
            price = expansion_price(cards, camp, tile) or 0
            return 3 + _shortage(cards, camp, tile) / 2 - price / 50
        case act.Improve(old, new):
            return (_shortage(cards, camp, new) - _shortage(cards, camp, old)) / 2
        case act.ExtraCapacity() | act.SmallProject(number=0):
            return 2 if SITES * len(camp.tiles) > capacity(cards, camp) else -1
        case act.SmallProject():
            return 1
        case act.Work(project):
            wanted = any(cards.amenities[card].needs is project for card in me.hand)
            return 4 + wanted + 2 * bool(camp.progress.get(project))
        case act.BuyAmenity():
            return -1 if me.hand else 1
        case act.Repair(track) if track is not None and on_warning(cards, camp, track):
            return 4 if repair_price(cards, camp, action) <= POCKET_MONEY * camp.money else -1
        case act.Build(card):
            amenity = cards.amenities[card]
            return 2.5 + amenity.stars - amenity.adds.get(MAINTENANCE, 0)
        case act.Invite(guest):
            return 4 - _shortage(cards, camp, guest) / SITES
        case act.Market():
            return 1
        case act.KeepTokens(tokens):
            return len(tokens)
        case act.Die(Verdict.ACCEPT):
            return -1 if camp.trackers[camp.die or 0] else 1
        case act.Place(int(where)):
            spot = camp.tiles[where]
            if camp.drawn is ANIMAL:
                return 2 - len(spot.guests)
            return 1 + (spot.kind is camp.drawn) * (2 + len(spot.guests))
        case act.Place(Spot.BAG):
            return 0.5 if camp.drawn in GUESTS else 0
        case act.RemoveToken(token) if token in GUESTS:
            return _shortage(cards, camp, token) - SITES
        case (
            act.Repair() | act.Discard() | act.RemoveAmenity() | act.RemoveToken() | act.DrawUntil()
        ):
            return -1
    return 0


def _shortage(cards: Cards, camp: Campground, guest: Token) -> float:
    """How many more guests of a kind look likely to come than there are sites for them."""
    coming = camp.bag[guest] * min(1, (capacity(cards, camp) + 1) / max(1, guests_in(camp)))
    return coming - SITES * sum(tile.kind is guest for tile in camp.tiles)
