"""Backups, upgrades, the doctor, monitoring and limits."""

import asyncio
import socket
import sqlite3
from contextlib import closing

import aiohttp
import discord
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core import lobby
from bot.discord.handlers import responder
from bot.discord.permissions import PERMISSIONS
from bot.store import files, schema, tables
from bot.store.database import Database
from engine.camping import actions as act
from engine.camping.cards import TENT
from tests.bot.playing import make
from tests.bot.winter import camp, end_winter, in_winter


@pytest.fixture(autouse=True)
def away_from_any_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CAMPHOST_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("DISCORD_TOKEN", "not.a-real.token")


def camphost(*arguments):
    return CliRunner().invoke(app, list(arguments))


async def test_a_backup_of_a_running_bot_is_restored_only_on_purpose_and_loses_nothing(
    community, tmp_path
):
    [ann] = await in_winter(community, "ann")
    assert camphost("backup", "copy.sqlite3").exit_code == 0
    assert (tmp_path / "copy.sqlite3").stat().st_mode & 0o077 == 0
    assert "already exists" in camphost("backup", "copy.sqlite3").stderr
    await make(ann, act.Expand(TENT))
    assert "Stop it first" in camphost("restore", "copy.sqlite3", "--force").stderr

    await community.stop()
    assert "--force" in camphost("restore", "copy.sqlite3").stderr
    assert camphost("restore", "copy.sqlite3", "--force").exit_code == 0
    await community.restart()
    assert (await camp(community)).money == 100

    await community.stop()
    [replaced] = (tmp_path / "data" / "backups").glob("replaced-*/camphost.sqlite3")
    assert camphost("restore", str(replaced), "--force").exit_code == 0
    await community.restart()
    assert (await camp(community)).money == 80


@pytest.mark.parametrize(("content", "cause"), [(b"", "not a Camphost"), (b"x" * 999, "damaged")])
def test_a_file_that_is_no_backup_is_not_restored(tmp_path, content, cause):
    (tmp_path / "other").write_bytes(content)
    assert cause in camphost("restore", "other").stderr
    assert not (tmp_path / "data" / "camphost.sqlite3").exists()


