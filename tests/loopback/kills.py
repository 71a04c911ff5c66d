"""Busy tables, a bot that is killed at random moments, and an audit of what survived.

Players act only when the table's public message calls them, so a post that is never made leaves
its game stuck, and that fails the run.
"""

import asyncio
import json
import signal
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import monotonic

from engine.record import Record, verify
from tests.bot.community import Shown
from tests.bot.limits import FILE
from tests.loopback.players import Player
from tests.loopback.server import TOKEN, Unanswered, until

STUCK = 180  # seconds in which nothing at all happens
WHILE_STARTING = 0.1  # the share of kills that come before the bot has connected
POLL = 0.1


@dataclass
class Seat:
    player: Player
    number: int
    tried: list = field(default_factory=list)  # each decision's action, and whether it was acked


def explains(tried, saved):
    """Whether the log has every acknowledged move once, in order, and any other at most once."""
    reached = {0}
    for action, acknowledged in tried:
        taken = {n + 1 for n in reached if saved[n : n + 1] == [action]}
        reached = taken if acknowledged else taken | reached
    return len(saved) in reached


class Siege:
    def __init__(self, bot, seed):
        self.bot, self.loopback, self.rng = bot, bot.loopback, Random(seed)
        self.tally = Counter()
        self.tables = {}  # seats, by table
        self._people = {}
        self._events = {}  # by channel
        self._found = []  # the channel of each group that searched
        self._killing = True
        self._last_progress = monotonic()

    async def run(self, kills, lineups, mean_life, events=(), searches=()):
        """Each lineup is a game, a number of people and the computer players' levels.

        Each event is a number of entrants, how many tables they should fill, and its terms.
        Each search is a game and a number of people.
        """
        await self.bot.start()
        watchdog = asyncio.create_task(self._watch(asyncio.current_task()))
        try:
            async with asyncio.TaskGroup() as group:
                for lineup in lineups:
                    group.create_task(self._host(*lineup))
                for event in events:
                    group.create_task(self._organise(*event))
                for search in searches:
                    group.create_task(self._search(*search))
                await self._kill(kills, mean_life)
        finally:
            watchdog.cancel()
        await self._audit()
        return self.tally

    async def _watch(self, task):
        while monotonic() < self._last_progress + STUCK:  # noqa: ASYNC110
            await asyncio.sleep(1)
        stuck = self.bot.sql("SELECT id FROM tables WHERE status IN ('lobby', 'playing')")
        task.cancel(f"Stuck: tables {stuck}\n{self.bot.log[-3000:]}")

    async def _kill(self, kills, mean_life):
        early, start_up = False, 0
        for left in reversed(range(kills)):
            life = self.rng.expovariate(1 / mean_life)
            await asyncio.sleep(self.rng.uniform(0.5, 1) * start_up if early else life)
            assert await self.bot.stop(signal.SIGKILL) == -signal.SIGKILL, self.bot.log
            self.tally["kills"] += 1
            self.tally["kills while starting"] += not self.loopback.gateway.ready.is_set()
            self.loopback.gateway.forget_sessions()
            self.loopback.give_up()
            self._last_progress = began = monotonic()
            if early := left and start_up and self.rng.random() < WHILE_STARTING:
                await self.bot.launch(DISCORD_TOKEN=TOKEN)
            else:
                await self.bot.start()
                start_up = monotonic() - began
        self._killing = False

    async def insist(self, ask, *args, **options):
        """Asks again until there is an answer, as a person would."""
        while True:
            await self.loopback.gateway.ready.wait()
            with suppress(Unanswered):
                return await ask(*args, **options)
            self.tally["unanswered"] += 1

    async def arrange(self, done, ask, *args, **options):
        """For what must not be asked twice: they look whether it happened before asking again."""
        while True:
            await self.loopback.gateway.ready.wait()
            if done():
                return
            with suppress(Unanswered):
                answer = await ask(*args, **options)
                assert done(), answer.text

    def newcomers(self, people):
        channel_id = self.loopback.new_channel("games")
        players = [Player(self.loopback, channel_id, f"Player {n + 1}") for n in range(people)]
        self.bot.knows(*players)
        self._people |= {player.id: player for player in players}
        return players

    async def _host(self, game, people, computers):
        """One game after another, for as long as the kills go on."""
        while self._killing:
            await self.play(await self._open(game, people, computers))

    async def _open(self, game, people, computers):
        host, *guests = self.newcomers(people)

        def seats():
            sql = "SELECT id FROM tables JOIN seats ON table_id = id WHERE channel_id = ?"
            return self.bot.sql(sql, host.channel_id)

        await self.arrange(seats, host.slash, "game new", game=game)
        for guest in guests:
            await self.insist(guest.slash, "game join")
        for n, level in enumerate(computers, people):
            await self.arrange(lambda n=n: seats()[n:], host.slash, "game addbot", level=level)
        await self.insist(host.slash, "game start")
        return seats()[0][0]

    async def _search(self, game, people):
        while self._killing:
            await self.play(await self._find(game, people))

    async def _find(self, game, people):
        players, sql = self.newcomers(people), self.bot.sql

        def seats(player):
            return sql("SELECT table_id FROM seats WHERE user_id = ?", player.id)

        def asked(player):
            return sql("SELECT 1 FROM searches WHERE user_id = ?", player.id) or seats(player)

        for player in players:
            terms = {"game": game, "players": people, "pace": "daily"}
            await self.arrange(partial(asked, player), player.slash, "find", **terms)
        [(table_id,)] = await until(lambda: seats(players[0]))
        assert all(seats(player) == [(table_id,)] for player in players)
        self._found.append(players[0].channel_id)
        return table_id

    def _threads(self, channel_id):
        return sum(each.parent_id == channel_id for each in self.loopback.backend.channels.values())

    async def _organise(self, *terms):
        while self._killing:
            await self._hold_event(*terms)

    async def _hold_event(self, entrants, tables, terms):
        players = self.newcomers(entrants)
        channel_id = players[0].channel_id
        organiser = Player(self.loopback, channel_id, "Organiser", admin=True)

        def event():
            return self.bot.sql("SELECT id, open FROM events WHERE channel_id = ?", channel_id)

        await self.arrange(event, organiser.slash, "tournament create", name="Cup", **terms)
        for player in players:
            await self.insist(player.slash, "tournament join")
        await self.insist(organiser.slash, "tournament start")
        [(event_id, _)], begun = event(), set()
        league = terms.get("format") == "league"  # whose season stays open until its date
        async with asyncio.TaskGroup() as group:
            while len(begun) < tables if league else event() == [(event_id, True)]:
                rows = self.bot.sql("SELECT id FROM tables WHERE event_id = ?", event_id)
                for (table_id,) in set(rows) - begun:
                    begun.add((table_id,))
                    group.create_task(self.play(table_id))
                await asyncio.sleep(5 * POLL)
        assert len(begun) == self._threads(channel_id) == tables
        self.tally["leagues" if league else "tournaments"] += 1
        self._events[channel_id] = event_id

    async def play(self, table_id):
        rows = self.bot.sql(
            """SELECT seat, user_id, channel_id FROM seats JOIN tables ON table_id = id
            WHERE id = ? AND user_id""",
            table_id,
        )
        seats = [Seat(self._people[user].at(channel), n) for n, user, channel in rows]
        self.tables[table_id] = seats
        await asyncio.gather(*map(self._sit, seats))

    async def _sit(self, seat):
        player = seat.player
        while not player.game_over:
            if player.called:
                player.panel = await self.insist(player.slash, "game play")
                if not player.moves:
                    await asyncio.sleep(0.5)  # for the table's message to catch up
                while player.moves:
                    await self._move(seat)
            await asyncio.sleep(POLL)

    async def _move(self, seat):
        """An unanswered click is made again, on the same old button."""
        player = seat.player
        code = player.choose(self.rng)
        await self.insist(player.click, *player.moves[code])
        acknowledged = not player.refused and bool(player.panel.buttons)
        seat.tried.append((json.loads(code), acknowledged))
        self.tally["acknowledged moves" if acknowledged else "repeats refused"] += 1
        self._last_progress = monotonic()

    async def _audit(self):
        bot = self.bot
        for owing in ("posts", "events"):
            await until(lambda t=owing: not bot.sql(f"SELECT 1 FROM {t} WHERE due > done"), STUCK)
        assert bot.sql("PRAGMA integrity_check") == [("ok",)]
        for table_id, seats in self.tables.items():
            await self._audit_table(table_id, seats)
        assert sorted(bot.sql("SELECT table_id FROM results")) == sorted(zip(self.tables))
        for channel_id in self._events:
            said = [Shown(post).text for post in self.loopback.posts(channel_id) if post.components]
            assert len(said) == len(set(said)), said
        assert not bot.sql("SELECT 1 FROM searches")
        self.tally["games found by search"] = len(self._found)
        self.tally["empty threads left"] = sum(self._threads(each) - 1 for each in self._found)
        self.tally["games"] = len(self.tables)
        self.tally["sends that a nonce merged"] = self.loopback.rules.repeats
        # Not any traceback: Python prints one from a helper process whose parent dies as it starts.
        assert "ERROR" not in bot.log, bot.log[bot.log.index("ERROR") :][:5000]

    async def _audit_table(self, table_id, seats):
        player = seats[0].player
        [file] = (await self.insist(player.slash, "game export")).parts(FILE)
        record = Record.model_validate_json(self.loopback.backend.cdn.get(file["file"]["url"]))
        assert record.finished
        assert verify(record) == self.bot.state(table_id)
        for seat in seats:
            saved = self.bot.moves(table_id, seat.number)
            assert explains(seat.tried, saved), (table_id, seat, saved)
            hand = await self.insist(seat.player.slash, "game hand")
            [dm] = [dm for dm in seat.player.dms if f"#{table_id} " in dm.text and not dm.is_notice]
            assert dm.alts == hand.alts, "their DM holds their cards as they are now"
        posts = self.loopback.posts(player.channel_id)
        assert not [post for post in posts if "⏳" in Shown(post).text], "a board looks current"
