"""What may be looked at: the shared board, a pack, the Year cards and the final scores."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from engine.parks import scoring
from engine.parks.view import View
from render.kit import canvas
from render.kit.words import Section, bold, fitted, lines, short, small
from render.parks import blocks, terms
from render.parks.pictures import final, rows
from render.parks.viewer import hand
from render.presenter import BOARD, SECRETS, TABLE, Names, Picture, Scene
from render.text import _
from render.text.formats import listed

_CHECKSUM = len("\n-# 4294967295")


class Sketch(NamedTuple):
    """A picture whose description has yet to be fitted to its message."""

    words: Sequence[Section]
    draw: Callable[[], canvas.Picture]


def sheet(parts: Sequence[blocks.Block]) -> Sketch:
    words = [section for part in parts for section in part.words]
    return Sketch(words, lambda: rows.stack([part.draw() for part in parts]))


def scene(text: Sequence[Section], sketches: Sequence[Sketch], limit: int) -> Scene:
    room = limit - _CHECKSUM * len(sketches)
    said, *told = fitted([text, *[sketch.words for sketch in sketches]], room)
    return Scene(said, list(map(_picture, sketches, told)))


def _picture(sketch: Sketch, description: str) -> Picture:
    """A description that lost its end gets a checksum, so that it still stands for one picture."""
    whole = lines(*[section.text() for section in sketch.words])
    if description != whole:
        description += f"\n-# {crc32(whole.encode())}"
    return Picture(description, lambda: sketch.draw().png())


def table(view: View, names: Names, places: Sequence[int] | None) -> Scene:
    if view.finals:
        return _final(view, names, places or scoring.result(view).ranks)
    text = [Section(f"### {terms.season_number(view.season)}")]
    if view.choosing:
        text.append(Section(small(_("Everyone first keeps a secret Year card."))))
    parts = [blocks.season(view), blocks.trail(view, names), *blocks.event(view)]
    parts += [blocks.park_row(view), blocks.gear_for_sale(view), blocks.players(view, names)]
    return scene(text, [sheet(parts)], TABLE.text)


def board(view: View, seat: int, names: Names) -> Scene:
    player, year = view.players[seat], view.finals[seat].year if view.finals else None
    parts = blocks.belongings(view, player, names[seat]) + blocks.year_progress(view, player, year)
    heading = Section("### " + _("{name}'s pack", name=bold(names[seat])))
    return scene([heading], [sheet(parts)], BOARD.text)


def secrets(view: View) -> Scene:
    mine = hand(view)
    held = mine.dealt if mine.year is None else (mine.year,)
    text = lines(
        "### " + (_("Your Year cards: keep one") if mine.year is None else _("Your Year card")),
        listed([bold(terms.name(view.cards.years[year])) for year in held]),
        small(_("It scores once, at the end: the best level that you reach.")),
    )
    picture = sheet([blocks.year_card(view, year) for year in held])
    return scene([Section(text)], [picture], SECRETS.text)


def _final(view: View, names: Names, places: Sequence[int]) -> Scene:
    order = sorted(range(len(names)), key=places.__getitem__)
    standings = [_standing(view, seat, places[seat], names[seat]) for seat in order]
    sums = [_sum(view, seat, places[seat], name) for seat, name in enumerate(names)]
    shown = [Sketch([Section("", sums)], lambda: final.sheet(view, names, places))]
    heading = f"## {_('Final scores')}\n{_verdict(view, names, places)}\n"
    return scene([Section(heading, standings)], shown, TABLE.text)


def _verdict(view: View, names: Names, places: Sequence[int]) -> str:
    winners = [seat for seat, place in enumerate(places) if place == 1]
    if not winners:
        return _("Nobody wins.")
    totals = [each.total for each in view.finals]
    total, result = totals[winners[0]], scoring.result(view)
    values = {
        "name": listed([f"**{short(names[seat])}**" for seat in winners]),
        "points": terms.points(total),
    }
    if view.rangers:
        bands, stars = scoring.RATING_BANDS, scoring.rating(total)
        rating = "★" * stars + "☆" * (len(bands) + 1 - stars)
        said = _("{name} finishes with {points}: {stars}", stars=rating, **values)
        if stars <= len(bands):
            said += "\n" + _("The next star takes {points}.", points=terms.points(bands[stars - 1]))
    elif len(winners) > 1:
        said = _("{name} share the win with {points}.", **values)
    elif totals.count(total) > 1 and result.winners == winners:
        said = _("{name} wins with {points}, on the tie-break.", **values)
    else:
        said = _("{name} wins with {points}.", **values)
    return f"🏆 {said}"


def _standing(view: View, seat: int, place: int, name: str) -> str:
    sheet = view.finals[seat]
    year = short(terms.name(view.cards.years[sheet.year]))
    return small(f"**{place}. {short(name)}**: {sheet.total} · 🎯 {year}")


def _sum(view: View, seat: int, place: int, name: str) -> str:
    parts = [f"{title} {points[seat]}" for title, points in final.columns(view).items()]
    return f"**{place}. {short(name)}**: {' · '.join(parts)}"
