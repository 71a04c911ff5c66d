"""Motions that the players of a table vote on."""

from bot.core.notices import VoteOpened
from bot.core.table import Table
from bot.store.rows import Seat

END = "end"
PAUSE = "pause"


def replace(seat: int) -> str:
    return f"replace-{seat}"


def has_voted(seat: Seat, motion: str) -> bool:
    return motion in seat.votes.split()


def open_motions(table: Table) -> set[str]:
    return {motion for seat in table.seats for motion in seat.votes.split()}


def cast(table: Table, seat: Seat, motion: str) -> None:
    """Adds a seat's vote. The first for a motion tells the others of it."""
    if not tally(table, motion):
        table.tell_others(VoteOpened(motion))
    seat.votes = " ".join(sorted({*seat.votes.split(), motion}))
    table.update_post()


def withdraw(seat: Seat, motion: str) -> None:
    seat.votes = " ".join(vote for vote in seat.votes.split() if vote != motion)


def drop(table: Table, motion: str) -> None:
    for seat in table.seats:
        withdraw(seat, motion)


def tally(table: Table, motion: str) -> int:
    return sum(has_voted(seat, motion) for seat in table.people)


def majority(voters: list[Seat]) -> int:
    return len(voters) // 2 + 1
