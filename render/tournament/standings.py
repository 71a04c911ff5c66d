"""An event's or a division's standings, with what decided each place."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.tournament.league import Movement
from engine.tournament.standings import Decider, Standing
from render import presenter
from render.kit import palette as ink
from render.kit.canvas import Picture
from render.kit.words import lines, short
from render.presenter import Scene
from render.text import _, pgettext
from render.text.formats import decimal
from render.tournament.pages import Page
from render.tournament.ranking import Mark, Row, ranking

_COLUMNS = {Decider.OPPONENTS: 1, Decider.SHARE: 2, Decider.LOT: 3}
_ARROWS: dict[int, str] = {Movement.UP: "▲", Movement.DOWN: "▼"}


@dataclass(frozen=True, slots=True)
class Field:
    """An event's name and its entrants, by number."""

    title: str
    names: Sequence[str]
    lots: Sequence[int]
    out: Collection[int] = ()
    disqualified: Collection[int] = ()


def _cells(field: Field, line: Standing) -> list[str]:
    lot = str(field.lots[line.entrant]) if line.drawn else ""
    figures = (line.points, "0.00"), (line.opponents, "0.000"), (line.share, "0%")
    return [*(decimal(*figure) for figure in figures), lot]


def _reasons(field: Field, line: Standing) -> list[str]:
    """Whatever else than points decided the place."""
    _points, opponents, share, lot = _cells(field, line)
    reasons = {
        Decider.CONTENDER: _("only those still playing can win"),
        Decider.STAGE: _("round reached"),
        Decider.RESULT: _("knockout result"),
        # Translators: a tie-break, the mean points of a player's opponents.
        Decider.OPPONENTS: _("opponents {figure}", figure=opponents),
        # Translators: a tie-break, a player's share of their tables' scores.
        Decider.SHARE: _("share {figure}", figure=share),
        None: _("a full tie"),
    }
    # Translators: the last tie-break, a number drawn at random.
    drawn = [_("lot {figure}", figure=lot)] if lot else []
    return [reasons[line.decider], *drawn] if line.decider in reasons else drawn


def standings_scene(field: Field, when: str, page: Page[Standing]) -> Scene:
    def row(line: Standing) -> str:
        parts = [f"`{line.rank}`", _ARROWS.get(line.movement, "")]
        parts.append(f"**{short(field.names[line.entrant])}**")
        if line.entrant in field.out:
            barred = line.entrant in field.disqualified
            parts.append(_("(disqualified)") if barred else _("(dropped out)"))
        parts.append(_cells(field, line)[0])
        if line.games and (reasons := _reasons(field, line)):
            parts.append(f"*{', '.join(reasons)}*")
        return " ".join(filter(None, parts))

    moving = any(line.movement for line in page.items)
    text = lines(
        f"### {page.titled(when)}",
        "-# " + _("Points, then *anything else that decided the place*"),
        *map(row, page.items),
        "-# " + _("▲ promotion place, ▼ relegation place") if moving else "",
    )
    rest = "; ".join(f"{s.rank}: {', '.join(_cells(field, s)[1:3])}" for s in page.items)
    picture = presenter.Picture(
        _("The standings as a table. Opponents' points and share, by place: {list}.", list=rest),
        lambda: standings_picture(field, when, page).png(),
    )
    return Scene(text, [picture])


def standings_picture(field: Field, when: str, page: Page[Standing]) -> Picture:
    # Translators: column headings, of at most 7 letters. "Opp." is short for opponents.
    columns = [pgettext("column", "Points"), pgettext("column", "Opp.")]
    columns.append(pgettext("column", "Share"))
    if any(line.drawn for line in page.items):
        columns.append(pgettext("column", "Lot"))
    rows = [
        Row(
            line.rank,
            field.names[line.entrant],
            _cells(field, line)[: len(columns)],
            line.decider and _COLUMNS.get(line.decider),
            _mark(field, line),
        )
        for line in page.items
    ]
    return ranking(field.title, page.titled(when), columns, rows)


def _mark(field: Field, line: Standing) -> Mark | None:
    if line.movement == Movement.UP:
        return Mark("arrow-up-bold", _("Promotion"), ink.FOREST, ink.LEAF)
    if line.movement == Movement.DOWN:
        return Mark("arrow-down-bold", _("Relegation"), ink.RED, ink.ROSE)
    if line.entrant in field.out:
        return Mark("account-off", pgettext("no longer in an event", "Out"))
    return Mark("tournament", _("In the knockout")) if line.stage else None
