"""The SQLite file: one writer that owns each transaction whole, and one reader."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store import files
from bot.store.schema import MIGRATIONS


class _Writer(sqlite3.Connection):
    def executemany(self, sql: str, rows: Any, /) -> sqlite3.Cursor:
        # An open one keeps its cached statement, and resets it when it is freed. That happens on
        # the event loop, where it can strike in the middle of the statement's next use.
        cursor = super().executemany(sql, rows)
        cursor.close()
        return cursor


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, held: AsyncExitStack
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._held = held
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Raises `DataError` if another process has it, or a newer Camphost wrote it."""
        async with AsyncExitStack() as held:
            held.callback(files.lock(path).release)
            writing = aiosqlite.connect(path, isolation_level=None, factory=_Writer)
            writer = await held.enter_async_context(writing)
            await _migrate(writer, path)
            reader = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            return cls(writer, reader, held.pop_all())

    async def close(self) -> None:
        async with self._writing:
            await self._held.aclose()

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
DiskError = sqlite3.OperationalError  # full, read-only, failing or locked


async def _migrate(writer: aiosqlite.Connection, path: Path) -> None:
    [(version,)] = await writer.execute_fetchall("PRAGMA user_version")
    files.check_version(path, version)
    if 0 < version < len(MIGRATIONS):
        before = files.backups(path) / f"before-upgrade-from-{version}.sqlite3"
        await asyncio.to_thread(files.back_up, path, before)
    await writer.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        await writer.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
