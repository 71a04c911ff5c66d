"""The SQLite file: one writer that owns each transaction whole, and one reader."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.schema import MIGRATIONS


class NewerDatabase(Exception):
    pass


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        # The folder holds every hand and seed, so it is for its owner's eyes only.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        writer = await aiosqlite.connect(path, isolation_level=None)
        try:
            await _migrate(writer, path)
            reader = await aiosqlite.connect(path, isolation_level=None)
        except BaseException:
            await writer.close()
            raise
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All on disk by the end of the block, or none of it."""
        # Without the lock, one table's rollback would take other tables' moves with it.
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def write(self, sql: str, *values: object) -> None:
        async with self.transaction() as writer:
            await writer.execute(sql, values)


StorageError = sqlite3.Error


async def _migrate(writer: aiosqlite.Connection, path: Path) -> None:
    [(version,)] = await writer.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise NewerDatabase(f"{path} was written by a newer Camphost. Upgrade to open it.")
    await writer.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        await writer.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
