"""Damage, a full or read-only disk, rotation, and what is left of erased rows."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store import files
from bot.store.backups import DailyBackups
from bot.store.database import Database
from bot.store.restore import restore

NOW = datetime.now(UTC)
PAGE = 4096


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CAMPHOST_DATA", str(tmp_path))
    return tmp_path / "camphost.sqlite3"


@pytest.fixture
async def filled(path):
    db = await Database.open(path)
    await db.write_each("INSERT INTO card_sets VALUES (?, ?)", [(n, "x" * 500) for n in range(99)])
    await db.close()
    return path


def damage(path):
    with path.open("r+b") as file:
        file.seek(-2 * PAGE, os.SEEK_END)
        file.write(b"\xff" * PAGE)


def doctor():
    return CliRunner().invoke(app, ["doctor"]).stdout


def kept(path):
    return sorted(each.name for each in files.backups(path).iterdir())


def run_for(backups, days):
    for day in days:
        backups.run(NOW + timedelta(days=day))


def test_a_damaged_database_displaces_no_good_backup_and_is_reported(filled, caplog):
    backups = DailyBackups(filled, keep=7)
    run_for(backups, range(7))
    good = kept(filled)
    damage(filled)
    run_for(backups, range(7, 15))
    assert kept(filled) == good
    assert "damaged" in backups.problem
    assert [record.levelname for record in caplog.records] == ["CRITICAL"] * 8
    assert "is damaged" in doctor()

    restore(files.backups(filled) / good[-1], filled, NOW)
    assert "ok    Database" in doctor()


def test_damage_is_found_even_if_no_backups_are_kept(filled):
    backups = DailyBackups(filled, keep=0)
    damage(filled)
    backups.run(NOW)
    assert "damaged" in backups.problem


def test_no_room_for_a_backup_is_named_and_is_tried_again_within_the_day(
    filled, monkeypatch, caplog
):
    backups, morning = DailyBackups(filled, keep=7), NOW.replace(hour=6)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=files.SPARE_BYTES))
        backups.run(morning)
        assert "no room for a backup" in caplog.text
        assert backups.problem
        assert "ok    Database" in doctor()
    backups.run(morning + timedelta(hours=1))
    assert backups.problem is None
    assert len(kept(filled)) == 1


def test_a_sound_database_on_a_read_only_disk_is_called_sound(filled, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not bind root
    report = doctor()
    assert "read-only" in report
    assert "ok    Database" in report
    assert not list(filled.parent.glob("*-shm"))


def test_copies_from_an_upgrade_or_a_restore_rotate_out_and_the_hosts_own_stay(filled):
    for name in ("before-upgrade-from-1.sqlite3", "mine.sqlite3"):
        files.back_up(filled, files.backups(filled) / name)
    restore(files.backups(filled) / "mine.sqlite3", filled, NOW)
    backups = DailyBackups(filled, keep=3)
    run_for(backups, range(3))
    assert len(kept(filled)) == 6
    run_for(backups, [4])
    assert [name[:5] for name in kept(filled)] == ["daily"] * 3 + ["mine."]


def test_a_backup_dated_by_a_wrong_clock_rotates_out(filled):
    run_for(DailyBackups(filled, keep=2), [365, 0, 1])
    assert kept(filled) == [f"daily-{NOW + timedelta(days=n):%Y-%m-%d}.sqlite3" for n in (0, 1)]


@pytest.mark.parametrize("backup_under_way", [False, True])
async def test_an_erased_row_leaves_nothing_in_the_file_or_its_log(path, backup_under_way):
    db = await Database.open(path)
    await db.write("INSERT INTO card_sets VALUES ('a', ?)", "Rosalind " * 2000)
    with closing(sqlite3.connect(path)) as reader:
        if backup_under_way:
            reader.executescript("BEGIN; SELECT * FROM card_sets")
        await db.write("DELETE FROM card_sets")
        await db.purge()
    if backup_under_way:
        await db.write("INSERT INTO card_sets VALUES ('b', '')")
    assert not any(b"Rosalind" in file.read_bytes() for file in path.parent.iterdir())
    await db.close()


@pytest.mark.parametrize("lost", [False, True], ids=["replaced", "lost with its disk"])
def test_a_restore_gives_out_no_number_twice(filled, lost):
    def numbers():
        with closing(sqlite3.connect(filled)) as db:
            return dict(db.execute("SELECT name, seq FROM sqlite_sequence"))

    files.back_up(filled, backup := filled.with_name("copy"))
    with closing(sqlite3.connect(filled)) as db, db:
        db.execute("DELETE FROM sqlite_sequence")
        db.execute("INSERT INTO sqlite_sequence VALUES ('tables', 40), ('events', 3)")
    if lost:
        filled.unlink()
    restore(backup, filled, NOW)
    assert numbers()["tables"] == (1000 if lost else 40)
    assert numbers()["events"] == (1000 if lost else 3)
