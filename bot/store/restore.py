"""Putting a backup in the database's place."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from random import randrange

from bot.store import files
from bot.store.migrate import connect, migrate

NUMBERED = ("tables", "events")
LEAST_SKIPPED = 1000  # numbers, when the lost database cannot say how many it gave out

# Discord shows positions that the backup never reached.
_POST_ANEW = """
    UPDATE posts SET due = due + 2, digest = NULL WHERE kind IN ('table', 'secrets')
        AND table_id IN (SELECT id FROM tables WHERE status IN ('lobby', 'playing'));
    UPDATE posts SET replaced = json_array(channel_id, message_id, 0, 0), message_id = NULL
        WHERE kind = 'table' AND due > done AND message_id;
    UPDATE events SET due = due + 1 WHERE open;

    -- Whoever is waited on is told again, and has a whole turn.
    UPDATE seats SET notice_at = 0, pings = 0, deadline = max(deadline, length + (
        SELECT coalesce(paused_at, max(active_at, seen_at - downtime)) - paused_for
        FROM tables, uptime WHERE id = table_id)) WHERE waited AND user_id;
    UPDATE tables SET alarm = 0 WHERE status = 'playing'
"""


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Replaces the database, and returns the folder in which the old one is kept, if any."""
    files.check(backup)
    incoming, kept = database.with_suffix(".incoming"), None
    with files.explained(database):
        held = files.lock(database)
        try:
            files.back_up(backup, incoming)
            with closing(connect(incoming)) as db:
                migrate(db)
                _outdate_controls(db, _last_numbers(database))
                db.executescript(_POST_ANEW)
            # Moved as files, with its write-ahead log, since it may be too damaged to read.
            for old in list(database.parent.glob(f"{database.name}*")):
                kept = files.backups(database) / f"replaced-{now:%Y-%m-%d-%H%M%S-%f}"
                kept.mkdir(mode=0o700, parents=True, exist_ok=True)
                old.rename(kept / old.name)
            incoming.rename(database)
        finally:
            incoming.unlink(missing_ok=True)
            held.release()
    return kept


def _last_numbers(database: Path) -> dict[str, int]:
    with suppress(files.DataError, sqlite3.Error), files.reading(database) as db:
        return dict(db.execute("SELECT name, seq FROM sqlite_sequence"))
    return {}


def _outdate_controls(db: sqlite3.Connection, lost: dict[str, int]) -> None:
    """Skips every number that a button made after the backup may carry."""
    saved = dict(db.execute("SELECT name, seq FROM sqlite_sequence"))
    known = bool(lost) and all(lost.get(name, 0) >= saved.get(name, 0) for name in NUMBERED)
    for name in NUMBERED:
        last = max(saved.get(name, 0), lost.get(name, 0))
        db.execute("DELETE FROM sqlite_sequence WHERE name = ?", [name])
        skipped = 0 if known else max(LEAST_SKIPPED, last)
        db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [name, last + skipped])
    # Random, so that restoring one backup twice does not give the same numbers twice.
    db.execute("UPDATE seats SET decision = decision + ?", [randrange(10**5, 10**8)])
