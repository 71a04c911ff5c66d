"""What things cost a player, and the ways to pay. The natural way always comes first."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

from engine.parks.cards import (
    FOREST,
    MOUNTAIN,
    SUN,
    TOKENS,
    WILDLIFE,
    Counts,
    SeasonEffect,
    Site,
    Token,
    Tokens,
    purse_of,
    tally,
)
from engine.parks.gear import StandIns, kit
from engine.parks.state import Player, Table

PHOTO_PRICE = 2
CAMERA_PRICE = 1
BIG_TABLE = 4  # players; it brings the Waterfall and a second early buyer

_PARK_DISCOUNT, _GEAR_DISCOUNT = SeasonEffect.PARK_DISCOUNT, SeasonEffect.GEAR_DISCOUNT
_TRAIL_END = Site.TRAIL_END


def park_discount(table: Table, player: Player) -> Tokens:
    discount, season = kit(table.cards, player.gear).park_discount, table.season_card
    return (*discount, season.token) if season.effect is _PARK_DISCOUNT else discount


def park_price(table: Table, player: Player, park: int) -> Tokens:
    return less(table.cards.parks[park].icons, park_discount(table, player))


def park_token(table: Table, park: int) -> Token | None:
    """What lies on a Park in a Season of Rain or Splendor."""
    return table.park_tokens[table.park_row.index(park)] if park in table.park_row else None


def park_purse(table: Table, player: Player, park: int) -> dict[Token, int]:
    """A token on a Park may help to pay for it."""
    return player.pack_with(park_token(table, park))


def early_buyer(table: Table) -> bool:
    """Whether the next Gear bought at Trail End is 1 cheaper."""
    return not table.rangers and table.buyers < 1 + (len(table.players) >= BIG_TABLE)


def gear_discount(table: Table, player: Player, site: Site | None = None) -> int:
    """At `site`; by default, wherever the player is now acting."""
    if site is None and table.turn.seat == player.seat:
        site = table.turn.site
    return (
        kit(table.cards, player.gear).gear_discount
        + (table.season_card.effect is _GEAR_DISCOUNT)
        + (site is _TRAIL_END and early_buyer(table))
    )


def gear_price(table: Table, player: Player, gear: int, site: Site | None = None) -> Tokens:
    return (SUN,) * (table.cards.gear[gear].cost - gear_discount(table, player, site))


def photo_price(table: Table, player: Player) -> int:
    return CAMERA_PRICE if table.camera == player.seat else PHOTO_PRICE


def less(tokens: Tokens, others: Tokens) -> Tokens:
    """Each of `others` cancels one of its kind, if there is one."""
    if not others:
        return tokens
    rest = list(tokens)
    for token in others:
        if token in rest:
            rest.remove(token)
    return tuple(rest)


def settle(
    price: Tokens, purse: dict[Token, int], stand_ins: StandIns = ()
) -> tuple[list[Token], list[Token]]:
    """The natural payment, and what it falls short by: own kind, then stand-ins, then Wildlife."""
    left, paid, short = purse.copy(), [], []
    for icon in price:
        if left[icon]:
            left[icon] -= 1
            paid.append(icon)
        else:
            short.append(icon)
    if short:
        for token, icon in stand_ins:
            while left[token] and icon in short:
                left[token] -= 1
                short.remove(icon)
                paid.append(token)
        if wild := left[WILDLIFE]:
            paid += [WILDLIFE] * min(wild, len(short))
            del short[:wild]
    return paid, short


def ways_to_pay(
    price: Tokens, purse: dict[Token, int], stand_ins: StandIns = ()
) -> tuple[Tokens, ...]:
    paid, short = settle(price, purse, stand_ins)
    if short:
        return ()
    natural = tuple(sorted(paid))  # the kinds' names happen to sort in their usual order
    if not (purse[WILDLIFE] or stand_ins):
        return (natural,)
    return (natural, *[way for way in _held(purse, _every_way(price, stand_ins)) if way != natural])


def ways_to_pay_any(count: int, purse: dict[Token, int]) -> tuple[Tokens, ...]:
    """For a Photo. The natural way spends the commonest of Sun and Water, and Wildlife last."""
    return _handfuls(count, *purse.values())


@lru_cache(maxsize=2048)
def _handfuls(count: int, *held: int) -> tuple[Tokens, ...]:
    purse = purse_of(held)
    ways = _held(purse, _every_handful(count))
    return tuple(sorted(ways, key=lambda way: _payment_order(purse, way)))


def _payment_order(purse: dict[Token, int], way: Tokens) -> tuple[int, int, int]:
    spare = purse[way[0]] + purse[way[-1]] - way.count(way[0])
    return way.count(WILDLIFE), way.count(FOREST) + way.count(MOUNTAIN), -spare


@lru_cache(maxsize=1024)
def _every_way(price: Tokens, stand_ins: StandIns) -> dict[Tokens, Counts]:
    ways: set[Tokens] = {()}
    for icon in price:
        payers = [icon, WILDLIFE, *[token for token, paid_for in stand_ins if paid_for is icon]]
        ways = {tuple(sorted((*way, token))) for way in ways for token in payers}
    return {way: tally(way) for way in sorted(ways, key=lambda way: (way.count(WILDLIFE), way))}


@cache
def _every_handful(count: int) -> dict[Tokens, Counts]:
    return {way: tally(way) for way in combinations_with_replacement(TOKENS, count)}


def _held(purse: dict[Token, int], ways: dict[Tokens, Counts]) -> list[Tokens]:
    forest, mountain, sun, water, wildlife = purse.values()
    return [
        way
        for way, (f, m, s, w, wild) in ways.items()
        if wild <= wildlife and f <= forest and m <= mountain and s <= sun and w <= water
    ]
