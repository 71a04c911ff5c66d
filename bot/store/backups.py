"""The daily backup, which is also the daily check of the database."""

import logging
import shutil
from datetime import datetime, timedelta
from pathlib import Path

from bot.store import files

log = logging.getLogger(__name__)

RETRY = timedelta(hours=1)
DEFAULT_DAYS = 7


class DailyBackups:
    def __init__(self, database: Path, keep: int) -> None:
        self._database, self._keep = database, keep
        self._folder = files.backups(database)
        self._tried_at: datetime | None = None
        self.problem: str | None = None  # why the last attempt failed, for the health check

    def run(self, now: datetime) -> None:
        """Makes today's backup, blocking meanwhile. Returns at once if none is due."""
        last = self._tried_at
        if last and (abs(now - last) < RETRY if self.problem else now.date() == last.date()):
            return
        self._tried_at = now
        try:
            with files.explained(self._database):
                self._back_up(now)
            self.problem = None
        except files.Damaged as error:
            self.problem = "the database is damaged"
            log.critical("%s No backup is replaced. Run `camphost doctor`.", error)
        except files.DataError as error:
            self.problem = "today's backup could not be made"
            log.error("Today's backup could not be made. %s", error)

    def _back_up(self, now: datetime) -> None:
        today = self._folder / f"daily-{now:%Y-%m-%d}.sqlite3"
        if not self._keep:
            files.check(self._database)
        elif not today.exists():
            files.back_up(self._database, today)
        self._rotate(now, today)

    def _rotate(self, now: datetime, today: Path) -> None:
        """Deletes old copies of every kind, since they hold people who have been erased."""
        if self._keep:
            # One dated later than today was made while the clock was wrong, and goes first.
            dailies = self._folder.glob("daily-*.sqlite3")
            for old in sorted(dailies, key=lambda path: (path <= today, path))[: -self._keep]:
                old.unlink()
        oldest = now - timedelta(days=self._keep or DEFAULT_DAYS)
        for pattern in ("before-upgrade-*", "replaced-*", "daily-*.partial"):
            for old in list(self._folder.glob(pattern)):
                if old.stat().st_mtime < oldest.timestamp():
                    (shutil.rmtree if old.is_dir() else Path.unlink)(old)
