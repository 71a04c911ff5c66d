"""The stores, and the lock and transaction around each change to a table."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.core import refusals, reminders, timers
from bot.core.clock import Clock, Outage
from bot.core.pool import SPARE_CORES, Pool
from bot.core.sharedwork import SharedWork
from bot.core.table import Table
from bot.core.tournament.ratings import Ratings
from bot.core.user import User
from bot.store import tables
from bot.store.cards import CardFiles
from bot.store.database import Database, DiskError
from bot.store.deals import Deals
from bot.store.erasing import Erasing
from bot.store.history import History
from bot.store.lobbies import Lobbies
from bot.store.notices import NoticeChanges, Notices
from bot.store.people import People
from bot.store.posts import Posts
from bot.store.rows import Move, TableRow
from bot.store.searches import Searches
from bot.store.servers import Servers
from bot.store.setups import Setups
from bot.store.times import SECOND
from bot.store.tournament.events import Events
from bot.store.tournament.results import Results
from bot.store.uptime import Uptime

NOTICEABLE = 30 * SECOND  # deadlines that move by less are not worth editing every table for


@dataclass(slots=True)
class Listeners:
    """Told after each save, so that the jobs can take up what it made due."""

    table_saved: Callable[[Table], None] = lambda _: None
    event_saved: Callable[[int], None] = lambda _: None
    server_changed: Callable[[int], None] = lambda _: None  # its searches, or what its home lists
    work_due: Callable[[], None] = lambda: None  # of any kind; the database says what
    posted: Callable[[int], Awaitable[None]] = lambda _: asyncio.sleep(0)  # awaits a table's post
    matched: Callable[[int], Awaitable[None]] = lambda _: asyncio.sleep(0)  # a server's searches


class Core:
    def __init__(self, db: Database, clock: Clock) -> None:
        self.clock = clock
        self.listeners = Listeners()
        self.tables = tables.Tables(db)
        self.posts = Posts(db)
        self.notices = Notices(db)
        self.card_files = CardFiles(db)
        self.people = People(db)
        self.erasing = Erasing(db)
        self.servers = Servers(db)
        self.lobbies = Lobbies(db)
        self.searches = Searches(db)
        self.setups = Setups(db)
        self.uptime = Uptime(db)
        self.deals = Deals(db)
        self.history = History(db)
        self.events = Events(db)
        self.results = Results(db)
        self.ratings = Ratings(self.results)
        # Apart, so that a stand-in's move never waits for a search or a pairing.
        self.quick_work, self.long_work = Pool(1), Pool(SPARE_CORES)
        self.shared_work = SharedWork()
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    def lock(self, kind: str, key: int) -> asyncio.Lock:
        """Never hold two."""
        return self._locks.setdefault((kind, key), asyncio.Lock())

    async def load(self, table_id: int, user: User | None = None) -> Table:
        """With a `user`, only if they may see it."""
        row = await self.tables.get(table_id)
        if row is None:
            raise refusals.NoSuchTable
        table = await self.table_of(row)
        if user:
            table.admit(user)
        return table

    async def table_of(self, row: TableRow) -> Table:
        source = await self.card_files.source(row.card_hash) if row.card_hash else ""
        return Table(row, source, self.clock)

    @asynccontextmanager
    async def changing(self, table_id: int, user: User | None = None) -> AsyncIterator[Table]:
        """Saved when the block ends, unless it raises."""
        async with self.lock("table", table_id), self.saving(await self.load(table_id, user)) as t:
            yield t

    @asynccontextmanager
    async def saving(self, table: Table) -> AsyncIterator[Table]:
        """Like `changing`, for a table that was loaded under its lock."""
        before = reminders.true_notices(table)
        await reminders.allow_for_late_notices(table, self.notices)
        yield table
        await self.save(table, before)

    async def save(self, table: Table, before: reminders.TrueNotices = frozenset()) -> None:
        """Only for a table that is new, or whose lock is held."""
        timers.catch_up(table)
        reminders.expire_notices(table, before)
        if table.purpose:  # it has no channel
            table.changes.due, table.changes.notices = set(), NoticeChanges()
        try:
            await self.tables.save(table, table.changes)
        except tables.ChannelTaken:
            raise refusals.ChannelBusy from None
        except tables.ServerLimit:
            raise refusals.ServerFull(tables.GAMES_PER_SERVER) from None
        except tables.UserLimit:
            raise refusals.TooManyGames(tables.GAMES_PER_USER) from None
        except DiskError:
            self.clock.stop(Outage.DISK)
            raise
        if self.clock.restart(Outage.DISK):
            self.listeners.work_due()
        self.listeners.table_saved(table)

    async def save_clock(self) -> None:
        """Also has the tables' deadlines shown anew, if time was given back."""
        _, before = await self.uptime.last_saved()
        now = self.clock.now()
        downtime = int(now) - int(self.clock.bot_time())
        await self.uptime.save(now, downtime, repost=abs(downtime - before) > NOTICEABLE)

    async def moves(
        self, table: Table, after: int = 0, through: int | None = None, most: int = -1
    ) -> list[Move]:
        """Part of a table's log, whose entries `table.entry_of` can then read."""
        through = table.last_move if through is None else through
        moves = await self.tables.moves(table.id, after, through, most) if after < through else []
        entries = (move.entry for move in moves if move.entry)
        table.logged_people |= await self.people.named_in(table.guild_id, entries)
        return moves
