"""What a click has just changed on its player's campground, for the picture to pick out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.camping import events as ev
from engine.camping.actions import Spot
from engine.camping.cards import ANIMAL
from engine.camping.state import SITES, Player, Tile
from engine.game import Event


class Changes(NamedTuple):
    tiles: frozenset[int] = frozenset()  # bought or improved
    sites: frozenset[tuple[int, int]] = frozenset()  # newly taken, by tile and site
    overflow: bool = False


def changes(me: Player, news: Sequence[Event]) -> Changes:
    tiles, bought = me.camp.tiles, set[int]()
    placed: Counter[tuple[int | Spot, bool]] = Counter()
    for event in news:
        match event:
            case ev.PhasePassed():
                bought.clear()
                placed.clear()
            case ev.Expanded(me.seat):
                bought.add(len(tiles) - 1)
            case ev.Improved(me.seat, _, kind) if Tile(kind, new=True) in tiles:
                bought.add(tiles.index(Tile(kind, new=True)))
            case ev.Placed(me.seat, token, where):
                placed[where, token is ANIMAL] += 1
    sites = [
        (n, site)
        for n, tile in enumerate(tiles)
        for site in (
            *range(len(tile.guests) - placed[n, False], len(tile.guests)),
            *range(SITES - placed[n, True], SITES),
        )
    ]
    return Changes(frozenset(bought), frozenset(sites), placed[Spot.OVERFLOW, False] > 0)
