"""The lead over a whole game, from its running scores."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, floor
from typing import TypeAlias

from render import presenter
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture
from render.kit.palette import SEATS
from render.kit.words import short
from render.text import _, ngettext, pgettext

History: TypeAlias = Sequence[Sequence[int]]  # every seat's score, at each moment from the start

_TOP = 124
_PLOT = Box(108, _TOP + 40, 590, 380)
_RIBBON = Box(_PLOT.x, _PLOT.bottom + 36, _PLOT.w, 56)
_TAG = 52
_BADGE = 44
_MOST_POINTS = 48  # shared among the lines; more would tangle them
_MARKERS = 3  # on each line, which the ends alone would tell apart only by colour
_MOST_NAMED = 5


def _changes(history: History) -> list[tuple[int, ...]]:
    return [scores for scores, _run in groupby(map(tuple, history))]


def _spaced(moments: History, most: int) -> History:
    """The first, the last, and others evenly between."""
    gaps = min(most, len(moments)) - 1
    return [moments[round(n * (len(moments) - 1) / max(1, gaps))] for n in range(gaps + 1)]


def _leader(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def lead_chart(history: History, names: Sequence[str]) -> presenter.Picture:
    return presenter.Picture(_story(history, names), lambda: lead(history, names).png())


def _story(history: History, names: Sequence[str]) -> str:
    if len(names) == 1:
        some = [str(score) for (score,) in _spaced(_changes(history), 10)]
        return _("A chart of the score over the game: {scores}.", scores=", ".join(some))
    sole = (seat for seat in map(_leader, history) if seat is not None)
    leaders = [short(names[seat]) for seat, _run in groupby(sole)]
    if not leaders:
        return _("A chart of the lead over the game, which nobody ever held alone.")
    if len(leaders) == 1:
        return _("A chart of the lead over the game. Only {name} ever held it.", name=leaders[0])
    held = ["…", *leaders[-_MOST_NAMED:]] if len(leaders) > _MOST_NAMED else leaders
    return ngettext(
        "A chart of the lead over the game. It changed hands {count} time: {names}.",
        "A chart of the lead over the game. It changed hands {count} times: {names}.",
        len(leaders) - 1,
        names=" → ".join(held),
    )


def lead(history: History, names: Sequence[str]) -> Picture:
    """Scores climb together, so each line is drawn against the average to spread them out."""
    moments, seats, solo = _changes(history), range(len(names)), len(names) == 1
    moments *= 1 + (len(moments) == 1)
    drawn = _spaced(moments, _MOST_POINTS // len(names))
    lines = [[s[seat] - (0 if solo else sum(s) / len(s)) for s in drawn] for seat in seats]
    foot = _PLOT.bottom + 26 if solo else _RIBBON.bottom + 8
    canvas = Canvas(WIDTH, foot + 64 + _TAG * ceil(len(names) / 2) + 28, ink.NIGHT)
    canvas.panel(Box(16, _TOP, WIDTH - 32, canvas.box.h - _TOP - 16), ink.CREAM)
    title = _("The score, as it grew") if solo else _("The race for the lead")
    subtitle = _("Points so far") if solo else _("Points above or below the table's average")
    canvas.text(title, Box(MARGIN, 14, 740, 60), 54, ink.CREAM, bold=True)
    canvas.text(subtitle, Box(MARGIN, 74, 740, 40), 32, ink.ICE)

    low, high = axis(canvas, min(map(min, lines)), max(map(max, lines)), signed=not solo)
    paths = [
        [(_x(n, len(line) - 1), height_of(value, low, high)) for n, value in enumerate(line)]
        for line in lines
    ]
    order = sorted(seats, key=lambda seat: -moments[-1][seat])
    _lines(canvas, paths, order)
    if not solo:
        _ribbon(canvas, moments)
    canvas.text(pgettext("chart", "Start"), Box(_PLOT.x, foot, 240, 36), fill=ink.SLATE)
    end = Box(_PLOT.right - 240, foot, 240, 36)
    canvas.text(pgettext("chart", "End"), end, fill=ink.SLATE, align="right")
    key = Box(36, foot + 56, WIDTH - 60, _TAG * ceil(len(names) / 2))
    for seat, box in zip(order, key.grid(2, key.h // _TAG), strict=False):
        headings.name_tag(canvas, seat, names[seat], box._replace(w=box.w - 12), 32)
    return canvas


def _x(moment: float, last: int) -> int:
    return round(_PLOT.x + _PLOT.w * moment / last)


def height_of(value: float, low: int, high: int, plot: Box = _PLOT) -> int:
    return round(plot.bottom - plot.h * (value - low) / (high - low))


def axis(
    canvas: Canvas, least: float, most: float, *, signed: bool, plot: Box = _PLOT
) -> tuple[int, int]:
    """Rules the plot in round steps, and gives its lowest and highest value."""
    steps = (unit * 10**power for power in range(9) for unit in (1, 2, 5))
    step = next(step for step in steps if most - least <= 6 * step)
    low, high = floor(least), max(floor(least) + 1, ceil(most))
    for value in range(step * ceil(low / step), high + 1, step):
        y = height_of(value, low, high, plot)
        canvas.rect(Box(plot.x, y - 1, plot.w, 3), ink.SAND if value else ink.TAN)
        label = f"{value:+}".replace("-", "−") if signed and value else str(value)
        canvas.text(label, Box(20, y - 18, plot.x - 32, 36), fill=ink.SLATE, align="right")
    return low, high


def _lines(canvas: Canvas, paths: list[list[tuple[int, int]]], order: Sequence[int]) -> None:
    """The winner's is drawn last. Badges at the right are pushed apart where scores are close."""
    ends = [paths[seat][-1][1] for seat in order]
    for n in range(1, len(ends)):
        ends[n] = max(ends[n], ends[n - 1] + _BADGE)
    ends = [min(y, _PLOT.bottom + 8 - _BADGE * (len(ends) - 1 - n)) for n, y in enumerate(ends)]
    for seat, end in reversed(list(zip(order, ends, strict=True))):
        canvas.line([paths[seat][-1], (_PLOT.right + 48, end)], ink.STONE, 3)
        # Leg by leg, since a line costs as much as the whole rectangle around it.
        for fill, width in ((ink.INK, 11), (SEATS[seat].colour, 7)):
            for leg in pairwise(paths[seat]):
                canvas.line(leg, fill, width)
        canvas.badge(seat, _PLOT.right + 52, end, _BADGE)
    for seat in reversed(order):
        for marker in range(_MARKERS):
            # Staggered by seat, so that lines which run together do not hide each other's.
            along = (marker + 0.5 + seat / len(order)) / (_MARKERS + 0.5) * (len(paths[seat]) - 1)
            (x, y), (next_x, next_y) = paths[seat][int(along) : int(along) + 2]
            part = along % 1
            canvas.badge(seat, round(x + (next_x - x) * part), round(y + (next_y - y) * part), 36)


def _ribbon(canvas: Canvas, moments: History) -> None:
    canvas.icon("crown", _PLOT.x - 42, _RIBBON.cy, 48, ink.GOLD, ink.INK)
    start, last = 0, len(moments) - 1
    for seat, run in groupby(map(_leader, moments)):
        end = start + len(list(run))
        left, right = (_x(max(0, min(last, n - 0.5)), last) for n in (start, end))
        box = Box(left, _RIBBON.y, max(1, right - left - 2), _RIBBON.h)
        canvas.rect(box, ink.SAND if seat is None else SEATS[seat].colour)
        if seat is not None and box.w >= 24:
            colour = ink.readable_on(SEATS[seat].colour)
            canvas.icon(SEATS[seat].shape, box.cx, box.cy, min(40, box.w), colour)
        start = end
