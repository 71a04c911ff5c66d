"""What may be looked at: the shared board, a pack, the Year cards and the final scores."""

from engine.parks import scoring
from engine.parks.cards import spread
from engine.parks.view import View
from render.kit.words import bold, clip, count, lines, listed, short
from render.parks import moves, pictures, summaries, terms
from render.parks.phrases import Section, fitted, hand, park_face
from render.presenter import BOARD, TABLE, Names, Picture, Scene

_ALT = 1024


def trail_picture(view: View, names: Names) -> Picture:
    stops = [f"{site.title()}: {moves.brief(site)}" for site in view.trail[1:]]
    alt = f"The trail. {'; '.join(stops)}"
    return Picture(alt, lambda: pictures.trail(view, names))


def on_show_picture(view: View, gear: bool = True) -> Picture:
    parks = [view.cards.parks[park] for park in view.parks_on_show]
    alt = f"Parks on show: {'; '.join(f'{p.name}, {park_face(p)}' for p in parks) or 'none'}"
    if gear and view.gear_on_show:
        alt += f". Gear: {listed([view.cards.gear[item].name for item in view.gear_on_show])}"
    return Picture(alt, lambda: pictures.on_show(view, gear))


def pack_picture(view: View, seat: int, names: Names, year: int | None = None) -> Picture:
    player = view.players[seat]
    alt = (
        f"{names[seat]}'s pack holds {terms.tokens(spread([*player.pack.values()]))}, "
        f"with {len(player.gear)} Gear and {count(len(player.visited), 'visited Park')}"
    )
    return Picture(alt, lambda: pictures.pack(view, seat, names, year))


def table(view: View, names: Names) -> Scene:
    if view.finals:
        return _final(view, names)
    sections = [
        summaries.heading(view, "##"),
        Section("Everyone first keeps one of two secret Year cards." * bool(view.choosing)),
        summaries.trail(view),
        summaries.players(view, names),
        summaries.rangers(view),
        summaries.parks(view),
        summaries.gear(view),
    ]
    [text] = fitted([sections], TABLE.text)
    return Scene(text, [trail_picture(view, names), on_show_picture(view)])


def board(view: View, seat: int, names: Names) -> Scene:
    player = view.players[seat]
    sections = summaries.pack(view, player, f"### {bold(names[seat])}'s pack\n")
    year = view.finals[seat].year if view.finals else None
    if year is not None:
        reached = summaries.year_progress(view, player, year)
        sections.append(Section(f"{summaries.year(view, year)} Reached: {reached}."))
    [text] = fitted([sections], BOARD.text)
    return Scene(text, [pack_picture(view, seat, names, year)])


def secrets(view: View) -> Scene:
    mine, cards = hand(view), view.cards
    held = mine.dealt if mine.year is None else (mine.year,)
    title = "Your Year cards: keep one" if mine.year is None else "Your secret Year card"
    alt = "; ".join(f"{cards.years[n].name} counts {terms.goal(cards.years[n])}" for n in held)
    return Scene(
        lines(
            f"### {title}",
            *[summaries.year(view, year) for year in held],
            "-# It scores once, at the end: the best level that you reach.",
        ),
        [Picture(alt, lambda: pictures.year_cards(cards, held))],
    )


def _final(view: View, names: Names) -> Scene:
    result = scoring.result(view)
    order = sorted(range(len(names)), key=result.ranks.__getitem__)
    rows = [_final_row(view, seat, result.ranks[seat], names) for seat in order]
    [text] = fitted([[Section(f"## Final scores\n🏆 {_verdict(view, names)}\n", rows)]], TABLE.text)
    scores = ", ".join(f"{names[seat]} {result.scores[seat]}" for seat in order)
    shown = [Picture(f"The final score sheet: {scores}", lambda: pictures.final_sheet(view, names))]
    if visits := [
        f"{names[player.seat]}: {listed([view.cards.parks[n].name for n in player.visited])}"
        for player in view.players
        if player.visited
    ]:
        alt = clip(f"An album of the Parks visited. {'; '.join(visits)}", _ALT)
        shown.append(Picture(alt, lambda: pictures.album(view, names)))
    return Scene(text, shown)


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
    parts = [
        f"Parks {final.parks}",
        f"Photos {final.photos}",
        *[f"First Hiker {final.marker}"] * bool(final.marker),
        f"{short(year.name)} {final.year_points} ({terms.goal(year)})",
    ]
    return f"**{rank}. {short(names[seat])}** {count(final.total, 'point')}\n-# {' · '.join(parts)}"
