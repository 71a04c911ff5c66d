"""An event's standings, with what decided each place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.tournament.standings import Decider, Standing
from render import presenter
from render.kit.canvas import Picture
from render.kit.words import lines, short
from render.presenter import Scene
from render.tournament.ranking import Row, ranking
from render.tournament.words import Page

DECIDERS = {
    Decider.DISQUALIFIED: "disqualification",
    Decider.STAGE: "round reached",
    Decider.RESULT: "knockout result",
    Decider.POINTS: "points",
    Decider.OPPONENTS: "opponents",
    Decider.SHARE: "share",
    Decider.LOT: "lot",
    None: "a full tie",
}
_CELLS = {Decider.OPPONENTS: 1, Decider.SHARE: 2, Decider.LOT: 3}
_KEY = {None: "Decided the place", "tournament": "In the knockout", "account-off": "Out"}


@dataclass(frozen=True, slots=True)
class Field:
    """An event's name and its entrants, by number."""

    title: str
    names: Sequence[str]
    lots: Sequence[int]
    out: Mapping[int, str]  # and why


def _cells(field: Field, line: Standing) -> list[str]:
    lot = field.lots[line.entrant]
    return [f"{line.points:.2f}", f"{line.opponents:.3f}", f"{line.share:.0%}", str(lot)]


def standings_scene(field: Field, when: str, page: Page[Standing]) -> Scene:
    def said(line: Standing) -> str:
        cells, why = _cells(field, line), DECIDERS[line.decider]
        if line.decider in _CELLS:
            why += f" {cells[_CELLS[line.decider]]}"
        out = f" ({field.out[line.entrant]})" if line.entrant in field.out else ""
        text = f"`{line.rank}` **{short(field.names[line.entrant])}**{out} {cells[0]}"
        return text if line.decider is Decider.POINTS else f"{text} *{why}*"

    text = lines(
        f"### Standings{page.label}",
        "-# Points, then *anything else that decided the place*",
        *map(said, page.items),
    )
    rest = "; ".join(f"{s.rank}: {', '.join(_cells(field, s)[1:])}" for s in page.items)
    picture = presenter.Picture(
        f"{when}, as a table. Opponents' mean points, share and lot, by place: {rest}.",
        lambda: standings_picture(field, when, page).png(),
    )
    return Scene(text, [picture])


def standings_picture(field: Field, when: str, page: Page[Standing]) -> Picture:
    rows = [
        Row(
            line.rank,
            field.names[line.entrant],
            _cells(field, line),
            line.decider and _CELLS.get(line.decider),
            _icon(field, line),
        )
        for line in page.items
    ]
    used = {row.icon for row in rows if row.icon} | {None for row in rows if row.marked}
    key = {icon: meaning for icon, meaning in _KEY.items() if icon in used}
    return ranking(field.title, when + page.label, ["Points", "Opp.", "Share", "Lot"], rows, key)


def _icon(field: Field, line: Standing) -> str | None:
    if line.entrant in field.out:
        return "account-off"
    return "tournament" if line.stage else None
