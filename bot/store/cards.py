"""The card sets that games are played with, stored once each, and each server's packs."""

from dataclasses import dataclass
from hashlib import sha256

from cachetools import LRUCache

from bot.store.base import Store
from bot.store.database import Database, Writer

CACHED = 64
MOST_PACKS = 10  # of each game, on a server
UNNAMED = ""  # the name of a server's default pack


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    hash: str  # of its card set
    source: str  # as it was given, with its comments


class CardFiles(Store):
    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self._cache: LRUCache[str, str] = LRUCache(CACHED)

    async def add(self, source: str) -> str:
        """Keeps a built-in card file for the games that begin with it, and gives its hash."""
        digest = sha256(source.encode()).hexdigest()
        if digest not in self._cache:
            await self._db.write("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", digest, source)
        return digest

    async def source(self, digest: str) -> str:
        if (source := self._cache.get(digest)) is None:
            [(source,)] = await self._db.read("SELECT source FROM card_sets WHERE hash = ?", digest)
            self._cache[digest] = source
        return source

    async def pack_names(self, guild_id: int, game: str) -> list[str]:
        sql = "SELECT name FROM server_cards WHERE guild_id = ? AND game = ? ORDER BY key"
        return [name for (name,) in await self._db.find(sql, guild_id, game)]

    async def pack(self, guild_id: int, game: str, key: str) -> Pack | None:
        sql = "SELECT name, hash, source FROM server_cards WHERE (guild_id, game, key) = (?, ?, ?)"
        return await self._row(Pack, sql, guild_id, game, key)

    async def save_pack(self, guild_id: int, game: str, key: str, pack: Pack, cards: str) -> None:
        """Saves a pack. `cards` is its card set without comments, which servers may share."""

        def write(writer: Writer) -> None:
            writer.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (pack.hash, cards))
            writer.execute(
                "REPLACE INTO server_cards VALUES (?, ?, ?, ?, ?, ?)",
                (guild_id, game, key, pack.name, pack.hash, pack.source),
            )

        await self._db.transact(write)

    async def delete_pack(self, guild_id: int, game: str, key: str) -> None:
        sql = "DELETE FROM server_cards WHERE (guild_id, game, key) = (?, ?, ?)"
        await self._db.write(sql, guild_id, game, key)
