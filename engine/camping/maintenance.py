"""The Maintenance Die and its six tracks."""

from collections.abc import Iterator
from functools import lru_cache

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.cards import Cards, Project
from engine.camping.state import Campground, Player, State, Step
from engine.camping.view import OPENING_ROLLS
from engine.game import Event, Offer

REPAIR_ALL = act.Repair()
PERKS = {act.Verdict.REROLL: Project.WIFI, act.Verdict.IGNORE: Project.STAFF}


def on_warning(cards: Cards, camp: Campground, track: int) -> bool:
    """The next roll of this track flips it."""
    last = len(cards.maintenance[track].prices)
    return camp.trackers[track] == last and track not in camp.unkempt


def flip_at_stake(cards: Cards, camp: Campground) -> bool:
    return any(on_warning(cards, camp, track) for track in range(len(camp.trackers)))


def _repairs(camp: Campground, action: act.Repair) -> list[tuple[int, int]]:
    """Each track that the action moves, and by how many spaces."""
    if action.track is not None:
        return [(action.track, action.spaces)]
    return [(t, space) for t, space in enumerate(camp.trackers) if space and t not in camp.unkempt]


def _price(cards: Cards, camp: Campground, track: int, spaces: int) -> int:
    space = camp.trackers[track]
    return sum(cards.maintenance[track].prices[space - spaces : space])


def repair_price(cards: Cards, camp: Campground, action: act.Repair) -> int:
    return sum([_price(cards, camp, track, spaces) for track, spaces in _repairs(camp, action)])


@lru_cache(maxsize=512)
def _track_repairs(track: int, prices: tuple[int, ...]) -> list[tuple[act.Repair, int]]:
    """Each repair of a tracker that has passed these prices, and its cost. The longest first."""
    return [(act.Repair(track, n), sum(prices[-n:])) for n in range(len(prices), 0, -1)]


def repair_offers(cards: Cards, camp: Campground) -> list[Offer]:
    found: list[Offer] = []
    money, total = camp.money, 0
    for track, space in enumerate(camp.trackers):
        if space and track not in camp.unkempt:
            repairs = _track_repairs(track, cards.maintenance[track].prices[:space])
            found += [(action, act.afford(price, money)) for action, price in repairs]
            total += repairs[0][1]
    if not found:
        return [(REPAIR_ALL, act.NothingToRepair())]
    return [(REPAIR_ALL, act.afford(total, money)), *found]


def repair(state: State, player: Player, action: act.Repair) -> Iterator[Event]:
    camp = player.camp
    repairs, price = _repairs(camp, action), repair_price(state.cards, camp, action)
    camp.money -= price
    for track, spaces in repairs:
        camp.trackers[track] -= spaces
    yield ev.Repaired(player.seat, tuple([track for track, _ in repairs]), price)


def _perks_left(camp: Campground) -> list[act.Verdict]:
    return [v for v, perk in PERKS.items() if perk in camp.completed and perk not in camp.used]


def die_offers(_: State, player: Player) -> list[Offer]:
    return [(act.Die(verdict), None) for verdict in (act.Verdict.ACCEPT, *_perks_left(player.camp))]


def roll(state: State, player: Player) -> Iterator[Event]:
    player.camp.rolls += 1
    return _throw(state, player)


def _throw(state: State, player: Player) -> Iterator[Event]:
    camp = player.camp
    camp.die = state.chance.below(f"die {player.seat}", len(camp.trackers))
    yield ev.Rolled(player.seat, camp.die)
    if _perks_left(camp):
        player.step = Step.DIE
    else:
        yield _wear(state, player)


def judge(state: State, player: Player, action: act.Die) -> Iterator[Event]:
    if action.verdict is act.Verdict.ACCEPT:
        yield _wear(state, player)
        return
    player.camp.used.append(PERKS[action.verdict])
    yield ev.Overruled(player.seat, action.verdict)
    if action.verdict is act.Verdict.REROLL:
        yield from _throw(state, player)
    else:
        _carry_on(player)


def _wear(state: State, player: Player) -> Event:
    camp, track = player.camp, player.camp.die
    assert track is not None
    if on_warning(state.cards, camp, track):
        camp.unkempt.append(track)
    elif track not in camp.unkempt:
        camp.trackers[track] += 1
    _carry_on(player)
    return ev.Worn(player.seat, track, camp.trackers[track], track in camp.unkempt)


def _carry_on(player: Player) -> None:
    player.step = Step.ROLL if player.camp.rolls < OPENING_ROLLS else Step.DRAW
