"""Year cards: as dealt, and with the owner's progress."""

from engine.parks.cards import Goal, Year
from engine.parks.scoring import Progress
from render.kit import palette as ink
from render.kit.lettering import printable
from render.parks import terms
from render.parks.pictures.figures import PHOTO, TICK, Glyph, Icon, Points
from render.parks.pictures.rows import Cell, Row, kept_row, row, snug
from render.text import _

_YEAR = Icon("target", ink.PLUM)


def card(year: Year) -> list[Row]:
    kind = (year.token,) if year.goal in (Goal.PARKS_WITH, Goal.ICONS) else ()
    return [
        row([Cell(text=printable(terms.name(year), _("Year card")))], ink.PLUM),
        row([Cell((_YEAR, *kind), terms.goal(year))], ink.LILAC),
        *[
            row([Cell(text=terms.tier(year, tier)), snug(Points(tier.points))])
            for tier in year.tiers
        ],
    ]


@kept_row
def progress(year: Year, so_far: Progress) -> Row:
    """The points earned so far, on green, and the way to the next tier."""
    cells = [Cell((_YEAR,), terms.goal(year))]
    if so_far.points:
        cells.append(snug(Points(so_far.points), TICK, fill=ink.MEADOW))
    if tier := so_far.next_tier:
        counts: list[Glyph] = [f"{so_far.count}/{tier.count}"]
        counts += [PHOTO, f"{so_far.photos}/{tier.photos}"] if tier.photos else []
        cells += [snug(*counts), snug(Points(tier.points))]
    return row(cells, ink.LILAC)
