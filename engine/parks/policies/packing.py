"""What a pack of tokens is worth in points, given the Parks that it could go towards."""

from dataclasses import dataclass
from functools import lru_cache
from operator import mul, sub

from engine.parks import prices
from engine.parks.cards import RESOURCES, TOKENS, Cards, Counts, Token, Tokens, tally
from engine.parks.gear import StandIns
from engine.parks.state import TOKEN_LIMIT

# Rules of thumb, set by self-play.
LAND = 0.6  # a Forest or Mountain with no Park in mind
WEATHER = 0.35  # a Sun or Water
WILD = 0.65
CLUTTER = 0.17  # the share of a Forest that is lost for each token beyond a comfortable pack
COMFORTABLE = TOKEN_LIMIT - 4
FIRST_PARK = 0.75  # the share of a Park's profit that is as good as won once it can be paid for
SECOND_PARK = 0.5
REACH = 0.7  # what is left of that for each Forest or Mountain that is lacking
LEFTOVER = 0.11  # the share of its worth that a token keeps at the very end, for a Photo

LOOSE = dict(zip(TOKENS, (LAND, LAND, WEATHER, WEATHER, WILD), strict=True))


@dataclass(frozen=True, slots=True, eq=False)
class Plan:
    """The Parks that a player has in mind. `plan` shares them, so identity is a quick key."""

    parks: tuple[tuple[Tokens, float], ...]  # a price, and the profit on it
    stand_ins: StandIns
    visits: int
    loose: tuple[float, ...]  # by kind of token
    reach: float


def loose(tokens: Tokens) -> float:
    return sum([LOOSE[token] for token in tokens])


@lru_cache(maxsize=1024)
def plan(
    cards: Cards,
    discount: Tokens,
    stand_ins: StandIns,
    visits: int,
    time: float,
    parks: tuple[int | None, ...],
) -> Plan:
    """`time` falls from 1 to 0 over the last season, and takes the worth of spare tokens along."""
    keep, priced = LEFTOVER + (1 - LEFTOVER) * time**2, []
    for park in [cards.parks[park] for park in parks if park is not None]:
        price = prices.less(park.icons, discount)
        priced.append((price, park.points - keep * loose(price)))
    spare = tuple([keep * LOOSE[token] for token in TOKENS])
    return Plan(tuple(priced), stand_ins, visits, spare, REACH * time**0.5)


@lru_cache(maxsize=8192)
def worth(plan: Plan, pack: Counts) -> float:
    """The tokens themselves, the most promising Park, and the next from what that leaves."""
    total: float = sum(map(mul, plan.loose, pack))
    total -= CLUTTER * plan.loose[0] * max(0, sum(pack) - COMFORTABLE)
    saved_for = None
    for share in (FIRST_PARK, SECOND_PARK)[: plan.visits]:
        best, chosen, left = 0.0, None, pack
        for park in plan.parks:
            if park is not saved_for:
                rest, lacking = _towards(park[0], pack, plan.stand_ins)
                if (hope := park[1] * plan.reach**lacking) > best:
                    best, chosen, left = hope, park, rest
        total, saved_for, pack = total + share * best, chosen, left
    return total


def change(plan: Plan, pack: Counts, gained: Tokens = (), spent: Tokens = ()) -> float:
    return worth(plan, after(pack, gained, spent)) - worth(plan, pack)


@lru_cache(maxsize=8192)
def after(pack: Counts, gained: Tokens = (), spent: Tokens = ()) -> Counts:
    return tuple([n + gained.count(t) - spent.count(t) for t, n in zip(TOKENS, pack, strict=True)])


@lru_cache(maxsize=2048)
def margins(plan: Plan, pack: Counts) -> tuple[dict[Token, float], float]:
    """What one more of each kind would add, and what the most expendable token would cost."""
    wants = {token: change(plan, pack, (token,)) for token in TOKENS}
    held = [token for token, count in zip(RESOURCES, pack, strict=False) if count]
    return wants, min([-change(plan, pack, (), (token,)) for token in held], default=LAND)


@lru_cache(maxsize=16384)
def _towards(price: Tokens, pack: Counts, stand_ins: StandIns) -> tuple[Counts, float]:
    """What would be left of a pack, and how much it lacks, counted in Forests."""
    paid, short = prices.settle(price, dict(zip(TOKENS, pack, strict=True)), stand_ins)
    return tuple(map(sub, pack, tally(tuple(paid)))), loose(tuple(short)) / LAND
