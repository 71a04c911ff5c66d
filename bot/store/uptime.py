"""The bot's heartbeat, from which it knows how long it has been down."""

from bot.store.database import Database, Writer

BLINK = 30_000  # a shorter gap is not worth editing every table's deadlines for


class Uptime:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.downtime = 0  # wall time less bot time
        self._stalled_at: int | None = None

    async def beat(self, now: int) -> None:
        await self._db.write("UPDATE uptime SET seen_at = ?", now)

    def stall(self, now: int) -> None:
        """Nothing can be saved, so nobody can play: it counts as being down."""
        self._stalled_at = self._stalled_at or now

    async def recover(self, now: int) -> None:
        if since := self._stalled_at:
            await self._give_back(since, self.downtime, now)
            self._stalled_at = None

    async def come_back(self, now: int) -> None:
        """Gives back the time since the last beat, to every deadline at once."""
        [(seen_at, downtime)] = await self._db.read("SELECT seen_at, downtime FROM uptime")
        await self._give_back(min(seen_at, self._stalled_at or seen_at), downtime, now)
        self._stalled_at = None

    async def _give_back(self, since: int, downtime: int, now: int) -> None:
        gap = now - since if since and now - since > BLINK else 0

        def write(writer: Writer) -> None:
            writer.execute("UPDATE uptime SET seen_at = ?, downtime = ?", (now, downtime + gap))
            if gap:
                writer.execute(
                    """UPDATE posts SET due = due + 1 WHERE kind = 'table' AND table_id IN (
                        SELECT id FROM tables
                        WHERE alarm IS NOT NULL AND status = 'playing' AND allowance)"""
                )

        await self._db.transact(write)
        self.downtime = downtime + gap
