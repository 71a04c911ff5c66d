"""What anyone may look at: the shared board, a campground, and the final scores."""

from engine.camping.cards import Project
from engine.camping.state import Sitting
from engine.camping.view import View
from render.camping import hand, pictures, summaries, terms
from render.camping.phrases import gives, points, season, season_card
from render.camping.terms import PHASES, PROJECTS
from render.kit.words import bold, count, escape, lines, listed, short, size, within
from render.presenter import BOARD, TABLE, Names, Picture, Scene

_SITTINGS = {
    Sitting.WINTER: "Everyone at once buys tiles, works on projects and picks an Amenity to build.",
    Sitting.FOLLOW_UP: "A new Amenity asks its builder for one more choice before summer.",
    Sitting.SUMMER: "Everyone at once rolls for wear, then draws guests from their own bag.",
}
_STARS = 5


def _title(view: View) -> str:
    return f"{season(view)}: {PHASES[view.phase]}"


def _totals(view: View) -> list[int]:
    return [final.total for final in view.finals] or [seat.camp.score for seat in view.seats]


def banner(view: View, names: Names) -> Scene:
    scores = [f"{short(name)} {total}" for name, total in zip(names, _totals(view), strict=True)]
    alt = f"{_title(view)}, with everyone's points"
    return Scene(
        f"**{season(view)}** · the table is at {PHASES[view.phase]}\n"
        f"-# Points: {within(scores, 190, ' · ')}",
        [Picture(alt, lambda: pictures.banner(view, names))],
    )


def _table_row(view: View, seat: int, names: Names) -> str:
    camp = view.seats[seat].camp
    parts = [summaries.standing(view, camp), count(len(camp.tiles), "tile")]
    parts += [f"{camp.trackers.count(0)} tidy"]
    parts += [f"{len(camp.unkempt)} unkempt"] if camp.unkempt else []
    parts += [] if view.seats[seat].waited_on else ["ready"]
    return f"{bold(names[seat])}: {' · '.join(parts)}"


def table(view: View, names: Names) -> Scene:
    if view.finals:
        return _final(view, names)
    rows = [_table_row(view, seat, names) for seat in range(len(names))]
    card = season_card(view) if view.sitting is Sitting.SUMMER else ""
    alt = f"The shared board. {_title(view)}, with each player's points and money"
    return Scene(
        lines(f"## {_title(view)}", _SITTINGS[view.sitting], card, *rows),
        [Picture(alt, lambda: pictures.office(view, names))],
    )


def _final(view: View, names: Names) -> Scene:
    totals = _totals(view)
    best = max(totals)
    winners = [name for name, total in zip(names, totals, strict=True) if total == best]
    if len(winners) > 2:
        verdict = f"The top {len(winners)} share the win"
    elif len(winners) == 2:
        verdict = f"{listed([f'**{short(name)}**' for name in winners])} share the win"
    else:
        verdict = f"{bold(winners[0])} {'wins' if len(names) > 1 else 'finishes'}"

    def text(goals: bool) -> str:
        order = sorted(range(len(names)), key=lambda seat: -totals[seat])
        rows = [_final_row(view, seat, names, goals) for seat in order]
        return lines("## Final scores", f"🏆 {verdict} with {points(best)}.", *rows)

    if size(told := text(goals=True)) > TABLE.text:
        told = text(goals=False)
    alt = f"The final score sheet. Top score: {listed(winners)}, with {points(best)}"
    return Scene(told, [Picture(alt, lambda: pictures.final_sheet(view, names))])


def _final_row(view: View, seat: int, names: Names, goals: bool) -> str:
    final = view.finals[seat]
    rank = 1 + sum(other.total > final.total for other in view.finals)
    parts = [
        f"Seasons {final.seasons}",
        f"tokens {final.tokens}",
        f"money {final.money}",
        f"Amenities {final.stars}",
    ]
    for card, scored in final.bonuses:
        bonus = view.cards.bonuses[card]
        parts.append(f"🎯 {short(bonus.name)} {scored}" + f" ({terms.goal(bonus)})" * goals)
    rating = ("★" * final.rating).ljust(_STARS, "☆")
    return lines(
        f"**{rank}. {short(names[seat])}** {points(final.total)} {rating}",
        f"-# {' · '.join(parts)}",
    )


def campground_picture(view: View, seat: int, names: Names) -> Picture:
    camp = view.seats[seat].camp
    tiles = terms.tokens(tile.kind for tile in camp.tiles) if camp.tiles else "none"
    alt = f"{names[seat]}'s campground: {summaries.standing(view, camp)}. Tiles: {tiles}"
    return Picture(alt, lambda: pictures.campground(view, seat, names))


def projects_picture(view: View, seat: int, names: Names) -> Picture:
    done = listed([PROJECTS[project] for project in view.seats[seat].camp.completed])
    alt = f"{names[seat]}'s project board. Completed: {done or 'none'}"
    return Picture(alt, lambda: pictures.projects(view, seat, names))


def bag_picture(view: View, seat: int, names: Names) -> Picture:
    alt = f"{names[seat]}'s bag holds {terms.tokens(view.seats[seat].camp.bag)}"
    return Picture(alt, lambda: pictures.bag(view, seat, names))


def _project_row(view: View, seat: int, project: Project) -> str:
    camp, cost = view.seats[seat].camp, view.cards.projects[project]
    progress = "✓" if project in camp.completed else f"{camp.progress.get(project, 0)}/{cost}"
    return f"-# {PROJECTS[project]} {progress}: {terms.project_effect(project, len(view.seats))}"


def board(view: View, seat: int, names: Names) -> Scene:
    cards, neighbour = view.cards, view.seats[seat]
    camp = neighbour.camp
    bought = [short(cards.small_projects[number].name) for number in camp.small_projects]
    bought += [f"{camp.extra_capacity} Extra Capacity"] if camp.extra_capacity else []
    bought += [count(len(camp.improvements), "improvement")] if camp.improvements else []
    revealed = view.finals[seat].bonuses if view.finals else ()
    top = lines(
        f"### {escape(names[seat])}'s campground",
        f"Final score: **{points(view.finals[seat].total)}**" if view.finals else "",
        summaries.standing(view, camp),
        summaries.sites(camp, 450) if summaries.has_guests(view) else summaries.tiles(camp),
        summaries.off_tiles(camp),
        summaries.maintenance(cards, camp),
        summaries.odds(camp) if view.sitting is Sitting.SUMMER else summaries.bag(camp),
        summaries.prices(cards, camp) if view.sitting is Sitting.WINTER else "",
        f"**Also bought:** {', '.join(bought)}" if bought else "",
        f"**Holds:** {count(neighbour.hand, 'Amenity card')}, "
        + count(neighbour.bonuses, "Bonus card"),
        *[f"{hand.bonus_line(cards, card)} (scored {scored})" for card, scored in revealed],
        "**Projects**" + (f" · {count(camp.loose, 'token')} to place" if camp.loose else ""),
        *[_project_row(view, seat, project) for project in cards.projects],
        "**Amenities built**" if camp.built else "",
    )
    built = [
        f"-# {short(cards.amenities[c].name)}: {gives(cards.amenities[c])}" for c in camp.built
    ]
    return Scene(
        lines(top, within(built, BOARD.text - size(top) - 1)),
        [draw(view, seat, names) for draw in (campground_picture, projects_picture, bag_picture)],
    )
