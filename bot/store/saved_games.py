"""Reading every running game from a database file, for `camphost doctor`."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bot.store.files import reading


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: int
    game: str
    state: bytes
    cards: str


def running_games(database: Path) -> Iterator[SavedGame]:
    with reading(database) as db:
        rows = db.execute(
            """SELECT id, game, state, source FROM tables JOIN card_sets ON hash = cards
            WHERE status IN ('playing', 'shelved')"""
        )
        yield from (SavedGame(*row) for row in rows)
