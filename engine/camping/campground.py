"""Expansions, improvements and capacity."""

from collections.abc import Iterator

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.cards import GUESTS, Ability, Cards, Project, Token
from engine.camping.state import Campground, Player, State, Tile
from engine.game import Event, Offer

RV_CAPACITY = 3
SOLAR_EXPANSION = 10
SOLAR_IMPROVEMENT = 5

_EXPAND = [act.Expand(kind) for kind in GUESTS]
_IMPROVE = {old: [act.Improve(old, new) for new in GUESTS if new != old] for old in GUESTS}
_EXTRA_CAPACITY = act.ExtraCapacity()


def from_amenities(cards: Cards, camp: Campground, ability: Ability) -> int:
    return sum([a.amount for card in camp.built if (a := cards.amenities[card]).ability is ability])


def capacity(cards: Cards, camp: Campground) -> int:
    return (
        cards.start.capacity
        + len(camp.expansions)
        + len(camp.improvements)
        + camp.extra_capacity
        + len(camp.small_projects)
        + RV_CAPACITY * (Project.RV in camp.completed)
        + from_amenities(cards, camp, Ability.CAPACITY)
    )


def _cheapest_open(prices: tuple[int, ...], bought: int, discount: int = 0) -> int | None:
    return max(0, prices[bought] - discount) if bought < len(prices) else None


def expansion_price(cards: Cards, camp: Campground, kind: Token) -> int | None:
    discount = SOLAR_EXPANSION * (Project.SOLAR in camp.completed)
    return _cheapest_open(cards.expansions[kind], camp.expansions.count(kind), discount)


def improvement_price(cards: Cards, camp: Campground, kind: Token) -> int | None:
    discount = SOLAR_IMPROVEMENT * (Project.SOLAR in camp.completed)
    return _cheapest_open(cards.improvements[kind], camp.improvements.count(kind), discount)


def extra_capacity_price(cards: Cards, camp: Campground) -> int | None:
    return _cheapest_open(cards.extra_capacity, camp.extra_capacity)


def offers(cards: Cards, camp: Campground) -> list[Offer]:
    money = camp.money
    found: list[Offer] = [
        (action, act.afford(expansion_price(cards, camp, action.tile), money)) for action in _EXPAND
    ]
    if camp.tiles:
        to = {kind: act.afford(improvement_price(cards, camp, kind), money) for kind in GUESTS}
        improvable = {tile.kind for tile in camp.tiles if not tile.new}
        for old in dict.fromkeys([tile.kind for tile in camp.tiles]):
            too_new = None if old in improvable else act.TileTooNew()
            found += [(action, too_new or to[action.new]) for action in _IMPROVE[old]]
    found.append((_EXTRA_CAPACITY, act.afford(extra_capacity_price(cards, camp), money)))
    return found


def pay(camp: Campground, price: int | None) -> int:
    assert price is not None, "a sold-out space is never offered"
    camp.money -= price
    return price


def expand(state: State, player: Player, action: act.Expand) -> Iterator[Event]:
    camp = player.camp
    price = pay(camp, expansion_price(state.cards, camp, action.tile))
    camp.expansions.append(action.tile)
    camp.tiles.append(Tile(action.tile, new=True))
    yield ev.Expanded(player.seat, action.tile, price)


def improve(state: State, player: Player, action: act.Improve) -> Iterator[Event]:
    camp = player.camp
    price = pay(camp, improvement_price(state.cards, camp, action.new))
    camp.improvements.append(action.new)
    camp.tiles[camp.tiles.index(Tile(action.old))] = Tile(action.new, new=True)
    yield ev.Improved(player.seat, action.old, action.new, price)


def buy_extra_capacity(state: State, player: Player, _: act.ExtraCapacity) -> Iterator[Event]:
    price = pay(player.camp, extra_capacity_price(state.cards, player.camp))
    player.camp.extra_capacity += 1
    yield ev.CapacityBought(player.seat, price)
