"""The bot's heartbeat, from which it knows how long it has been down."""

from bot.store.database import Database

BLINK = 30_000  # a shorter gap is not worth editing every table's deadlines for


class Uptime:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.downtime = 0  # wall time less bot time

    async def beat(self, now: int) -> None:
        await self._db.write("UPDATE uptime SET seen_at = ?", now)

    async def come_back(self, now: int) -> None:
        """Gives back the time since the last beat, to every deadline at once."""
        [(seen_at, downtime)] = await self._db.read("SELECT seen_at, downtime FROM uptime")
        gap = now - seen_at if seen_at and now - seen_at > BLINK else 0
        async with self._db.transaction() as writer:
            await writer.execute(
                "UPDATE uptime SET seen_at = ?, downtime = ?", (now, downtime + gap)
            )
            if gap:
                await writer.execute(
                    """UPDATE posts SET due = due + 1 WHERE kind = 'table' AND table_id IN (
                        SELECT id FROM tables
                        WHERE alarm IS NOT NULL AND status = 'playing' AND allowance)"""
                )
        self.downtime = downtime + gap
