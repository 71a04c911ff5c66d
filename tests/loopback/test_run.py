"""`camphost run` as its operator meets it."""

import asyncio
import re
import signal
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.loopback.launcher import HOST, refuse_other_hosts
from tests.loopback.players import END_OF_WINTER, end_winter, in_winter, new_game
from tests.loopback.server import TOKEN, until

# View, send, attach files, read history, create public threads and send in threads.
LEAST_PERMISSIONS = sum(1 << bit for bit in (10, 11, 15, 16, 35, 38))
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


async def test_it_registers_its_commands_logs_the_invite_and_stops_on_sigterm(loopback, bot):
    (bot.folder / ".env").write_text("CAMPHOST_LOG_LEVEL=debug\n")
    await bot.start()
    assert {"game", "camp", "help"} <= {name for name, _ in loopback.backend.commands[None]}
    invite = parse_qs(urlsplit(re.search(r"https://\S+/authorize\S+", bot.log)[0]).query)
    assert invite == {
        "client_id": [str(loopback.backend.application_id)],
        "scope": ["bot applications.commands"],
        "permissions": [str(LEAST_PERMISSIONS)],
    }
    [player] = await new_game(loopback, 1, computers=["normal"])
    assert player.panel.alts

    assert await bot.stop(signal.SIGTERM) == 0
    bot.assert_no_errors()
    assert TOKEN not in bot.log
    # SQLite removes its log only when the last connection is closed properly.
    assert not list(bot.database.parent.glob("*-wal"))


async def test_sigterm_finishes_the_click_and_the_posts_under_way(loopback, bot):
    await bot.start()
    table_id, [player] = await in_winter(bot, 1)
    await end_winter(player, END_OF_WINTER[:-1])
    loopback.latency = 0.3
    last_click = asyncio.create_task(player.make(END_OF_WINTER[-1]))
    await until(lambda: bot.moves(table_id, 0)[-1] == ["pass"])

    assert await bot.stop(signal.SIGTERM) == 0
    await last_click
    assert '["roll"]' in player.moves
    assert not bot.sql("SELECT 1 FROM posts WHERE due > done")
    bot.assert_no_errors()


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        (" ", "DISCORD_TOKEN is not set"),
        ("some.wrong.secret", "Discord rejected DISCORD_TOKEN"),
        ("some.pasted\n.secret", "line break"),
    ],
)
async def test_a_bad_token_gets_the_steps_and_no_traceback(bot, token, cause):
    await bot.launch(DISCORD_TOKEN=token, CAMPHOST_LOG_LEVEL="DEBUG")
    assert await bot.exit_code() == 1
    assert cause in bot.log
    assert "Reset Token" in bot.log
    assert "secret" not in bot.log
    assert len(bot.log.splitlines()) <= 8
    bot.assert_no_errors()


async def test_a_missing_token_gets_the_steps(bot):
    await bot.launch()
    assert await bot.exit_code() == 1
    assert bot.log.startswith("DISCORD_TOKEN is not set.\n  1. Open")


async def test_it_resumes_a_dropped_gateway_and_gives_up_on_a_reset_token(loopback, bot):
    await bot.start()
    [player] = await new_game(loopback, 1)
    await loopback.gateway.hang_up(UNKNOWN_ERROR)
    await player.refresh()
    assert player.moves
    assert loopback.gateway.sessions == 1

    await loopback.gateway.hang_up(AUTHENTICATION_FAILED)
    assert await bot.exit_code() == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.log
    bot.assert_no_errors()


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.connect", lambda host: (None, (host, 443))),
        ("socket.getaddrinfo", lambda host: (host, 443, 0, 0, 0)),
    ],
)
def test_the_launchers_hook_allows_only_this_machine(event, arguments):
    """The hook is called as a plain function, so no socket is opened."""
    refuse_other_hosts(event, arguments(HOST))
    with pytest.raises(RuntimeError, match="may not reach"):
        refuse_other_hosts(event, arguments("elsewhere.invalid"))


async def test_a_start_on_a_full_disk_exits_and_frees_the_lock(bot):
    await bot.start()
    await bot.stop()
    await bot.launch(DISCORD_TOKEN=TOKEN)
    bot.limit_files(4096)  # room for the log, but not for the database's own
    assert await bot.exit_code() == 1
    assert "CAMPHOST_DATA" in bot.log
    await bot.start()


async def test_a_busy_monitoring_port_is_named(loopback, bot):
    await bot.launch(DISCORD_TOKEN=TOKEN, CAMPHOST_MONITOR_PORT=str(loopback.port))
    assert await bot.exit_code() == 1
    assert f"monitoring port {HOST}:{loopback.port}" in bot.log
    assert "sqlite3" not in bot.log


async def test_a_503_while_commands_sync_is_retried_and_the_old_commands_serve(loopback, bot):
    await bot.start()
    await bot.stop()
    loopback.inject("PUT */commands", 503)
    await bot.start()
    [player] = await new_game(loopback, 1)
    assert player.moves
    await until(lambda: [r.status for r in loopback.sent("PUT */commands")] == [200, 503, 200])
    bot.assert_no_errors()
