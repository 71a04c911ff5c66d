"""Phases 4 and 5 as one sitting: two rolls, then drawing from the Guest Bag."""

from collections.abc import Iterator
from functools import cache
from math import inf

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping import maintenance
from engine.camping.actions import Spot
from engine.camping.campground import capacity
from engine.camping.cards import (
    ANIMAL,
    CABIN,
    CAMPER,
    GUESTS,
    MAINTENANCE,
    PREMIUM,
    TENT,
    Cards,
    Project,
    Token,
)
from engine.camping.state import Campground, Player, State, Step
from engine.chance import Chance
from engine.game import Event, Offer

FITS = {
    TENT: (TENT, CAMPER, PREMIUM),
    CAMPER: (CAMPER, PREMIUM),
    PREMIUM: (PREMIUM,),
    CABIN: (CABIN,),
}
_ROLLING: list[Offer] = [(act.DrawUntil(), None), (act.Roll(), None)]
_DRAWING: list[Offer] = [(act.DrawUntil(), None), (act.Draw(), None)]
_place = cache(act.Place)
_MAY_STOP: Offer = (act.Done(), None)
_MUST_DRAW: Offer = (act.Done(), act.SitesOpen())


def pick(chance: Chance, stream: str, bag: dict[Token, int]) -> Token:
    nth = chance.below(stream, sum(bag.values()))
    for token, count in bag.items():
        nth -= count
        if nth < 0:
            return token
    raise AssertionError("the counts add up to more than nth")


def no_site_open(camp: Campground) -> bool:
    return not any(tile.open_sites for tile in camp.tiles)


def offers(state: State, player: Player) -> list[Offer]:
    camp = player.camp
    if player.step is Step.ROLL:
        found = _ROLLING
    elif any(camp.bag.values()):
        found = [*_DRAWING, _MAY_STOP if no_site_open(camp) else _MUST_DRAW]
    else:
        found = [_MAY_STOP]  # the last token was Maintenance, and its roll allows repairs
    return found + (maintenance.repair_offers(state.cards, camp) if camp.die is not None else [])


def tiles_for(cards: Cards, camp: Campground, token: Token) -> list[int]:
    """The tiles that can take a token. Of tiles that are just alike, only the first."""
    tiles = camp.tiles
    if token is ANIMAL:
        most = cards.rulings.animals_per_tile or inf
        room = [n for n, t in enumerate(tiles) if len(t.guests) <= 1 and t.animals < most]
    else:
        kinds = FITS.get(token, ())
        if token is CABIN and Project.WATER in camp.completed:
            kinds += (PREMIUM,)
        room = [n for n, t in enumerate(tiles) if t.kind in kinds and t.open_sites]
    if len(room) < 2:
        return room
    alike = {(tiles[n].kind, tiles[n].animals, *sorted(tiles[n].guests)): n for n in room[::-1]}
    return sorted(alike.values())


def _places(cards: Cards, camp: Campground, token: Token) -> list[int | Spot]:
    places: list[int | Spot] = [*tiles_for(cards, camp, token)]
    places.append(Spot.OVERFLOW if token in GUESTS else Spot.ASIDE)
    uses = cards.rulings.pet_friendly_uses
    if Project.PETS in camp.completed and camp.used.count(Project.PETS) < uses:
        places.append(Spot.BAG)
    return places


def place_offers(state: State, player: Player) -> list[Offer]:
    camp = player.camp
    assert camp.drawn
    return [(_place(where), None) for where in _places(state.cards, camp, camp.drawn)]


def by_hand(state: State, player: Player, _: act.Roll | act.Draw) -> Iterator[Event]:
    player.drawing_on = False
    return _roll_or_draw(state, player)


def draw_until(state: State, player: Player, _: act.DrawUntil) -> Iterator[Event]:
    player.drawing_on = True
    player.past_full = player.step is Step.DRAW and no_site_open(player.camp)
    return _roll_or_draw(state, player)


def _roll_or_draw(state: State, player: Player) -> Iterator[Event]:
    return (maintenance.roll if player.step is Step.ROLL else _draw)(state, player)


def _draw(state: State, player: Player) -> Iterator[Event]:
    camp = player.camp
    token = pick(state.chance, f"bag {player.seat}", camp.bag)
    camp.bag[token] -= 1
    camp.drawn, camp.die, player.step = token, None, Step.PLACE
    yield ev.Drew(player.seat, token)
    places = _places(state.cards, camp, token)
    if len(places) == 1:
        yield from place(state, player, _place(places[0]))


def place(state: State, player: Player, action: act.Place) -> Iterator[Event]:
    camp, token, where = player.camp, player.camp.drawn, action.where
    assert token
    camp.drawn, player.step = None, Step.DRAW
    yield ev.Placed(player.seat, token, where)
    if where is Spot.BAG:
        camp.bag[token] += 1
        camp.used.append(Project.PETS)
        return
    if isinstance(where, Spot):
        (camp.overflow if where is Spot.OVERFLOW else camp.aside).append(token)
    elif token is ANIMAL:
        camp.tiles[where].animals += 1
    else:
        camp.tiles[where].guests.append(token)
    camp.seated += token in GUESTS
    if token is MAINTENANCE:
        player.risked_flip |= player.drawing_on and maintenance.flip_at_stake(state.cards, camp)
        yield from maintenance.roll(state, player)
    elif camp.seated == capacity(state.cards, camp) or not any(camp.bag.values()):
        yield stop(player)


def stop(player: Player) -> Event:
    player.step, player.camp.die = Step.DONE, None
    player.drawing_on = player.past_full = player.risked_flip = False
    return ev.Stopped(player.seat)
