"""What anyone may look at: the shared board, a campground, and the final scores."""

from engine.camping.cards import Project
from engine.camping.state import Sitting
from engine.camping.view import View
from render.camping import hand, pictures, summaries, terms
from render.camping.changes import Changes
from render.camping.phrases import gives, points, season, season_card
from render.camping.terms import PHASES, PROJECTS, money
from render.kit.words import bold, count, escape, lines, listed, short, size, small, within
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


def _scores(view: View, names: Names) -> str:
    totals = _totals(view)
    order = sorted(range(len(names)), key=lambda seat: -totals[seat])
    return within([f"{short(names[seat])}: **{totals[seat]}**" for seat in order], 330, " · ")


def banner(view: View, names: Names) -> Scene:
    told = f"The table is at {PHASES[view.phase]}. Points: {_scores(view, names)}"
    return Scene(f"**{season(view)}**", [Picture(told, lambda: pictures.banner(view, names))])


def _table_row(view: View, seat: int, names: Names) -> str:
    neighbour = view.seats[seat]
    camp = neighbour.camp
    parts = [summaries.standing(view, camp)]
    if view.sitting is Sitting.SUMMER:
        parts += [f"{camp.trackers.count(0)} tidy", f"{len(camp.unkempt)} unkempt"]
    else:
        parts += [count(len(camp.tiles), "tile"), count(neighbour.hand, "card")]
        parts += [f"{len(camp.built)} built"]
    parts += [] if neighbour.waited_on else ["ready"]
    return f"**{short(names[seat])}**: {' · '.join(parts)}"


def table(view: View, names: Names) -> Scene:
    if view.finals:
        return _final(view, names)
    rows = [_table_row(view, seat, names) for seat in range(len(names))]
    teach = view.season == 1 or view.sitting is Sitting.FOLLOW_UP
    return Scene(
        lines(
            f"### {_title(view)}",
            _SITTINGS[view.sitting] if teach else "",
            f"Points: {_scores(view, names)}" if view.season > 1 else "",
        ),
        [Picture(lines(*rows), lambda: pictures.office(view, names))],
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

    order = sorted(range(len(names)), key=lambda seat: -totals[seat])
    sums = lines(*[_final_sum(view, seat, names) for seat in order])
    sheet = Picture(sums, lambda: pictures.final_sheet(view, names))
    for goals in (True, False):
        rows = [_final_row(view, seat, names, goals) for seat in order]
        scene = Scene(
            lines("## Final scores", f"🏆 {verdict} with {points(best)}.", *rows), [sheet]
        )
        if size(scene.in_words) <= TABLE.text:
            break
    return scene


def _final_row(view: View, seat: int, names: Names, goals: bool) -> str:
    final = view.finals[seat]
    rank = 1 + sum(other.total > final.total for other in view.finals)
    revealed = [
        f"🎯 {short(bonus.name)} {scored}" + f" ({terms.goal(bonus)})" * goals
        for card, scored in final.bonuses
        for bonus in [view.cards.bonuses[card]]
    ]
    rating = ("★" * final.rating).ljust(_STARS, "☆")
    return lines(
        f"**{rank}. {short(names[seat])}** {points(final.total)} {rating}",
        small(" · ".join(revealed)),
    )


def _final_sum(view: View, seat: int, names: Names) -> str:
    final = view.finals[seat]
    return (
        f"{short(names[seat])}: seasons {final.seasons} · tokens {final.tokens} · money "
        f"{final.money} · Amenities {final.stars} · Bonus {sum(n for _, n in final.bonuses)}"
    )


def campground_picture(
    view: View, seat: int, names: Names, changes: Changes | None = None
) -> Picture:
    """With `changes` it is for a panel, and has the bag's odds too."""
    cards, camp = view.cards, view.seats[seat].camp
    told = lines(
        f"**{short(names[seat])}'s campground:** {summaries.standing(view, camp)}",
        summaries.sites(camp, 550) if summaries.has_guests(view) else summaries.tiles(camp),
        summaries.off_tiles(cards, camp)
        if summaries.has_guests(view)
        else summaries.prices(cards, camp),
        summaries.maintenance(cards, camp),
        summaries.built(cards, camp, 190),
        summaries.odds(camp) if changes else "",
    )
    return Picture(told, lambda: pictures.campground(view, seat, names, changes))


def _project_row(view: View, seat: int, project: Project) -> str:
    camp, cost = view.seats[seat].camp, view.cards.projects[project]
    progress = "done" if project in camp.completed else f"{camp.progress.get(project, 0)}/{cost}"
    return f"{PROJECTS[project]} {progress}: {terms.project_effect(project, len(view.seats))}"


def _projects_picture(view: View, seat: int, names: Names) -> Picture:
    cards, camp = view.cards, view.seats[seat].camp
    shop = [
        f"{short(each.name)} {'bought' if n in camp.small_projects else money(each.price)}"
        for n, each in enumerate(cards.small_projects)
    ]
    extra = [
        "bought" if n < camp.extra_capacity else money(price)
        for n, price in enumerate(cards.extra_capacity)
    ]
    told = lines(
        "**Projects**" + (f" · {count(camp.loose, 'token')} to place" if camp.loose else ""),
        *[_project_row(view, seat, project) for project in cards.projects],
        f"**Small projects** (+1 Project token, +1 capacity): {', '.join(shop)}",
        f"**Extra Capacity:** {', '.join(extra) or 'none for sale'}",
    )
    return Picture(told, lambda: pictures.projects(view, seat, names))


def board(view: View, seat: int, names: Names) -> Scene:
    cards, neighbour = view.cards, view.seats[seat]
    camp = neighbour.camp
    revealed = view.finals[seat].bonuses if view.finals else ()
    top = lines(
        f"### {escape(names[seat])}'s campground",
        f"Final score: **{points(view.finals[seat].total)}**"
        if view.finals
        else summaries.standing(view, camp),
        *[f"{hand.bonus_line(cards, card)} (scored {scored})" for card, scored in revealed],
        small(
            f"**Holds:** {count(neighbour.hand, 'Amenity card')}, "
            + count(neighbour.bonuses, "Bonus card"),
            f"**Improvements:** {len(camp.improvements)}" if camp.improvements else "",
            f"**Last scored:** {summaries.scored(camp.sheets[-1])}" if camp.sheets else "",
            season_card(view) if view.sitting is Sitting.SUMMER else "",
        ),
    )
    shown = [
        campground_picture(view, seat, names),
        _projects_picture(view, seat, names),
        Picture(summaries.odds(camp), lambda: pictures.bag(view, seat, names)),
    ]
    built = [
        f"-# **{short(cards.amenities[c].name)}**: {gives(cards.amenities[c])}" for c in camp.built
    ]
    room = BOARD.text - size(Scene(top, shown).in_words) - 1
    return Scene(lines(top, within(built, room)), shown)
