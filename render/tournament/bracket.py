"""A knockout, three columns to a page. A round too tall for one column takes several."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from render import presenter
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture
from render.kit.words import lines, short
from render.presenter import Scene
from render.text import _
from render.tournament.pages import Page, paged
from render.tournament.ranking import ROWS, TOP, sheet, shown_name
from render.tournament.standings import Field

COLUMNS = 3
_SEAT = 44
_GAP = 16
_BETWEEN = 40

Line = tuple[tuple[int, int], tuple[int, int]]
Table = Sequence[int | None]  # entrants, best first once it is over; None is yet to be known


@dataclass(frozen=True, slots=True)
class Round:
    name: str
    tables: Sequence[Table]
    through: Collection[int] = ()


def bracket_page(rounds: Sequence[Round], to_come: Sequence[Round], number: int) -> Page[Round]:
    """A page of columns. The first has the latest rounds, and any `to_come` that fit."""
    columns = [column for each in _aligned(rounds) for column in _columns(each)]
    columns += [column for each in to_come for column in _columns(each)][
        : max(0, COLUMNS - len(columns))
    ]
    page = paged(columns[::-1], COLUMNS, number)
    return page._replace(items=page.items[::-1])


def _aligned(rounds: Sequence[Round]) -> list[Round]:
    """The rounds, with each one's tables in the order of the tables that they lead to."""
    aligned = list(rounds[-1:])
    for earlier in reversed(rounds[:-1]):
        later = {entrant: n for n, table in enumerate(aligned[0].tables) for entrant in table}
        destinations = [sorted(later[e] for e in table if e in later) for table in earlier.tables]
        order = sorted(range(len(destinations)), key=destinations.__getitem__)
        aligned.insert(0, replace(earlier, tables=[earlier.tables[n] for n in order]))
    return aligned


def _columns(whole: Round) -> list[Round]:
    each = ROWS // max(map(len, whole.tables))
    starts = range(0, len(whole.tables), each)
    return [Round(whole.name, whole.tables[n : n + each], whole.through) for n in starts]


def bracket_scene(field: Field, page: Page[Round]) -> Scene:
    def said(column: Round, table: Table) -> str:
        names = [(e in column.through, short(field.names[e])) for e in table if e is not None]
        return ", ".join(f"**{name}** ✓" if through else name for through, name in names)

    parts = [
        lines(f"**{column.name}**", *[f"- {said(column, table)}" for table in column.tables])
        for column in page.items
        if column.tables[0][0] is not None
    ]
    picture = presenter.Picture(
        _("The rounds above, as a bracket."), lambda: bracket_picture(field, page).png()
    )
    return Scene(lines("### " + page.titled(_("Bracket")), *parts), [picture])


def bracket_picture(field: Field, page: Page[Round]) -> Picture:
    height = max(sum(_SEAT * len(t) + 8 + _GAP for t in column.tables) for column in page.items)
    canvas = sheet(field.title, page.titled(_("Bracket")), 56 + height + 12)
    lanes = Box(16, TOP + 56, WIDTH - 32, height).grid(len(page.items), gap=_BETWEEN)
    boxes = [
        _spread(column, lane._replace(h=height))
        for column, lane in zip(page.items, lanes, strict=True)
    ]
    homes = [
        {entrant: box for table, box in zip(column.tables, own, strict=True) for entrant in table}
        for column, own in zip(page.items, boxes, strict=True)
    ]
    for before, after in pairwise(homes):
        links = {(before[e], after[e]) for e in before if e in after and e is not None}
        for line in connectors(links):
            canvas.line(line, ink.BARK)
    for column, lane, own in zip(page.items, lanes, boxes, strict=True):
        canvas.text(column.name, Box(lane.x, TOP + 10, lane.w, 40), 32, ink.BARK, "centre", True)
        for table, box in zip(column.tables, own, strict=True):
            _table(canvas, field, table, column.through, box)
    return canvas


def connectors(links: Collection[tuple[Box, Box]]) -> list[Line]:
    """Lines from tables to the next column's. Any that would cross share one upright instead.

    Rounds are reseeded and two can go on from a table, so no order of tables avoids that.
    """
    groups: list[list[tuple[Box, Box]]] = []
    reach = -1
    for one, other in sorted(links, key=lambda link: min(link[0].cy, link[1].cy)):
        if min(one.cy, other.cy) > reach:
            groups.append([])
        groups[-1].append((one, other))
        reach = max(reach, one.cy, other.cy)
    found: set[Line] = set()
    for group in groups:
        x, heights = group[0][0].right + _BETWEEN // 2, [box.cy for link in group for box in link]
        found.add(((x, min(heights)), (x, max(heights))))
        for one, other in group:
            found |= {((one.right, one.cy), (x, one.cy)), ((x, other.cy), (other.x, other.cy))}
    return sorted(line for line in found if line[0] != line[1])


def _spread(column: Round, lane: Box) -> list[Box]:
    heights = [_SEAT * len(table) + 8 for table in column.tables]
    air = (lane.h - sum(heights)) // len(heights)
    return [
        Box(lane.x, lane.y + air // 2 + n * air + sum(heights[:n]), lane.w, height)
        for n, height in enumerate(heights)
    ]


def _table(canvas: Canvas, field: Field, table: Table, through: Collection[int], box: Box) -> None:
    canvas.panel(box, ink.CREAM, 12, ink.BARK, 3)
    for n, entrant in enumerate(table):
        seat = Box(box.x + 5, box.y + 5 + n * _SEAT, box.w - 10, _SEAT - 2)
        if entrant is None:
            canvas.panel(seat.inset(12, 17), ink.SAND)
            continue
        on = entrant in through
        if on:
            canvas.panel(seat, ink.PINE, 8)
            canvas.icon("check-bold", seat.right - 18, seat.cy, 30, ink.GOLD)
        name = Box(seat.x + 6, seat.y + 2, seat.w - (40 if on else 10), seat.h - 4)
        canvas.text(shown_name(field.names[entrant]), name, 32, ink.CREAM if on else ink.INK)
