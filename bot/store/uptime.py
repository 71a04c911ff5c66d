"""The bot's clock as last saved, from which it goes on after a restart."""

from bot.store.base import Store
from bot.store.database import Writer
from bot.store.times import BotTime, WallTime


class Uptime(Store):
    async def last_saved(self) -> tuple[BotTime | None, int]:
        """The bot time, or None in a new database, and how far wall time was ahead of it."""
        [(seen_at, downtime)] = await self._db.find("SELECT seen_at, downtime FROM uptime")
        return (BotTime(seen_at - downtime) if seen_at else None), downtime

    async def save(self, wall: WallTime, downtime: int, *, repost: bool = False) -> None:
        """Saves the clock. With `repost`, every table that shows a deadline is owed an edit."""

        def write(writer: Writer) -> None:
            writer.execute("UPDATE uptime SET seen_at = ?, downtime = ?", (wall, downtime))
            if repost:
                writer.execute(
                    """UPDATE posts SET due = due + 1 WHERE kind = 'table' AND table_id IN (
                        SELECT id FROM tables
                        WHERE alarm IS NOT NULL AND status = 'playing' AND allowance)"""
                )
                writer.execute("UPDATE events SET due = due + 1 WHERE open")

        await self._db.transact(write)
