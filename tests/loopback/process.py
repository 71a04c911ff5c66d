"""The real bot, as a process that can be stopped, killed and started again."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta

import pytest

from engine.games import GAMES
from tests.loopback import launcher
from tests.loopback.server import PATIENCE, TOKEN, until


def clean_environment():
    """Without the developer's own settings, and above all without their token."""
    ours = ("DISCORD_", "CAMPHOST_")
    return {name: value for name, value in os.environ.items() if not name.upper().startswith(ours)}


class Process:
    def __init__(self, loopback, folder, python=sys.executable):
        if sys.platform != "linux":
            pytest.skip("stopping the process and limiting its files need Linux")
        self.loopback, self.folder, self.python = loopback, folder, python
        self.database = folder / "data" / "camphost.sqlite3"
        self._output = folder / "output.log"
        self._child = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self._child and self._child.returncode is None:
            await self.stop(signal.SIGKILL)

    @property
    def log(self):
        return self._output.read_text()

    def clear_log(self):
        self._output.write_text("")

    async def launch(self, **settings):
        self.loopback.gateway.forget_sessions()
        command = [self.python, "-P", launcher.__file__, str(self.loopback.port)]
        with self._output.open("a") as output:
            self._child = await asyncio.create_subprocess_exec(
                *command,
                cwd=self.folder,
                env=clean_environment() | settings,
                stdout=output,
                stderr=output,
            )

    async def start(self, **settings):
        await self.launch(**{"DISCORD_TOKEN": TOKEN, **settings})
        ready = self.loopback.gateway.ready
        await until(lambda: ready.is_set() or self._child.returncode is not None)
        assert ready.is_set(), self.log

    async def stop(self, how=signal.SIGTERM):
        self._child.send_signal(how)
        return await self.exit_code()

    async def exit_code(self):
        return await asyncio.wait_for(self._child.wait(), PATIENCE)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    def knows(self, *players):
        """As if they had played before, so that their DMs need not wait to be opened."""
        for player in players:
            channel = self.loopback.backend.get_dm_channel(player.id)
            self.sql("REPLACE INTO dm_channels VALUES (?, ?)", player.id, channel.id)

    def table_in(self, channel_id):
        return self.sql("SELECT max(id) FROM tables WHERE channel_id = ?", channel_id)[0][0]

    def boards(self):
        """How many tables have been posted."""
        return self.sql("SELECT count(*) FROM posts WHERE kind = 'table' AND message_id")[0][0]

    def state(self, table_id):
        [(key, saved)] = self.sql("SELECT game, state FROM tables WHERE id = ?", table_id)
        return GAMES[key].load(saved, GAMES[key].cards)

    def moves(self, table_id, seat):
        """Those that its player chose, each as a list like a button's code."""
        sql = "SELECT action FROM moves WHERE table_id = ? AND seat = ? AND made_by = 'person'"
        rows = self.sql(f"{sql} ORDER BY number", table_id, seat)
        return [list(json.loads(action).values()) for (action,) in rows]

    def rows(self, table_id):
        """All that is saved of a table, its posts aside."""
        keys = {"tables": "id", "seats": "table_id", "moves": "table_id"}
        return [self.sql(f"SELECT * FROM {t} WHERE {key} = ?", table_id) for t, key in keys.items()]

    async def posted(self, table_id):
        await until(
            lambda: not self.sql("SELECT 1 FROM posts WHERE table_id = ? AND due > done", table_id)
        )

    def send(self, name):
        """Sends a signal that the process survives, such as SIGSTOP."""
        self._child.send_signal(getattr(signal, name))

    def set_clock(self, **ahead):
        """The process's system clock is this far ahead of the truth from now on."""
        (self.folder / launcher.CLOCK_FILE).write_text(str(timedelta(**ahead).total_seconds()))
        if self._child and self._child.returncode is None:
            self.send("SIGUSR1")

    def limit_files(self, size=-1):
        """The kernel refuses the bot any write past this many bytes into a file; -1 allows all."""
        import resource

        resource.prlimit(self._child.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def assert_no_errors(self):
        assert "Traceback" not in self.log, self.log
        assert "ERROR" not in self.log, self.log
