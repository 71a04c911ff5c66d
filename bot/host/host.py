"""The door to every table and event: loading one, and changing one under its lock."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from weakref import WeakValueDictionary

from bot.host import timers
from bot.host.errors import Denied
from bot.host.hosted import Hosted
from bot.host.pool import SPARE_CORES, Pool
from bot.host.replays import Replays
from bot.host.times import milliseconds
from bot.host.tournament.ratings import Ratings
from bot.host.tournament.tournament import Tournament
from bot.store.cards import CardFiles
from bot.store.database import Database, DiskError
from bot.store.posts import Posts
from bot.store.rows import DMs, Kind, Preferences, Status, Table
from bot.store.tables import Tables
from bot.store.tournament.events import Events
from bot.store.tournament.results import Results
from bot.store.tournament.rows import Event
from bot.store.traces import Traces
from bot.store.uptime import Uptime
from bot.store.users import Users
from engine.games import GAMES

MOST_LISTED = 200


class Host:
    def __init__(
        self,
        db: Database,
        clock: Callable[[], datetime],
        on_saved: Callable[[Hosted], None],
        on_event_saved: Callable[[int], None] = lambda _: None,
    ) -> None:
        self.tables = Tables(db)
        self.posts = Posts(db)
        self.card_files = CardFiles(db)
        self.users = Users(db)
        self.traces = Traces(db)
        self.uptime = Uptime(db)
        # Apart, so that a stand-in's move never waits for a search, a pairing or a replay.
        self.quick_work, self.long_work = Pool(1), Pool(SPARE_CORES)
        self.replays = Replays(self.long_work)
        self.events = Events(db)
        self.results = Results(db)
        self.ratings = Ratings(self.results)
        self._on_saved = on_saved
        self._on_event_saved = on_event_saved
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._event_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def now(self) -> int:
        return milliseconds(self._clock())

    async def load(self, table_id: int) -> Hosted:
        table = await self.tables.get(table_id)
        if table is None:
            raise Denied("I have no such game. `/game new` opens one.")
        return await self.hosting(table)

    async def hosting(self, table: Table) -> Hosted:
        source = await self.card_files.source(table.cards) if table.cards else ""
        return Hosted(table, source, self.now(), self.uptime.downtime)

    @asynccontextmanager
    async def changing(self, table_id: int) -> AsyncIterator[Hosted]:
        """Saved when the block ends, unless it raises. Never nest two of these."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            await self.uptime.recover(self.now())
            hosted = await self.load(table_id)
            yield hosted
            await self.save(hosted)

    async def save(self, hosted: Hosted) -> None:
        """Only for a table that is new, or whose lock is held."""
        timers.catch_up(hosted)
        try:
            await self.tables.save(hosted.table, hosted.changes)
        except DiskError:
            self.uptime.stall(hosted.now)
            raise
        self._on_saved(hosted)

    async def ring(self, table_id: int) -> None:
        """Saving is what fires a table's timers."""
        async with self.changing(table_id):
            pass

    async def create_event(self, event: Event) -> None:
        event_id = await self.events.create(event)
        if event_id is None:
            raise Denied("This channel has an event already. Use another, or `/tournament cancel`.")
        self._on_event_saved(event_id)

    async def load_event(self, event_id: int) -> Tournament:
        event = await self.events.get(event_id)
        if event is None:
            raise Denied("I have no such event. `/tournament create` opens one.")
        return Tournament(event_id, event, await self.events.opened(event_id), self.now())

    @asynccontextmanager
    async def changing_event(self, event_id: int) -> AsyncIterator[Tournament]:
        """As `changing`. Never nest either of the two in the other."""
        async with self._event_locks.setdefault(event_id, asyncio.Lock()):
            tournament = await self.load_event(event_id)
            yield tournament
            await self.events.save(event_id, tournament.event, tournament.corrected)
            self._on_event_saved(event_id)

    async def set_preferences(self, user_id: int, preferences: Preferences) -> None:
        await self.users.set_preferences(user_id, preferences)
        for listing in await self.tables.listed(user_id, None, MOST_LISTED):
            if listing.status == Status.PLAYING:
                async with self.changing(listing.id) as hosted:
                    for seat in hosted.table.seats:
                        if seat.user_id == user_id and preferences.by_dm:
                            seat.dms = DMs.OPEN  # they may have opened them since
                    hosted.update_post()
                    hosted.changes.due.add((Kind.SECRETS, user_id))  # in words, or as pictures

    async def cards_for(self, guild_id: int, game: str) -> str:
        """The card file that a game begun on this server now would use."""
        return await self.card_files.of_server(guild_id, game) or GAMES[game].card_source
