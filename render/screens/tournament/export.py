"""An event as CSV: a row for each entrant, with columns for each round.

Programs read it, so its headings and values are the same in every language.
"""

import csv
from collections import defaultdict
from io import StringIO

from bot.core.tournament.tournament import Tournament
from engine.tournament.league import Movement
from engine.tournament.scoring import points
from engine.tournament.standings import BYE, Decider
from render.kit.words import bold
from render.screens.screen import Screen, say
from render.screens.tournament.names import field_of, title
from render.text import _

_TOTALS = ["rank", "name", "user", "status", "points", "opponents", "share", "lot"]
_TOTALS += ["decided_by", "games"]
_LEAGUE = ["season", "division", "movement"]
_EACH_ROUND = ["table", "seat", "place", "score", "points", "forfeit"]
_MOVEMENTS: dict[int, str] = {Movement.UP: "up", Movement.DOWN: "down"}
_DECIDERS = {
    Decider.DISQUALIFIED: "disqualification",
    Decider.CONTENDER: "still playing",
    Decider.STAGE: "round reached",
    Decider.RESULT: "knockout result",
    Decider.POINTS: "points",
    Decider.OPPONENTS: "opponents",
    Decider.SHARE: "share",
    Decider.LOT: "lot",
    None: "a full tie",
}


def export_screen(tournament: Tournament) -> Screen:
    tournament.check_started()
    screen = say(_("The standings and results of {event}.", event=bold(title(tournament))))
    screen.file = f"tournament-{tournament.id}.csv", _csv(tournament)
    return screen


def _as_text(name: str) -> str:
    """Keeps a name as text: a spreadsheet may take other cells for formulas or numbers."""
    name = " ".join(name.split())
    return name if name[:1].isalpha() else f"'{name}"


def _csv(tournament: Tournament) -> bytes:
    event, season, file = tournament.event, tournament.season, StringIO()
    names, rounds = field_of(tournament).names, _rounds(tournament)
    numbers = range(1, 1 + max((n for own in rounds.values() for n in own), default=0))
    each = [f"{'game' if season else 'round'}_{n}_{cell}" for n in numbers for cell in _EACH_ROUND]
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_TOTALS + _LEAGUE * bool(season) + each)
    for line in tournament.all_standings():
        entrant = event.entrants[line.entrant]
        # As a mention, since a spreadsheet would round so long a number.
        user = "" if entrant.person.erased else f"<@{entrant.person.id}>"
        row = [line.rank, _as_text(names[line.entrant]), user, entrant.out or ""]
        row += [round(figure, 4) for figure in (line.points, line.opponents, line.share)]
        row += [entrant.lot, _DECIDERS[line.decider], line.games]
        if season:
            row += [season.number, entrant.division + 1, _MOVEMENTS.get(line.movement, "")]
        for n in numbers:
            cells = rounds[line.entrant].get(n, [])
            row += cells + [""] * (len(_EACH_ROUND) - len(cells))
        writer.writerow(row)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _rounds(tournament: Tournament) -> dict[int, dict[int, list[object]]]:
    """Each entrant's cells, by round or, in a league, by their own count of games."""
    found = defaultdict[int, dict[int, list[object]]](dict)
    for n, match in tournament.matches.items():
        finishes = tournament.finishes(n)
        for seat, entrant in enumerate(match.seats):
            cells: list[object] = [match.number, seat + 1]
            if len(match.seats) == 1:
                cells = ["bye", "", "", "", BYE]
            elif finishes:
                own, worth = finishes[seat], round(points(finishes)[seat], 4)
                cells += [own.rank, own.score, worth, "yes" * own.forfeit]
            found[entrant][len(found[entrant]) + 1 if tournament.season else match.round] = cells
    return found
