"""What is owed to Discord."""

from dataclasses import fields
from operator import attrgetter

from bot.store.database import Database
from bot.store.rows import Post

_COLUMNS = ", ".join(f.name for f in fields(Post))
_DELIVERED = [f.name for f in fields(Post)][5:]
# `done` catches up with `due` as it was read: a move may have raised it since.
_SETTLE = f"""
    UPDATE posts SET done = ?, {", ".join(f"{column} = ?" for column in _DELIVERED)}
    WHERE table_id = ? AND kind = ? AND recipient = ?"""
_settled = attrgetter("due", *_DELIVERED, "table_id", "kind", "recipient")


class Posts:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def tables_owed(self) -> list[int]:
        rows = await self._db.read("SELECT DISTINCT table_id FROM posts WHERE due > done")
        return [row[0] for row in rows]

    async def owed(self, table_id: int) -> list[Post]:
        sql = f"SELECT {_COLUMNS} FROM posts WHERE table_id = ? AND due > done"
        return [Post(*row) for row in await self._db.find(sql, table_id)]

    async def give_up(self, *posts: Post) -> None:
        """They are no longer owed, and what is known of their messages stays as it is."""
        sql = "UPDATE posts SET done = ? WHERE table_id = ? AND kind = ? AND recipient = ?"
        await self._db.write_each(sql, [(p.due, p.table_id, p.kind, p.recipient) for p in posts])

    async def settle(self, *posts: Post) -> None:
        await self._db.write_each(_SETTLE, list(map(_settled, posts)))
