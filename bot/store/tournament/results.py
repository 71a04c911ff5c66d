"""How each finished game came out, and each person's rating after it.

A rated result is still to be rated while its `due` is past its `done`. So is every later one.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.store.base import Store
from bot.store.database import Writer
from bot.store.rows import TableRow
from bot.store.tournament import leaders
from engine.tournament.scoring import Finish

# CROSS JOIN starts from the person's games, which are fewer than their server's.
_OF_USER = """FROM finishes CROSS JOIN results ON id = result_id
    WHERE guild_id = ?1 AND game = ?2 AND NOT void"""


class Skill(NamedTuple):
    mu: float
    sigma: float
    rating: int


@dataclass(frozen=True, slots=True)
class Unrated:
    id: int
    due: int
    void: bool
    ranks: dict[int, int]  # by user


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """How a person did in one game."""

    finish: Finish
    players: int
    rating: int | None  # afterwards, if it was rated


def note(writer: Writer, table: TableRow, *, rated: bool) -> None:
    cursor = writer.execute(
        "INSERT INTO results (table_id, guild_id, game, rated) VALUES (?, ?, ?, ?)",
        (table.id, table.guild_id, table.game_key, rated),
    )
    writer.executemany(
        """INSERT INTO finishes (result_id, seat, user_id, rank, score, forfeit)
        VALUES (?, ?, ?, ?, ?, ?)""",
        [
            (cursor.lastrowid, n, seat.owner_id, own.rank, own.score, own.forfeit)
            for n, (seat, own) in enumerate(zip(table.seats, table.finishes, strict=True))
        ],
    )
    writer.execute("UPDATE events SET due = due + 1 WHERE id = ?", (table.event_id,))


def correct(writer: Writer, table_id: int, finishes: Sequence[Finish]) -> None:
    writer.execute("UPDATE results SET due = due + 1 WHERE table_id = ?", (table_id,))
    sql = "UPDATE posts SET due = due + 1 WHERE table_id = ? AND kind IN ('table', 'archive')"
    writer.execute(sql, (table_id,))
    writer.executemany(
        """UPDATE finishes SET rank = ?, score = ?, forfeit = ?
        WHERE result_id = (SELECT id FROM results WHERE table_id = ?) AND seat = ?""",
        [(own.rank, own.score, own.forfeit, table_id, n) for n, own in enumerate(finishes)],
    )


class Results(Store):
    async def void(self, table_id: int) -> bool:
        """Voids a table's result. False if it has none, or it is void already."""
        sql = "UPDATE results SET void = 1, due = due + 1 WHERE table_id = ? AND NOT void"
        return await self._db.transact(lambda writer: writer.execute(sql, (table_id,)).rowcount > 0)

    async def unrated(self, guild_id: int, game: str) -> list[Unrated]:
        """The results that are to be rated, oldest first."""
        rows = await self._db.read(
            """SELECT id, due, void, user_id, rank FROM results
            LEFT JOIN finishes ON result_id = id AND user_id IS NOT NULL
            WHERE guild_id = ?1 AND game = ?2 AND rated AND id >= (
                SELECT min(id) FROM results
                WHERE guild_id = ?1 AND game = ?2 AND rated AND due > done
            ) ORDER BY id, seat""",
            guild_id,
            game,
        )
        return [
            Unrated(*result, {user: rank for *_, user, rank in seats if user})
            for result, seats in groupby(rows, lambda row: (row[0], row[1], row[2]))
        ]

    async def skills(
        self, guild_id: int, game: str, users: Iterable[int], before: int
    ) -> dict[int, Skill]:
        """Each user's skill as it was before a result."""
        # Beside `max`, SQLite takes the other columns from the same row.
        rows = await self._db.read(
            f"""SELECT user_id, mu, sigma, rating, max(id) {_OF_USER} AND id < ?3 AND mu IS NOT NULL
            AND user_id IN (SELECT value FROM json_each(?4)) GROUP BY user_id""",
            guild_id,
            game,
            before,
            json.dumps(list(users)),
        )
        return {user: Skill(*skill) for user, *skill, _ in rows}

    async def rate(
        self, guild_id: int, game: str, rated: Sequence[tuple[Unrated, dict[int, Skill]]]
    ) -> None:
        def write(writer: Writer) -> None:
            done = [(result.due, result.id) for result, _ in rated]
            writer.executemany("UPDATE results SET done = ? WHERE id = ?", done)
            writer.executemany(
                """UPDATE finishes SET mu = ?, sigma = ?, rating = ?
                WHERE result_id = ? AND user_id = ?""",
                [(*own, result.id, user) for result, after in rated for user, own in after.items()],
            )
            users = {user for result, _ in rated for user in result.ranks}
            leaders.refresh(writer, guild_id, game, users)

        await self._db.transact(write)

    async def ratings_through(self, table: TableRow, user_id: int) -> list[int]:
        """Someone's ratings after a table's game and before it. Empty if it was unrated."""
        rows = await self._db.read(
            f"""SELECT table_id, rating {_OF_USER} AND user_id = ?3 AND rating IS NOT NULL
            AND id <= (SELECT id FROM results WHERE table_id = ?4) ORDER BY id DESC LIMIT 2""",
            table.guild_id,
            table.game_key,
            user_id,
            table.id,
        )
        return [rating for _, rating in rows] if rows and rows[0][0] == table.id else []

    def leaders(self, guild_id: int, game: str) -> leaders.Leaders:
        return leaders.Leaders(self._db, guild_id, game)

    async def games_of(self, guild_id: int, game: str, user_id: int) -> list[PlayedGame]:
        """A person's games, oldest first."""
        rows = await self._db.read(
            f"""SELECT rank, score, forfeit, (SELECT count(*) FROM finishes WHERE result_id = id),
                rating {_OF_USER} AND user_id = ?3 ORDER BY id""",
            guild_id,
            game,
            user_id,
        )
        return [
            PlayedGame(Finish(rank, score, bool(forfeit)), players, rating)
            for rank, score, forfeit, players, rating in rows
        ]
