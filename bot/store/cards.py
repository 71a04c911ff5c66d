"""Card files, stored once each by hash, and which of them a server plays with."""

from hashlib import sha256

from bot.store.database import Database

CACHED = 64


class CardFiles:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._cache: dict[str, str] = {}

    async def add(self, source: str) -> str:
        digest = sha256(source.encode()).hexdigest()
        if digest not in self._cache:
            await self._db.write("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", digest, source)
        return digest

    async def source(self, digest: str) -> str:
        if digest not in self._cache:
            [(source,)] = await self._db.read("SELECT source FROM card_sets WHERE hash = ?", digest)
            if len(self._cache) >= CACHED:
                del self._cache[next(iter(self._cache))]
            self._cache[digest] = source
        return self._cache[digest]

    async def of_server(self, guild_id: int, game: str) -> str | None:
        """The server's own card file, if it has one."""
        sql = "SELECT hash FROM server_cards WHERE guild_id = ? AND game = ?"
        rows = await self._db.read(sql, guild_id, game)
        return await self.source(rows[0][0]) if rows else None

    async def set_for_server(self, guild_id: int, game: str, source: str) -> None:
        digest = await self.add(source)
        await self._db.write("REPLACE INTO server_cards VALUES (?, ?, ?)", guild_id, game, digest)

    async def reset_for_server(self, guild_id: int, game: str) -> None:
        sql = "DELETE FROM server_cards WHERE guild_id = ? AND game = ?"
        await self._db.write(sql, guild_id, game)
