"""Random users play games and events amid restarts, sleeps, outages and deleted channels.

RANDOM_USERS=100-199 pytest tests/bot/random_users tries other seeds.
"""

import os
import secrets
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from random import Random

import discord
import pytest

from bot.core.pool import Pool
from tests.bot.random_users.checks import Checks
from tests.bot.random_users.users import User, controls
from tests.bot.tournament.events import play_out

FIRST, LAST = map(int, os.environ.get("RANDOM_USERS", "2-2").split("-"))
STEPS, PEOPLE, CHANNELS = 120, 7, 3
MINUTES = [1, 1, 3, 8, 20, 90, 300, 600]


class Run:
    def __init__(self, community, checks, seed):
        self.community, self.checks, self.rng = community, checks, Random(seed)
        self.env, self.backend, self.rules = community.env, community.env.backend, community.rules
        everything = discord.Permissions(administrator=True)
        community.guild.create_role("admins", permissions=everything)
        for _ in range(CHANNELS - 1):
            community.new_channel("games")
        self._numbers, self.users = count(), []
        for n in range(PEOPLE):
            self.users.append(self._newcomer(admin=n == 0))

    def _newcomer(self, *, admin):
        name = f"Visitor{next(self._numbers)}x"
        user = User(self.env, self.channel(), name, self.rng, admin=admin)
        user.on_answer = partial(self._answered, user)
        return user

    def _answered(self, user, data, record, shown):
        self.checks.answered(record, shown)
        if data.get("custom_id", "").startswith("forget:"):
            self._forgot(user)

    def _forgot(self, user):
        self.checks.skip_requests()
        self.checks.forgotten.append(user)
        place = self.users.index(user)
        self.users[place] = self._newcomer(admin=place == 0)

    def channel(self, *, threads=True):
        found = [each for each in self.backend.channels.values() if each.guild_id]
        return self.rng.choice([each.id for each in found if threads or not each.is_thread])

    def _place(self, user):
        return self.backend.get_dm_channel(user.id).id if self._chance(0.1) else self.channel()

    def _chance(self, share):
        return self.rng.random() < share

    async def step(self):
        weights = {
            self.take_a_turn: 22,
            self.type_anything: 25,
            self.press_anything: 22,
            self.start_a_game: 5,
            self.start_an_event: 1.5,
            self.forget: 1,
            self.skip_ahead: 3,
            self.wait: 12,
            self.restart: 1.5,
            self.sleep: 1.5,
            self.outage: 2,
            self.delete_a_channel: 1,
            self.delete_a_message: 1.5,
            self.close_dms: 1,
        }
        [action] = self.rng.choices(list(weights), list(weights.values()))
        print(self.env.now(), action.__name__)
        await action(self.rng.choice(self.users))
        await self.checks.after_step()

    async def take_a_turn(self, _):
        sql = "SELECT user_id, id, channel_id FROM seats JOIN tables ON id = table_id WHERE waited"
        users = {user.id: user for user in self.users}
        rows = self.checks.sql(f"{sql} AND status = 'playing' ORDER BY id, seat")
        if waited := [row for row in rows if row[0] in users]:
            user_id, table_id, channel_id = self.rng.choice(waited)
            user = users[user_id]
            where = channel_id if channel_id in self.backend.channels else self._place(user)
            panel = await user.type("game play", where, game=str(table_id))
            await user.make_moves(panel, self.rng.randint(1, 8))

    async def type_anything(self, user):
        await self._go_on(user, await user.type_anything(self._place(user), self.users))

    async def press_anything(self, user):
        if visible := user.visible(self._place(user)):
            await self._go_on(user, await user.press_anything(self.rng.choice(visible), self.users))

    async def _go_on(self, user, answer):
        while answer and user in self.users and self._chance(0.6):
            answer = await user.press_anything(answer, self.users)

    def _terms(self):
        game, pace = self.rng.choice(["camping", "parks"]), self.rng.choice(["live", "daily"])
        return {"game": game, "pace": pace} | ({"time": "4 hours"} if pace == "daily" else {})

    async def start_a_game(self, host):
        here = self.channel(threads=False)
        await host.type("game new", here, **self._terms(), rated=self._chance(0.3))
        [(here,)] = self.checks.sql("SELECT channel_id FROM tables ORDER BY id DESC LIMIT 1")
        if here in self.backend.channels:
            for user in self.rng.sample(self.users, self.rng.randint(1, 3)):
                await user.type("game join", here)
            await host.type("game start", here)

    async def start_an_event(self, _):
        here, organiser = self.channel(threads=False), self.users[0]
        shape = self.rng.choice([{"rounds": 2}, {"format": "knockout"}, {"format": "league"}])
        await organiser.type("tournament create", here, name="Cup", **self._terms(), **shape)
        for user in self.rng.sample(self.users, self.rng.randint(4, PEOPLE)):
            await user.type("tournament join", here)
        await organiser.type("tournament start", here)

    async def forget(self, user):
        question = await user.type("me forget", self._place(user))
        await user.press(question, *controls(question, "forget:"))

    async def skip_ahead(self, _):
        """Plays a game to its end, which would take hundreds of steps."""
        if tables := self.checks.playing():
            await play_out(self.community, self.rng.choice(tables))

    async def wait(self, _):
        minutes = self.rng.choice(MINUTES)
        for passed in range(0, minutes, 60):  # simcord limits the real time that one wait takes
            await self.community.wait(minutes=min(60, minutes - passed))

    @asynccontextmanager
    async def _down(self):
        start = self.env.now()
        yield
        self.checks.down.append((start, self.env.now()))

    async def restart(self, _):
        async with self._down():
            await self.community.outage(minutes=self.rng.choice(MINUTES))

    async def sleep(self, user):
        """The gateway drops. tests/loopback/test_time.py stops the real process."""
        async with self._down():
            async with self.community.as_the_bot():
                await self.env.bot.on_disconnect()
            await self.wait(user)
            async with self.community.as_the_bot():
                await self.env.bot.on_resumed()

    async def outage(self, _):
        """The bot can know of it only from its first refused request."""
        self.rules.outage, refused = True, len(self.rules.refused)
        for _ in range(self.rng.choice([1, 5, 15])):
            if len(self.rules.refused) > refused:
                async with self._down():
                    await self.community.wait(minutes=3)
            else:
                await self.community.wait(minutes=3)
        self.rules.outage = False
        await self.community.wait(seconds=31)

    async def delete_a_channel(self, _):
        channel = self.backend.get_channel(self.channel())
        if not channel.is_thread:
            self.community.new_channel("games")
        self.rules.delete_channel(channel.id)
        await self.env.settle(idle=0.001)

    async def delete_a_message(self, user):
        if visible := user.visible(self.channel()):
            message = self.rng.choice(visible).message
            self.backend.delete_message(message.channel_id, message.id)

    async def close_dms(self, user):
        self.rules.closed_dms ^= {user.id}

    async def check_nothing_sticks(self):
        """No work is left undone, and whoever is waited on can move."""
        await self.checks.check_nothing_stays_owed()
        users = {user.id: user for user in self.users}
        for table_id in self.checks.playing():
            table = await self.community.load(table_id)
            assert table.waited
            user = users[table.waited[0].user_id]
            dm = self.backend.get_dm_channel(user.id).id
            assert (await user.type("game play", dm, game=str(table_id))).moves()
            await play_out(self.community, table_id)
        await self.checks.check_nothing_stays_owed()
        await self.checks.after_step()


@pytest.fixture(autouse=True)
def quick_computers(monkeypatch):
    """Each restart would start new processes, and a hard player thinks for seconds."""

    async def run(_pool, work, *args):
        return work(*("easy" if arg == "hard" else arg for arg in args))

    monkeypatch.setattr(Pool, "run", run)


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
async def test_nothing_crashes_leaks_or_sticks_and_no_turn_is_lost_unfairly(
    community, monkeypatch, seed
):
    luck = Random(seed)  # for the seeds of events' games, and for aliases
    monkeypatch.setattr(secrets, "token_bytes", lambda size=32: luck.randbytes(size))
    monkeypatch.setattr(secrets, "randbits", luck.getrandbits)
    checks = Checks(community, monkeypatch)
    run = Run(community, checks, seed)
    await run.start_a_game(run.users[1])
    await run.start_an_event(None)
    for _ in range(STEPS):
        await run.step()
    await run.check_nothing_sticks()
    checks.check_the_forgotten_are_gone()
    print(checks.tally)
    assert checks.tally["secrets seen"]
    assert checks.tally["turns lost"]
