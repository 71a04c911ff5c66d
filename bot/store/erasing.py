"""Erasing a person. What other people's games rest on stays, under an alias with no name."""

from bot.store.base import Store
from bot.store.database import Writer
from bot.store.people import stored_id
from bot.store.rows import NO_SERVER
from bot.store.tables import OPEN

# Each table and column that holds a user's id.
DELETED = [
    ("names", "user_id"),
    ("preferences", "user"),
    ("dm_channels", "user"),
    ("posts", "recipient"),
    ("leaders", "user_id"),
    ("searches", "user_id"),
]
ALIASED = [
    ("seats", "user_id"),
    ("seats", "person_id"),
    ("seats", "owner_id"),
    ("seats", "offered_to"),
    ("tables", "host_id"),
    ("tables", "last_mover"),
    ("tables", "last_starter"),
    ("finishes", "user_id"),
    ("notices", "user_id"),
    ("notices", "queue"),
]
DOCUMENTS = [("moves", "entry"), ("events", "body"), ("event_log", "entry"), ("notices", "body")]


class Erasing(Store):
    async def unfinished_tables(self, user_id: int) -> list[int]:
        return await self._column(
            f"""SELECT id FROM tables WHERE ({OPEN} OR status = 'shelved') AND id IN (
                SELECT table_id FROM seats WHERE person_id = ?1
                UNION SELECT table_id FROM seats WHERE offered_to = ?1)""",
            user_id,
        )

    async def erase(self, user_id: int, alias: int) -> None:
        def write(writer: Writer) -> None:
            writer.execute("UPDATE seats SET orders = NULL WHERE user_id = ?", (user_id,))
            sql = "UPDATE notices SET expired = 1, changes = changes + 1 WHERE user_id = ?"
            writer.execute(sql, (user_id,))
            # A DM's channel id would still say whose games these were.
            in_dms = "SELECT id FROM tables WHERE host_id = ? AND guild_id = ? AND purpose IS NULL"
            for key in writer.execute(in_dms, (user_id, NO_SERVER)).fetchall():
                writer.execute("DELETE FROM posts WHERE table_id = ?", key)
                writer.execute("UPDATE tables SET channel_id = -id WHERE id = ?", key)
            for table, column in DELETED:
                writer.execute(f"DELETE FROM {table} WHERE {column} = ?", (user_id,))
            for table, column in ALIASED:
                sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
                writer.execute(sql, (alias, user_id))
            for table, column in DOCUMENTS:
                writer.execute(
                    f"""UPDATE {table} SET {column} = CAST(replace({column}, ?1, ?2) AS BLOB)
                    WHERE {column} IS NOT NULL AND instr(CAST({column} AS TEXT), ?1)""",
                    (stored_id(user_id), stored_id(alias)),
                )

        await self._db.transact(write)
        await self._db.purge()
