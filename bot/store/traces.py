"""Finding where a person appears, and erasing what no table or event holds itself."""

from collections.abc import Iterable

from bot.store.database import Database, Writer


class Traces:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def tables(self, user_id: int) -> list[int]:
        rows = await self._db.read(
            """SELECT table_id FROM seats WHERE user_id = ?1
            UNION SELECT table_id FROM seats WHERE offered_to = ?1
            UNION SELECT id FROM tables WHERE former != '{}' AND instr(former, ?1)""",
            user_id,
        )
        return [row[0] for row in rows]

    async def events(self, user_id: int) -> list[int]:
        sql = "SELECT id FROM events WHERE instr(CAST(body AS TEXT), ?)"
        return [row[0] for row in await self._db.read(sql, user_id)]

    async def reword(self, table_id: int, old: Iterable[str], new: str) -> None:
        await self._db.write_each(
            "UPDATE moves SET note = replace(note, ?, ?) WHERE table_id = ? AND note NOT NULL",
            [(name, new, table_id) for name in old],
        )

    async def erase(self, user_id: int, alias: int, name: str) -> None:
        """Results stay under the alias, since other people's ratings rest on them."""

        def write(writer: Writer) -> None:
            sql = "UPDATE finishes SET user_id = ?, name = ? WHERE user_id = ?"
            writer.execute(sql, (alias, name, user_id))
            writer.execute("DELETE FROM leaders WHERE user_id = ?", (user_id,))
            writer.execute("DELETE FROM posts WHERE recipient = ?", (user_id,))
            for table in ("preferences", "dm_channels"):
                writer.execute(f"DELETE FROM {table} WHERE user = ?", (user_id,))

        await self._db.transact(write)
