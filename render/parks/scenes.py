"""What may be looked at: the shared board, a pack, the Year cards and the final scores."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.parks import scoring
from engine.parks.view import View
from render.kit.words import bold, count, escape, lines, listed, short
from render.parks import pictures, summaries, terms
from render.parks.phrases import Section, fitted, hand, season
from render.presenter import BOARD, SECRETS, TABLE, Names, Picture, Scene


class Sketch(NamedTuple):
    """A picture whose description has yet to be fitted to its message."""

    sections: Sequence[Section]
    draw: Callable[[], bytes]


def scene(text: Sequence[Section], sketches: Sequence[Sketch], limit: int) -> Scene:
    said, *told = fitted([text, *[sketch.sections for sketch in sketches]], limit)
    return Scene(said, [Picture(t, each.draw) for t, each in zip(told, sketches, strict=True)])


def trail(view: View, names: Names) -> Sketch:
    sections = [
        summaries.climate(view),
        summaries.trail(view),
        summaries.players(view, names),
        summaries.latest(view, names),
        summaries.rangers(view),
    ]
    return Sketch(sections, lambda: pictures.trail(view, names))


def on_show(view: View, gear: bool = True) -> Sketch:
    sections = [summaries.parks(view), *[summaries.gear(view)] * gear]
    if not any(section.items for section in sections):
        sections = [Section("No Park is on show.")]
    return Sketch(sections, lambda: pictures.on_show(view, gear))


def pack(view: View, seat: int, names: Names, year: int | None = None) -> Sketch:
    player = view.players[seat]
    sections = summaries.pack(view, player, f"**{short(names[seat])}'s pack:** ")
    if year is not None:
        so_far = summaries.year_progress(view, player, year)
        sections.append(Section(f"-# {summaries.year(view, year)} Reached: {so_far}."))
    return Sketch(sections, lambda: pictures.pack(view, seat, names, year))


def years(view: View) -> Sketch:
    held = hand(view).dealt if (kept := hand(view).year) is None else (kept,)
    sections = [Section(summaries.year(view, year)) for year in held]
    return Sketch(sections, lambda: pictures.year_cards(view.cards, held))


def table(view: View, names: Names) -> Scene:
    if view.finals:
        return _final(view, names)
    opening = Section("Everyone first keeps one of two secret Year cards.")
    text = [
        Section(f"### {season(view)}"),
        opening if view.choosing else summaries.scores(view, names),
    ]
    return scene(text, [trail(view, names), on_show(view)], TABLE.text)


def board(view: View, seat: int, names: Names) -> Scene:
    year = view.finals[seat].year if view.finals else None
    heading = Section(f"### {bold(names[seat])}'s pack")
    return scene([heading], [pack(view, seat, names, year)], BOARD.text)


def secrets(view: View) -> Scene:
    mine, sketch = hand(view), years(view)
    held = mine.dealt if mine.year is None else (mine.year,)
    text = lines(
        "### Your Year cards: keep one" if mine.year is None else "### Your secret Year card",
        listed([bold(view.cards.years[year].name) for year in held]),
        "-# It scores once, at the end: the best level that you reach.",
    )
    return scene([Section(text)], [sketch], SECRETS.text)


def _final(view: View, names: Names) -> Scene:
    result = scoring.result(view)
    order = sorted(range(len(names)), key=result.ranks.__getitem__)
    rows = [_final_row(view, seat, result.ranks[seat], names) for seat in order]
    sums = Section("", [_final_sum(view, seat, names) for seat in order])
    shown = [Sketch([sums], lambda: pictures.final_sheet(view, names))]
    if visits := [
        f"{short(names[player.seat])}: "
        + listed([escape(view.cards.parks[n].name) for n in player.visited])
        for player in view.players
        if player.visited
    ]:
        album = Section("**Parks visited**\n", visits)
        shown.append(Sketch([album], lambda: pictures.album(view, names)))
    return scene(
        [Section(f"## Final scores\n🏆 {_verdict(view, names)}\n", rows)], shown, TABLE.text
    )


def _verdict(view: View, names: Names) -> str:
    result = scoring.result(view)
    best = max(result.scores)
    winners = listed([f"**{short(names[seat])}**" for seat in result.winners])
    points = count(best, "point")
    if view.rangers:
        bands, stars = scoring.RATING_BANDS, scoring.rating(best)
        better = f" The next star takes {bands[stars - 1]}." if stars <= len(bands) else ""
        return f"{winners} finishes with {points}: {stars} of {len(bands) + 1} stars.{better}"
    if len(result.winners) > 1:
        return f"{winners} share the win with {points}."
    tie_break = "Parks visited" if view.published else "Parks visited, then Gear"
    tied = f", on the tie-break ({tie_break})" * (result.scores.count(best) > 1)
    return f"{winners} wins with {points}{tied}."


def _final_row(view: View, seat: int, rank: int, names: Names) -> str:
    final = view.finals[seat]
    year = view.cards.years[final.year]
    return lines(
        f"**{rank}. {short(names[seat])}** {count(final.total, 'point')}",
        f"-# 🎯 {short(year.name)} {final.year_points} ({terms.goal(year)})",
    )


def _final_sum(view: View, seat: int, names: Names) -> str:
    final = view.finals[seat]
    return (
        f"{short(names[seat])}: Parks {final.parks} · Photos {final.photos} · "
        f"First Hiker {final.marker} · Year {final.year_points}"
    )
