"""The moves of a guided game, which go in a set order until its lessons are over."""

from collections.abc import Sequence

from pydantic_core import from_json, to_json

from bot.core import moves, refusals
from bot.core.table import Table
from bot.store.rows import By
from engine.computer import computer
from engine.game import Action

LEARNER = 0


def left(table: Table) -> list[Action]:
    """The moves that are yet to be taught."""
    return [table.game.actions.load(each) for each in from_json(table.lessons or "[]")]


def keep(table: Table, actions: Sequence[Action]) -> None:
    dumped = [table.game.actions.dump(action) for action in actions]
    table.lessons = to_json(dumped).decode() if dumped else None


def follow(table: Table, action: Action) -> None:
    """Makes the lesson's move, and the other seats' replies, up to the next lesson."""
    wanted, *rest = left(table)
    if action != wanted:
        raise refusals.NotThisLesson
    moves.play(table, LEARNER, action, By.LESSON)
    policy = computer(table.game, "normal", seed="")
    while (waiting := table.waiting()) and LEARNER not in waiting:
        seat = waiting[0]
        choice = policy(table.view(seat), table.game.legal(table.state, seat))
        moves.play(table, seat, choice, By.COMPUTER)
    # After an upgrade the others may play differently, and leave the next lesson impossible.
    keep(table, rest if rest and rest[0] in table.game.legal(table.state, LEARNER) else [])
