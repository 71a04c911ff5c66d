"""The SQLite file: one writer that owns each transaction whole, and two readers."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from bot.store import files
from bot.store.migrate import connect, migrate, version
from bot.store.schema import MIGRATIONS

T = TypeVar("T")
Writer: TypeAlias = sqlite3.Connection
StorageError = sqlite3.Error
DiskError = sqlite3.OperationalError  # full, read-only, failing or locked

BUSY_MILLISECONDS = 5000


class Database:
    def __init__(self, path: Path) -> None:
        """Blocks while it migrates; `open` does not."""
        with ExitStack() as held:
            held.callback(files.lock(path).release)
            self._writer = held.enter_context(closing(connect(path)))
            _prepare(self._writer, path)
            self._reader = held.enter_context(closing(connect(path)))
            self._finder = held.enter_context(closing(connect(path)))
            self._write_thread = held.enter_context(ThreadPoolExecutor(1, "database-write"))
            self._read_thread = held.enter_context(ThreadPoolExecutor(1, "database-read"))
            self._held = held.pop_all()
        self._purge_due = False

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Raises `DataError` if another process has it, or a newer Camphost wrote it."""
        return await asyncio.to_thread(cls, path)

    async def close(self) -> None:
        await asyncio.to_thread(self._held.close)

    async def read(self, sql: str, *values: object) -> list[Any]:
        return await _run(self._read_thread, lambda: self._reader.execute(sql, values).fetchall())

    async def find(self, sql: str, *values: object) -> list[Any]:
        """Reads a few rows by their key on the event loop, which is quicker than a thread."""
        return self._finder.execute(sql, values).fetchall()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Each `find` in the block sees the same moment. Await nothing else in it."""
        with self._finder:
            self._finder.execute("BEGIN")
            yield

    async def transact(self, work: Callable[[Writer], T]) -> T:
        """All on disk when it returns, or none of it. No cursor may leave `work`'s thread."""
        return await _run(self._write_thread, lambda: self._transact(work))

    async def write(self, sql: str, *values: object) -> None:
        await self.write_each(sql, [values])

    async def write_each(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self.transact(lambda writer: writer.executemany(sql, rows).close())

    async def purge(self) -> None:
        """Empties the write-ahead log, which holds old copies of whatever was just erased."""
        await _run(self._write_thread, self._purge)

    def _transact(self, work: Callable[[Writer], T]) -> T:
        if self._purge_due:
            self._purge()
        with self._writer as writer:
            writer.execute("BEGIN IMMEDIATE")
            return work(writer)

    def _purge(self) -> None:
        # A backup may be reading the log. Waiting would hold up moves, so the next write retries.
        self._writer.execute("PRAGMA busy_timeout = 0")
        try:
            [(self._purge_due, _, _)] = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._writer.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")


async def _run(thread: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(thread, work)


def _prepare(writer: Writer, path: Path) -> None:
    found = version(writer)
    files.check_version(path, found)
    if 0 < found < len(MIGRATIONS):
        files.back_up(path, files.backups(path) / f"before-upgrade-from-{found}.sqlite3")
    writer.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
        PRAGMA fullfsync = ON; -- on macOS, a plain fsync leaves data in the drive's cache"""
    )
    migrate(writer)
    writer.execute("PRAGMA foreign_keys = ON")
