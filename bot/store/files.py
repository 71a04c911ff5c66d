"""The database as a file: its lock, checks and copies."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import filelock

from bot.store.schema import MIGRATIONS

MB = 1_000_000
SPARE_BYTES = 20 * MB  # left free by a backup, so that moves can still be saved


class DataError(Exception):
    """Says what is wrong with the data, and what to do about it."""


class Damaged(DataError):
    """The file itself is bad, as opposed to the disk that it is on."""


def nearest_existing(path: Path) -> Path:
    path = path.resolve()
    return next(each for each in (path, *path.parents) if each.exists())


def free_bytes(path: Path) -> int:
    return shutil.disk_usage(nearest_existing(path)).free


def explain(error: OSError | sqlite3.Error, path: Path) -> DataError:
    """Tells damage from a full disk and a read-only one, which SQLite's messages often do not."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # without the extended part
    number = getattr(error, "errno", None)
    there = nearest_existing(path.parent)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(f"{path} is damaged: {error}.")
    if (
        code == sqlite3.SQLITE_FULL
        or number in (errno.ENOSPC, errno.EDQUOT)
        or free_bytes(there) < MB
    ):
        return DataError(f"The disk that holds {there} is full. Make room on it.")
    if code == sqlite3.SQLITE_READONLY or not os.access(there, os.W_OK):
        return DataError(f"{there} is read-only for this user. Make it writable.")
    return DataError(f"Could not use {path}: {error}.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise explain(error, path) from error


def lock(database: Path) -> filelock.BaseFileLock:
    """Takes the lock that every writer holds. The system releases it if the process dies."""
    # The folder holds every hand and seed, so only its owner may read it.
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    held = filelock.FileLock(database.with_suffix(".lock"), thread_local=False)
    try:
        held.acquire(blocking=False)
    except filelock.Timeout as error:
        raise DataError(f"Another Camphost is using {database.parent}. Stop it first.") from error
    return held


def reading(database: Path) -> closing[sqlite3.Connection]:
    """Opens the file read-only, even on a full or read-only disk."""
    if not database.is_file():
        raise DataError(f"There is no database at {database}.")
    # Otherwise SQLite makes an index file for the log, which a full or read-only disk refuses.
    unwritable = not os.access(database.parent, os.W_OK) or free_bytes(database) < MB
    closed = not database.with_name(f"{database.name}-wal").exists()
    mode = "immutable=1" if unwritable and closed else "mode=ro"
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?{mode}", uri=True))


def check_version(database: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise DataError(f"{database} was written by a newer Camphost. Upgrade to open it.")


def check(database: Path) -> None:
    """Raises `DataError` unless the file is whole, and one that this Camphost can open."""
    with explained(database), reading(database) as db:
        [(version,)] = db.execute("PRAGMA user_version")
        check_version(database, version)
        if not db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'card_sets'").fetchall():
            raise Damaged(f"{database} is not a Camphost database.")
        [(verdict,)] = db.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Damaged(f"{database} is damaged: {verdict.splitlines()[-1]}.")


def check_room(database: Path, target: Path) -> None:
    needed, free = database.stat().st_size + SPARE_BYTES, free_bytes(target)
    if free < needed:
        raise DataError(
            f"There is no room for a backup in {target.parent}: it needs {needed // MB:,} MB, "
            f"and {free // MB:,} MB are free."
        )


def back_up(database: Path, target: Path) -> None:
    """Makes a checked copy, even of a running bot's file. It appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    check(database)
    with explained(target), reading(database) as db:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        check_room(database, target)
        partial.touch(mode=0o600)
        try:
            # Unlike a copy of the pages, this leaves out what remains of deleted rows.
            db.execute("VACUUM INTO ?", [str(partial)])
            check(partial)
            with partial.open("r+b") as written:
                os.fsync(written)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def backups(database: Path) -> Path:
    return database.with_name("backups")
