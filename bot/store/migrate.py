"""Opening the file, and bringing it up to the present schema."""

import sqlite3
from pathlib import Path

from bot.store.schema import MIGRATIONS


class _Connection(sqlite3.Connection):
    def executescript(self, script: str, /) -> sqlite3.Cursor:
        """Runs inside the open transaction, which sqlite3's own method would commit first."""
        statement = ""
        for part in script.split(";"):
            statement += f"{part};"
            if sqlite3.complete_statement(statement):
                self.execute(statement).close()
                statement = ""
        return self.execute(statement)


def connect(path: Path) -> sqlite3.Connection:
    return _Connection(path, isolation_level=None, check_same_thread=False)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Applies each migration that is due, in a transaction of its own."""
    first = version(db)
    # Foreign keys are checked at the end of each, so that it can rebuild a table.
    for number, migration in enumerate(MIGRATIONS[first:], first + 1):
        with db:
            db.execute("BEGIN IMMEDIATE")
            if isinstance(migration, str):
                db.executescript(migration)
            else:
                migration(db)
            if broken := db.execute("PRAGMA foreign_key_check").fetchall():
                raise sqlite3.IntegrityError(f"Migration {number} broke a key of {broken[0][0]}")
            db.execute(f"PRAGMA user_version = {number}")
    if 0 < first < len(MIGRATIONS):  # earlier releases left erased names in free pages
        db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
