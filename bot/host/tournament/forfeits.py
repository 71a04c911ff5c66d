"""Who ranks last whatever their score, and so how a finished game came out."""

from bot.host.hosted import Hosted
from bot.store.rows import Seat, Table
from engine.tournament.games import Finish, places
from render.kit.words import bold

RULE = (
    "A seat ranks last if it resigns, or if the computer plays over a quarter of its turns for "
    "missed deadlines."
)


def _forfeits(table: Table, seat: Seat) -> bool:
    return seat.resigned or (bool(table.rated) and 4 * seat.missed > seat.turns)


def note_result(hosted: Hosted) -> None:
    table, result = hosted.table, hosted.game.result(hosted.state)
    assert result is not None
    finishes = [
        Finish(rank, score, bool(_forfeits(table, seat)))
        for seat, rank, score in zip(table.seats, result.ranks, result.scores, strict=True)
    ]
    for seat, finish, place in zip(table.seats, finishes, places(finishes), strict=True):
        hosted.changes.finishes.append(Finish(place, finish.score, finish.forfeit))
        if finish.forfeit and table.rated:
            why = (
                "left the game" if seat.resigned else f"missed {seat.missed} of {seat.turns} turns"
            )
            hosted.log(note=f"{bold(seat.name)} {why}, and so ranks last whatever the score.")
