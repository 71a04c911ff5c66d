"""What is kept about a person apart from their seats."""

from dataclasses import astuple, fields

from bot.store.database import Database
from bot.store.rows import Preferences

PREFERENCES = [f.name for f in fields(Preferences)]


class Users:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def preferences(self, user_id: int) -> Preferences:
        sql = f"SELECT {', '.join(PREFERENCES)} FROM preferences WHERE user = ?"
        rows = await self._db.find(sql, user_id)
        return Preferences(*rows[0]) if rows else Preferences()

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        marks = ", ?" * len(PREFERENCES)
        sql = f"REPLACE INTO preferences (user, {', '.join(PREFERENCES)}) VALUES (?{marks})"
        await self._db.write(sql, user_id, *astuple(preferences))

    async def dm_channel(self, user_id: int) -> int | None:
        rows = await self._db.find("SELECT channel_id FROM dm_channels WHERE user = ?", user_id)
        return rows[0][0] if rows else None

    async def set_dm_channel(self, user_id: int, channel_id: int) -> None:
        await self._db.write("REPLACE INTO dm_channels VALUES (?, ?)", user_id, channel_id)
