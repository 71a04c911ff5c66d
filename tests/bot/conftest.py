import logging
from itertools import count

import pytest
import simcord
from simcord.http import router

from bot.app import create_bot
from bot.core.lobby import seating
from engine.chance import derive_seed
from tests.bot.community import Community, Sent
from tests.bot.limits import check_request
from tests.bot.rules import Rules

SETTLE_SECONDS = 60
# simcord moves its clock on when one of these runs out in real time, as on a slow machine.
REAL_TIMEOUTS = [
    "bot.discord.priority.PATIENCE",
    "bot.discord.priority.QUICK",
    "bot.discord.handlers.reply.PATIENCE",
    "bot.jobs.scheduler.POST_PATIENCE",
]


def seeds_that_keep_the_order():
    """Those whose draw seats people in the order of joining, so that tests can name the seats."""
    seeds = (derive_seed("community", n) for n in count())
    return (seed for seed in seeds if seating(seed, 6) == list(range(6)))


@pytest.fixture
async def community(tmp_path, monkeypatch, caplog):
    """The real bot on simcord. A request past Discord's limits or a logged error fails a test."""
    monkeypatch.setenv("CAMPHOST_DATA", str(tmp_path / "data"))
    seeds = seeds_that_keep_the_order()
    monkeypatch.setattr("bot.core.lobby.new_seed", lambda: next(seeds))
    # simcord's private knob: without it each click idles for 50 ms.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
    for timeout in REAL_TIMEOUTS:
        monkeypatch.setattr(timeout, SETTLE_SECONDS)
    env = simcord.Env(create_bot(), settle_timeout=SETTLE_SECONDS)
    rules, faults, sent = Rules(env.backend), [], []

    def checked(backend, method, path, *, json=None, files=None, **rest):
        uploads = {file.filename: file.fp.getvalue() for file in files or []}
        try:
            check_request(method, path, json, uploads)
        except Exception as fault:
            faults.append(fault)
        result = rules.dispatch(method, path, json=json, files=files, **rest)
        if method == "POST" and path.endswith("/messages"):
            sent.append(Sent(env.now(), int(path.split("/")[2]), json))
        return result

    monkeypatch.setattr(router, "dispatch", checked)
    await env.start()
    community = Community(env, sent, rules)
    yield community
    await env.shutdown()
    env.raise_errors()
    if faults:
        raise faults[0]
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == community.expected_errors, caplog.text
