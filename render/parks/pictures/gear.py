"""Gear and Canteen cards."""

from collections import Counter
from collections.abc import Sequence

from engine.parks.cards import SUN, WILDLIFE, Canteen, CanteenEffect, Cards, Gear
from engine.parks.state import Player
from render.kit import palette as ink
from render.kit.lettering import printable
from render.parks import terms
from render.parks.pictures.figures import CANTEEN, GEAR, RESERVED, SWAP, Glyph
from render.parks.pictures.rows import INNER, Cell, Row, capped, kept_row, row, snug
from render.text import _


def for_sale(priced: Sequence[tuple[Gear, int]], named: bool = False) -> list[Row]:
    return [_for_sale(card, cost, named) for card, cost in priced]


@kept_row
def _for_sale(card: Gear, cost: int, named: bool) -> Row:
    name = f"{printable(terms.name(card), _('Gear'))} · " if named else ""
    return row([Cell((GEAR,), name + terms.gear(card)), Cell((str(cost), SUN), "", 76)], ink.ICE)


def owned(cards: Cards, gear: Sequence[int], fill: ink.Colour = ink.ICE) -> list[Row]:
    rows = [
        row([Cell((GEAR, f"{n}×") if n > 1 else (GEAR,), terms.gear(cards.gear[each]))], fill)
        for each, n in sorted(Counter(gear).items())
    ]
    return capped(rows, 8)


def reward(card: Canteen) -> tuple[Glyph, ...]:
    choices: dict[CanteenEffect, tuple[Glyph, ...]] = {
        CanteenEffect.SWAP: (SWAP, SWAP),
        CanteenEffect.WILDLIFE_OR_RESERVE: (WILDLIFE, "/", RESERVED),
    }
    return choices.get(card.effect, card.tokens)


def canteens(cards: Cards, player: Player) -> list[Row]:
    """What each empty one gives. Those used this season are grey."""
    cells = [snug(CANTEEN, *reward(cards.canteens[n])) for n in sorted(player.canteens)]
    if player.filled:
        cells.append(
            snug(*(CANTEEN._replace(colour=ink.SLATE),) * len(player.filled), fill=ink.STONE)
        )
    lines = [[snug(text=_("Canteens"), fill=ink.SAND)]]
    for cell in cells:
        if sum(each.width for each in lines[-1]) + cell.width >= INNER - 12:
            lines.append([])
        lines[-1].append(cell)
    return [row([*line, Cell()]) for line in lines]
