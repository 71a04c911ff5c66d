"""What is read of a server's tables to list them, fill them and say how long they take."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.base import Store
from bot.store.database import Writer
from bot.store.tables import OPEN
from bot.store.times import BotTime


class Lobby(NamedTuple):
    id: int
    game: str
    channel_id: int
    pace: str
    rated: bool
    players: int | None
    active_at: BotTime
    taken: int  # seats, reserved ones included
    reserved: int
    users: frozenset[int]


class Lobbies(Store):
    async def of_server(self, guild_id: int) -> list[Lobby]:
        """A server's lobbies that can be joined, oldest first."""
        rows = await self._db.read(
            f"""SELECT id, game, channel_id, pace, rated, players, active_at,
                count(*), sum(invited), group_concat(user_id)
            FROM tables CROSS JOIN seats ON table_id = id
            WHERE guild_id = ? AND {OPEN} AND status = 'lobby' AND channel_id AND NOT unreachable
            GROUP BY id ORDER BY id""",
            guild_id,
        )
        return [Lobby._make([*row, frozenset(map(int, ids.split(",")))]) for *row, ids in rows]

    async def games_each(self, guild_id: int) -> dict[tuple[int, str], int]:
        """How many open tables someone sits at, by user and game."""
        rows = await self._db.read(
            f"""SELECT user_id, game, count(*) FROM tables CROSS JOIN seats ON table_id = id
            WHERE guild_id = ? AND {OPEN} AND channel_id AND NOT invited GROUP BY user_id, game""",
            guild_id,
        )
        return {(user_id, game): count for user_id, game, count in rows}

    async def rematch_of(self, table_id: int) -> int | None:
        sql = f"SELECT id FROM tables WHERE rematch_of = ? AND {OPEN}"
        return await self._value(sql, table_id)

    async def lengths(
        self, guild_id: int, game: str, pace: str, most: int
    ) -> list[tuple[int, int]]:
        """The seats and the time taken of the latest games that several people played out."""
        return await self._db.read(
            """SELECT (SELECT count(*) FROM seats WHERE table_id = tables.id),
                max(0, active_at - started_at - paused_for)
            FROM results CROSS JOIN tables ON tables.id = table_id
            WHERE results.guild_id = ? AND results.game = ? AND pace = ? AND started_at NOT NULL
            AND status = 'finished'
            AND (SELECT count(user_id) FROM seats WHERE table_id = tables.id) > 1
            ORDER BY results.id DESC LIMIT ?""",
            guild_id,
            game,
            pace,
            most,
        )

    async def any_first_timer(self, game: str, users: Iterable[int]) -> bool:
        """Whether any of the users has never finished the game."""
        sql = """SELECT 1 FROM finishes CROSS JOIN results ON id = result_id
            WHERE user_id = ? AND game = ? LIMIT 1"""
        return not all([await self._db.find(sql, user_id, game) for user_id in users])

    async def reserve_id(self) -> int:
        """Takes an id for a table before it is saved, so that its thread can be named."""

        def write(writer: Writer) -> int:
            sql = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'tables' RETURNING seq"
            if found := writer.execute(sql).fetchall():
                return int(found[0][0])
            writer.execute("INSERT INTO sqlite_sequence VALUES ('tables', 1)")
            return 1

        return await self._db.transact(write)
