"""What a pack of tokens is worth in points, given the Parks that it could go towards."""

from dataclasses import dataclass
from functools import lru_cache
from operator import mul, sub

from engine.parks import prices
from engine.parks.cards import RESOURCES, SUN, TOKENS, WATER, Cards, Counts, Token, Tokens, tally
from engine.parks.gear import StandIns
from engine.parks.policies.weights import Weights
from engine.parks.state import TOKEN_LIMIT

COMFORTABLE = TOKEN_LIMIT - 4  # leaves room for what one stop may give


@dataclass(frozen=True, slots=True, eq=False)
class Plan:
    """The Parks that a player has in mind. `plan` shares them, so identity is a quick key."""

    weights: Weights
    parks: tuple[tuple[Tokens, float], ...]  # a price, and the profit on it
    stand_ins: StandIns
    visits: int
    loose: tuple[float, ...]  # by kind of token
    reach: float


@lru_cache(maxsize=256)
def plan(
    cards: Cards,
    weights: Weights,
    discount: Tokens,
    stand_ins: StandIns,
    visits: int,
    time: float,
    parks: tuple[int | None, ...],
) -> Plan:
    """`time` falls from 1 to 0 over the last season, and takes the worth of spare tokens along."""
    keep, priced = weights.leftover + (1 - weights.leftover) * time**2, []
    for park in [cards.parks[park] for park in parks if park is not None]:
        price = prices.less(park.icons, discount)
        priced.append((price, park.points - keep * weights.loose(price)))
    spare = tuple([keep * weights.tokens[token] for token in TOKENS])
    return Plan(weights, tuple(priced), stand_ins, visits, spare, weights.reach * time**0.5)


@lru_cache(maxsize=2048)
def worth(plan: Plan, pack: Counts) -> float:
    """The tokens themselves, the most promising Park, and the next from what that leaves."""
    weights = plan.weights
    total: float = sum(map(mul, plan.loose, pack))
    total -= weights.clutter * plan.loose[0] * max(0, sum(pack) - COMFORTABLE)
    saved_for = None
    for share in (weights.park, weights.park**2)[: plan.visits]:
        best, chosen, left = 0.0, None, pack
        for park in plan.parks:
            if park is not saved_for:
                rest, land, weather = _towards(park[0], pack, plan.stand_ins)
                lacking = land + weather * weights.weather / weights.land
                if (hope := park[1] * plan.reach**lacking) > best:
                    best, chosen, left = hope, park, rest
        total, saved_for, pack = total + share * best, chosen, left
    return total


def change(plan: Plan, pack: Counts, gained: Tokens = (), spent: Tokens = ()) -> float:
    return worth(plan, after(pack, gained, spent)) - worth(plan, pack)


@lru_cache(maxsize=2048)
def after(pack: Counts, gained: Tokens = (), spent: Tokens = ()) -> Counts:
    return tuple([n + gained.count(t) - spent.count(t) for t, n in zip(TOKENS, pack, strict=True)])


@lru_cache(maxsize=2048)
def margins(plan: Plan, pack: Counts) -> tuple[dict[Token, float], float]:
    """What one more of each kind would add, and what the most expendable token would cost."""
    wants = {token: change(plan, pack, (token,)) for token in TOKENS}
    held = [token for token, count in zip(RESOURCES, pack, strict=False) if count]
    return wants, min(
        [-change(plan, pack, (), (token,)) for token in held], default=plan.weights.land
    )


@lru_cache(maxsize=4096)
def _towards(price: Tokens, pack: Counts, stand_ins: StandIns) -> tuple[Counts, int, int]:
    """What would be left of a pack, the Forests and Mountains that it lacks, and the weather."""
    paid, short = prices.settle(price, dict(zip(TOKENS, pack, strict=True)), stand_ins)
    weather = short.count(SUN) + short.count(WATER)
    return tuple(map(sub, pack, tally(tuple(paid)))), len(short) - weather, weather
