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


@dataclass(frozen=True, slots=True)
class Field:
    """An event's name and its entrants, by number."""

    title: str
    names: Sequence[str]
    lots: Sequence[int]
    out: Mapping[int, str]  # and why


def figures(line: Standing) -> list[str]:
    return [f"{line.points:.2f}", f"{line.opponents:.3f}", f"{line.share:.0%}"]


def standings_scene(field: Field, when: str, page: Page[Standing]) -> Scene:
    def said(line: Standing) -> str:
        points, opponents, share = figures(line)
        why = "" if line.decider is Decider.POINTS else f" — *{DECIDERS[line.decider]}*"
        out = f" ({field.out[line.entrant]})" if line.entrant in field.out else ""
        return (
            f"`{line.rank}` **{short(field.names[line.entrant])}**{out} "
            f"{points} · {opponents} · {share} · {field.lots[line.entrant]}{why}"
        )

    text = lines(
        f"### Standings{page.label}",
        "-# Points · opponents' mean points · share of the score · lot — *what decided the place*",
        *map(said, page.items),
    )
    picture = presenter.Picture(
        f"{when}: the standings above, as a table.",
        lambda: standings_picture(field, when, page).png(),
    )
    return Scene(text, [picture])


def standings_picture(field: Field, when: str, page: Page[Standing]) -> Picture:
    rows = [
        Row(
            line.rank,
            field.names[line.entrant],
            [*figures(line), str(field.lots[line.entrant])],
            line.decider and _CELLS.get(line.decider),
            _icon(field, line),
        )
        for line in page.items
    ]
    key = "The tie-break that decided the place" * any(row.marked for row in rows)
    return ranking(field.title, when + page.label, ["Points", "Opp.", "Share", "Lot"], rows, key)


def _icon(field: Field, line: Standing) -> str | None:
    if line.entrant in field.out:
        return "account-off"
    return "tournament" if line.stage else None
