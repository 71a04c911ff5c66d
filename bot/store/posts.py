"""What is owed to Discord, and where it goes."""

from dataclasses import fields

from bot.store.database import Database
from bot.store.rows import Post

_COLUMNS = ", ".join(f.name for f in fields(Post))
# Not `due`: a move may have raised it since the post was read.
_DELIVERED = ("done", "message_id", "digest", "wait", "recap_after", "recap_through")


class Posts:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def tables_owed(self) -> list[int]:
        rows = await self._db.read("SELECT DISTINCT table_id FROM posts WHERE due > done")
        return [row[0] for row in rows]

    async def owed(self, table_id: int) -> list[Post]:
        sql = f"SELECT {_COLUMNS} FROM posts WHERE table_id = ? AND due > done ORDER BY recipient"
        return [Post(*row) for row in await self._db.read(sql, table_id)]

    async def settle(self, post: Post) -> None:
        post.done = post.due
        await self._db.write(
            f"""UPDATE posts SET {", ".join(f"{column} = ?" for column in _DELIVERED)}
            WHERE table_id = ? AND recipient = ?""",
            *(getattr(post, column) for column in _DELIVERED),
            post.table_id,
            post.recipient,
        )

    async def dm_channel(self, user_id: int) -> int | None:
        rows = await self._db.read("SELECT dm_channel_id FROM users WHERE id = ?", user_id)
        return rows[0][0] if rows else None

    async def set_dm_channel(self, user_id: int, channel_id: int) -> None:
        await self._db.write("REPLACE INTO users VALUES (?, ?)", user_id, channel_id)
