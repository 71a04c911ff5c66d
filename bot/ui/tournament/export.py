"""An event as CSV: a row for each entrant, with columns for each round."""

import csv
from io import StringIO

from bot.host.tournament.tournament import Tournament
from engine.tournament.games import points
from engine.tournament.standings import BYE, Decider

DECIDERS = {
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
_TOTALS = ["rank", "name", "user", "status", "points", "opponents", "share", "lot"]
_TOTALS += ["decided_by", "games"]
_EACH_ROUND = ["table", "seat", "place", "score", "points", "forfeit"]


def as_text(name: str) -> str:
    """A spreadsheet takes a cell that does not begin with a letter for a formula or a number."""
    name = " ".join(name.split())
    return name if name[:1].isalpha() else f"'{name}"


def event_csv(tournament: Tournament) -> bytes:
    tournament.check_started()
    event, file = tournament.event, StringIO()
    numbers, rounds = range(1, event.round + 1), _rounds(tournament)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_TOTALS + [f"round_{n}_{column}" for n in numbers for column in _EACH_ROUND])
    for line in tournament.standings():
        entrant = event.entrants[line.entrant]
        # As a mention, since a spreadsheet would round so long a number.
        row = [line.rank, as_text(entrant.name), f"<@{entrant.user_id}>", entrant.out or ""]
        row += [round(figure, 4) for figure in (line.points, line.opponents, line.share)]
        row += [entrant.lot, DECIDERS[line.decider], line.games]
        for n in numbers:
            cells = rounds.get((line.entrant, n), [])
            row += cells + [""] * (len(_EACH_ROUND) - len(cells))
        writer.writerow(row)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _rounds(tournament: Tournament) -> dict[tuple[int, int], list[object]]:
    """By entrant and round."""
    found: dict[tuple[int, int], list[object]] = {}
    for n, match in tournament.matches.items():
        finishes = tournament.finishes(n)
        for seat, entrant in enumerate(match.seats):
            cells: list[object] = [match.number, seat + 1]
            if len(match.seats) == 1:
                cells = ["bye", "", "", "", BYE]
            elif finishes:
                own, worth = finishes[seat], round(points(finishes)[seat], 4)
                cells += [own.rank, own.score, worth, "yes" * own.forfeit]
            found[entrant, match.round] = cells
    return found
