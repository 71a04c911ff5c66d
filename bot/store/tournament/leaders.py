"""Each person's present rating on a server, kept apart so that a look reads no old results."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.store.base import Store
from bot.store.database import Database, Writer
from bot.store.people import FIRST_ALIAS, Person

_OF_BOARD = "guild_id = ?1 AND game = ?2"
_RANKED = f"""
    SELECT (SELECT count(*) + 1 FROM leaders WHERE {_OF_BOARD} AND rating > own.rating),
        user_id, name, username, rating, games
    FROM leaders AS own LEFT JOIN names USING (user_id, guild_id) WHERE {_OF_BOARD}"""


class Leader(NamedTuple):
    rank: int
    person: Person
    rating: int
    games: int


def _leader(rank: int, user_id: int, name: Any, username: Any, rating: int, games: int) -> Leader:
    return Leader(rank, Person(user_id, name or "", username or ""), rating, games)


def refresh(writer: Writer, guild_id: int, game: str, users: Iterable[int]) -> None:
    """Copies some people's latest ratings to the leaderboard."""
    rows = [(guild_id, game, user) for user in users if user < FIRST_ALIAS]
    writer.executemany(f"DELETE FROM leaders WHERE {_OF_BOARD} AND user_id = ?3", rows)
    # Beside `max`, SQLite takes the other columns from the same row.
    writer.executemany(
        f"""INSERT INTO leaders SELECT ?1, ?2, ?3, rating, games FROM (
            SELECT rating, count(*) AS games, max(id)
            FROM finishes CROSS JOIN results ON id = result_id
            WHERE user_id = ?3 AND {_OF_BOARD} AND rating IS NOT NULL AND NOT void
        ) WHERE games""",
        rows,
    )


class Leaders(Store):
    def __init__(self, db: Database, guild_id: int, game: str) -> None:
        super().__init__(db)
        self._board = guild_id, game

    async def count(self) -> int:
        [count] = await self._column(
            f"SELECT count(*) FROM leaders WHERE {_OF_BOARD}", *self._board
        )
        return int(count)

    async def best(self, skip: int, most: int) -> list[Leader]:
        sql = f"{_RANKED} ORDER BY rating DESC, user_id LIMIT ?3 OFFSET ?4"
        return [_leader(*row) for row in await self._db.read(sql, *self._board, most, skip)]

    async def find(self, user_id: int) -> Leader | None:
        rows = await self._db.read(f"{_RANKED} AND user_id = ?3", *self._board, user_id)
        return _leader(*rows[0]) if rows else None

    async def ratings(self) -> dict[int, int]:
        """Everyone's rating, by user."""
        sql = f"SELECT user_id, rating FROM leaders WHERE {_OF_BOARD}"
        return dict(await self._db.read(sql, *self._board))
