"""How each finished game came out, and each person's rating after it.

A rated result is still to be rated while its `due` is past its `done`. So is every later one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.store.database import Database, Writer
from bot.store.rows import Table
from engine.tournament.games import Finish

_OF_SERVER = "FROM results JOIN finishes ON result_id = id WHERE guild_id = ? AND game = ?"
_LAST = 2**62


class Skill(NamedTuple):
    mu: float
    sigma: float


@dataclass(frozen=True, slots=True)
class Unrated:
    id: int
    due: int
    ranks: dict[int, int]  # by user; empty if the result is void


@dataclass(frozen=True, slots=True)
class Rated:
    name: str
    skill: Skill
    games: int


@dataclass(frozen=True, slots=True)
class Outing:
    """One of a person's games."""

    finish: Finish
    players: int
    skill: Skill | None  # afterwards, if it was rated


def note(writer: Writer, table: Table, finishes: Sequence[Finish]) -> None:
    cursor = writer.execute(
        "INSERT INTO results (table_id, guild_id, game, rated) VALUES (?, ?, ?, ?)",
        (table.id, table.guild_id, table.game, table.rated),
    )
    writer.executemany(
        "INSERT INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL)",
        [
            (cursor.lastrowid, n, seat.owner_id, seat.name, own.rank, own.score, own.forfeit)
            for n, (seat, own) in enumerate(zip(table.seats, finishes, strict=True))
        ],
    )
    writer.execute("UPDATE events SET due = due + 1 WHERE id = ?", (table.event_id,))


def correct(writer: Writer, table_id: int, finishes: Sequence[Finish]) -> None:
    writer.execute("UPDATE results SET due = due + 1 WHERE table_id = ?", (table_id,))
    writer.executemany(
        """UPDATE finishes SET rank = ?, score = ?, forfeit = ?
        WHERE result_id = (SELECT id FROM results WHERE table_id = ?) AND seat = ?""",
        [(own.rank, own.score, own.forfeit, table_id, n) for n, own in enumerate(finishes)],
    )


class Results:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def void(self, table_id: int) -> None:
        sql = "UPDATE results SET void = 1, due = due + 1 WHERE table_id = ? AND NOT void"
        await self._db.write(sql, table_id)

    async def unrated(self, guild_id: int, game: str) -> list[Unrated]:
        """Oldest first."""
        rows = await self._db.read(
            """SELECT id, due, user_id, rank FROM results
            LEFT JOIN finishes ON result_id = id AND user_id IS NOT NULL AND NOT void
            WHERE guild_id = ?1 AND game = ?2 AND rated AND id >= (
                SELECT min(id) FROM results
                WHERE guild_id = ?1 AND game = ?2 AND rated AND due > done
            ) ORDER BY id, seat""",
            guild_id,
            game,
        )
        return [
            Unrated(result_id, due, {user: rank for _, _, user, rank in seats if user})
            for (result_id, due), seats in groupby(rows, lambda row: row[:2])
        ]

    async def rate(self, rated: Iterable[tuple[Unrated, dict[int, Skill]]]) -> None:
        done, skills = [], []
        for result, after in rated:
            done.append((result.due, result.id))
            skills += [(*skill, result.id, user) for user, skill in after.items()]

        def write(writer: Writer) -> None:
            writer.executemany("UPDATE results SET done = ? WHERE id = ?", done)
            writer.executemany(
                "UPDATE finishes SET mu = ?, sigma = ? WHERE result_id = ? AND user_id = ?", skills
            )

        await self._db.transact(write)

    async def latest(self, guild_id: int, game: str, before: int = _LAST) -> dict[int, Rated]:
        """By user. Beside `max`, SQLite takes the other columns from the same row."""
        rows = await self._db.read(
            f"""SELECT user_id, name, mu, sigma, count(*), max(id) {_OF_SERVER}
            AND id < ? AND mu IS NOT NULL AND user_id IS NOT NULL AND NOT void GROUP BY user_id""",
            guild_id,
            game,
            before,
        )
        return {user: Rated(name, Skill(mu, sigma), n) for user, name, mu, sigma, n, _ in rows}

    async def outings(self, guild_id: int, game: str, user_id: int) -> list[Outing]:
        """Oldest first."""
        rows = await self._db.read(
            f"""SELECT rank, score, forfeit, mu, sigma,
                (SELECT count(*) FROM finishes WHERE result_id = id)
            {_OF_SERVER} AND user_id = ? AND NOT void ORDER BY id""",
            guild_id,
            game,
            user_id,
        )
        return [
            Outing(Finish(rank, score, bool(forfeit)), players, sigma and Skill(mu, sigma))
            for rank, score, forfeit, mu, sigma, players in rows
        ]
