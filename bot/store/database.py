"""The SQLite file: one writer that owns each transaction whole, and two readers."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import aiosqlite

from bot.store import files
from bot.store.schema import MIGRATIONS

T = TypeVar("T")
Writer: TypeAlias = sqlite3.Connection


class _Transactor(aiosqlite.Connection):
    """Each transaction is one job on its thread, so none can be mixed up with another."""

    async def transact(self, work: Callable[[Writer], T]) -> T:
        def whole() -> T:
            with self._conn as writer:
                writer.execute("BEGIN IMMEDIATE")
                return work(writer)

        done: T = await self._execute(whole)  # type: ignore[no-untyped-call]
        return done


class Database:
    def __init__(
        self,
        writer: _Transactor,
        reader: aiosqlite.Connection,
        finder: sqlite3.Connection,
        held: AsyncExitStack,
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._finder = finder
        self._held = held

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Raises `DataError` if another process has it, or a newer Camphost wrote it."""
        async with AsyncExitStack() as held:
            held.callback(files.lock(path).release)
            writer = _Transactor(lambda: sqlite3.connect(path, isolation_level=None), 64)
            await held.enter_async_context(writer)
            await _migrate(writer, path)
            reader = await held.enter_async_context(aiosqlite.connect(path, isolation_level=None))
            finder = held.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
            return cls(writer, reader, finder, held.pop_all())

    async def close(self) -> None:
        await self._held.aclose()

    async def read(self, sql: str, *values: object) -> Sequence[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def find(self, sql: str, *values: object) -> Sequence[Any]:
        """A few rows by their key, read on the spot: a thread would take longer to ask."""
        return self._finder.execute(sql, values).fetchall()

    async def transact(self, work: Callable[[Writer], T]) -> T:
        """All on disk when it returns, or none of it. No cursor may leave `work`'s thread."""
        return await self._writer.transact(work)

    async def write(self, sql: str, *values: object) -> None:
        await self.write_each(sql, [values])

    async def write_each(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self.transact(lambda writer: writer.executemany(sql, rows).close())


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