async def test_after_a_restore_tables_are_posted_anew_and_old_controls_reach_nothing(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    assert camphost("backup", "copy.sqlite3").exit_code == 0
    lost_panel = await make(ann, act.Expand(TENT))
    await end_winter(bob)
    other = community.new_channel("other")
    await ann.slash("game new", other, game="parks")
    lost_lobby = community.table(other)
    assert community.waited_on([ann, bob]) == [ann]

    await community.stop()
    assert camphost("restore", "copy.sqlite3", "--force").exit_code == 0
    told = len(bob.told())
    await community.restart()
    assert community.waited_on([ann, bob]) == [ann, bob]
    assert sum("⏳" in post.text for post in community.posts()) == 1
    assert len(bob.told()) == told + 1

    await ann.slash("game new", community.new_channel("third"), game="camping")
    await ann.press(lost_lobby, "Start")
    assert (await community.load(3)).status == "lobby"
    await make(ann, act.Expand(TENT))
    answer = await ann.use(lost_panel, *lost_panel.moves()['["expand","tent"]'])
    assert "earlier step" in answer.text
    assert (await camp(community)).money == 80


async def test_daily_backups_rotate(community, tmp_path):
    await community.wait(days=9)
    kept = sorted((tmp_path / "data" / "backups").iterdir())
    assert [path.name for path in kept] == [f"daily-2026-01-{d:02}.sqlite3" for d in range(4, 11)]
    files.check(kept[-1])


async def test_a_second_process_on_the_same_data_is_refused(community):
    with pytest.raises(files.DataError, match="Another Camphost"):
        await Database.open(community.env.bot.settings.database)


async def test_an_upgrade_is_backed_up_first_and_is_whole_or_not_at_all(tmp_path):
    path, version = tmp_path / "old.sqlite3", len(schema.MIGRATIONS)
    await (await Database.open(path)).close()

    def state(file):
        with closing(sqlite3.connect(file)) as db:
            added = db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'added'").fetchall()
            return db.execute("PRAGMA user_version").fetchone()[0], bool(added)

    schema.MIGRATIONS.append("CREATE TABLE added (x); DROP TABLE missing")
    try:
        with pytest.raises(sqlite3.OperationalError):
            await Database.open(path)
        assert state(path) == (version, False)
        schema.MIGRATIONS[-1] = "CREATE TABLE added (x)"
        await (await Database.open(path)).close()
    finally:
        schema.MIGRATIONS.pop()
    assert state(path) == (version + 1, True)
    assert state(tmp_path / "backups" / f"before-upgrade-from-{version}.sqlite3") == (
        version,
        False,
    )


async def test_the_doctor_passes_a_sound_install_and_says_how_to_fix_the_rest(
    community, monkeypatch
):
    await in_winter(community, "ann")
    sound = camphost("doctor")
    assert sound.exit_code == 0
    assert "1 unfinished games load" in sound.stdout

    async with community.changing() as table:
        table.saved_state = b"{}"
    monkeypatch.setenv("DISCORD_TOKEN", "Bot secret")
    ill = camphost("doctor")
    assert ill.exit_code == 1
    assert "cannot be loaded: #1" in ill.stdout
    assert "Reset Token" in ill.stdout
    assert "secret" not in ill.stdout

    monkeypatch.setenv("CAMPHOST_DATA", __file__)
    assert "Set CAMPHOST_DATA" in camphost("doctor").stdout


async def test_server_check_names_missing_permissions(community):
    manager = community.person("manager", moderator=True)
    assert "every permission" in (await manager.slash("server check")).text
    few = discord.Permissions(PERMISSIONS.value)
    few.update(attach_files=False, create_public_threads=False)
    answer = await manager.slash("server check", community.new_channel("plain", few))
    assert "**Attach Files** and **Create Public Threads**" in answer.text


async def test_health_and_metrics_are_served_on_loopback_once_a_port_is_set(community, monkeypatch):
    assert "CAMPHOST_MONITOR_PORT" in camphost("health").stderr
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    monkeypatch.setenv("CAMPHOST_MONITOR_PORT", str(port))
    await community.restart()
    [ann] = await community.lobby("ann")
    await ann.slash("game play")

    assert (await asyncio.to_thread(camphost, "health")).exit_code == 0
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        metrics = await response.text()
    assert "camphost_open_tables 1.0" in metrics
    assert 'camphost_answer_seconds_count{outcome="ok"} 1.0' in metrics
    assert 'camphost_answer_seconds_count{outcome="refused"} 1.0' in metrics

    with community.env.time_context():
        await community.env.bot.on_disconnect()
    assert "not connected" in (await asyncio.to_thread(camphost, "health")).stderr


def lower_limit(monkeypatch, name, most):
    for module in (lobby, tables):
        monkeypatch.setattr(module, name, most)


async def test_games_past_the_limits_are_refused(community, monkeypatch):
    lower_limit(monkeypatch, "GAMES_PER_USER", 1)
    lower_limit(monkeypatch, "GAMES_PER_SERVER", 2)
    [ann], bob, other = (
        await community.lobby("ann"),
        community.person("bob"),
        community.new_channel("other"),
    )
    await ann.slash("game invite", player=bob.member)  # an invitation uses up none of their games
    assert "in 1 open games" in (await ann.slash("game new", game="parks")).text
    await bob.slash("game new", other, game="parks")
    assert "in 1 open games" in (await ann.slash("game join", other)).text
    assert (
        "has 2 games open" in (await community.person("cat").slash("game new", game="parks")).text
    )
    assert community.channel.threads == []


async def test_a_shelved_game_is_not_resumed_past_a_limit(community, monkeypatch):
    lower_limit(monkeypatch, "GAMES_PER_USER", 1)
    ann, _ = await community.started("ann", "bob")
    await community.wait(days=31)
    await ann.slash("game new", community.new_channel("other"), game="parks")
    assert "in 1 open games" in (await ann.slash("game resume")).text
    assert (await community.load()).status == "shelved"


async def test_a_flood_of_commands_is_refused_but_playing_never_is(community, monkeypatch):
    monkeypatch.setattr(responder, "IDLE_REQUESTS", 4)
    ann, bob = await in_winter(community, "ann", "bob")
    for _ in range(3):
        await make(ann, act.Expand(TENT))
    answers = [(await ann.slash("help")).text for _ in range(5)]
    assert ["Try again in" in text for text in answers] == [False] * 4 + [True]
    assert (await bob.slash("game play")).moves()


async def test_a_bot_that_is_closing_refuses_new_requests(community):
    [ann] = await community.lobby("ann")
    await community.env.bot.responder.close(patience=0)
    assert "restarting" in (await ann.slash("game start")).text
    assert (await community.load()).status == "lobby"
