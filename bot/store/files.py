"""The database as a file: its lock, its backups, and restoring one."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import filelock

from bot.store.schema import MIGRATIONS


class DataError(Exception):
    """Says what is wrong with the data, and what to do about it."""


def lock(database: Path) -> filelock.BaseFileLock:
    """Held by whatever writes to the data. The system lets it go if that process dies."""
    # The folder holds every hand and seed, so it is for its owner's eyes only.
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    held = filelock.FileLock(database.with_suffix(".lock"), thread_local=False)
    try:
        held.acquire(blocking=False)
    except filelock.Timeout as error:
        raise DataError(f"Another Camphost is using {database.parent}. Stop it first.") from error
    return held


def reading(database: Path) -> closing[sqlite3.Connection]:
    if not database.is_file():
        raise DataError(f"There is no database at {database}.")
    return closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True))


def check_version(database: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise DataError(f"{database} was written by a newer Camphost. Upgrade to open it.")


def check(database: Path) -> None:
    """That it is whole, and one that this Camphost can open."""
    try:
        with reading(database) as db:
            [(version,)] = db.execute("PRAGMA user_version")
            check_version(database, version)
            db.execute("SELECT guild_id, seed FROM tables LIMIT 0")
            [(verdict,)] = db.execute("PRAGMA integrity_check(1)")
    except sqlite3.Error as error:
        raise DataError(f"{database} is not a whole Camphost database: {error}.") from error
    if verdict != "ok":
        raise DataError(f"{database} is damaged: {verdict}")


def back_up(database: Path, target: Path) -> None:
    """A consistent copy, even of a running bot's file. It appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    with reading(database) as db:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(partial)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def backups(database: Path) -> Path:
    return database.with_name("backups")


def back_up_daily(database: Path, now: datetime, keep: int) -> None:
    today = backups(database) / f"daily-{now:%Y-%m-%d}.sqlite3"
    if keep and not today.exists():
        back_up(database, today)
        for old in sorted(backups(database).glob("daily-*.sqlite3"))[:-keep]:
            old.unlink()


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Returns the folder to which the database that it replaces was moved, if there was one."""
    check(backup)
    held, kept = lock(database), None
    try:
        incoming = database.with_suffix(".incoming")
        back_up(backup, incoming)
        # Moved as files, with its write-ahead log, since it may be too damaged to read.
        for old in list(database.parent.glob(f"{database.name}*")):
            kept = backups(database) / f"replaced-{now:%Y-%m-%d-%H%M%S-%f}"
            kept.mkdir(mode=0o700, parents=True, exist_ok=True)
            old.rename(kept / old.name)
        incoming.rename(database)
    finally:
        held.release()
    return kept
