"""The messages that tables have yet to send to Discord, or to bring up to date."""

from operator import attrgetter

from bot.store.base import Store, columns_of
from bot.store.rows import Post

_COLUMNS = ", ".join(columns_of(Post))
_DELIVERED = columns_of(Post, "table_id", "kind", "recipient", "due", "done")
# `done` catches up with `due` as it was read: a move may have raised it since.
_SETTLE = f"""
    UPDATE posts SET done = ?, {", ".join(f"{column} = ?" for column in _DELIVERED)}
    WHERE table_id = ? AND kind = ? AND recipient = ?"""
_settled = attrgetter("due", *_DELIVERED, "table_id", "kind", "recipient")


class Posts(Store):
    async def tables_owed(self) -> list[int]:
        return await self._column("SELECT DISTINCT table_id FROM posts WHERE due > done")

    async def owed(self, table_id: int) -> list[Post]:
        sql = f"SELECT {_COLUMNS} FROM posts WHERE table_id = ? AND due > done"
        return [Post(*row) for row in await self._db.find(sql, table_id)]

    async def give_up(self, *posts: Post) -> None:
        """Marks posts as no longer owed, and keeps what is known of their messages."""
        sql = "UPDATE posts SET done = ? WHERE table_id = ? AND kind = ? AND recipient = ?"
        await self._db.write_each(sql, [(p.due, p.table_id, p.kind, p.recipient) for p in posts])

    async def settle(self, *posts: Post) -> None:
        """Marks posts as sent, and saves what their messages now show."""
        await self._db.write_each(_SETTLE, list(map(_settled, posts)))
