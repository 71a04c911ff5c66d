"""What a league of 512 costs the core, and how many threads it needs at each table size.

    python -m tests.bench.league

Times are process CPU time. tests/bench/big_event.py opens threads under Discord's rate limits.
"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.tournament import access, progress, signup, tables, terms
from bot.core.user import User
from bot.store.database import Database
from bot.store.rows import Pace
from bot.store.tournament.rows import Event, Season
from engine.tournament import league
from engine.tournament.rounds import Format
from engine.tournament.tables import MOST
from render.screens.tournament import export, views
from tests.stored.make import open_core

PEOPLE = [User(n, f"Player {n}", guild_id=1) for n in range(1, MOST + 1)]


async def timed(name, work, repeats=5):
    began = time.process_time()
    for _ in range(repeats):
        await work()
    print(f"{name:22}{(time.process_time() - began) * 1000 / repeats:8.1f} ms")


async def measure(core):
    chosen = terms.Choices("League", "camping", "{}", Format.LEAGUE, Pace.DAILY)
    event_id = await access.create(core, Event(1, 1, terms.settle(chosen), Season()))
    async with access.changing(core, event_id) as tournament:
        for person in PEOPLE:
            signup.join(tournament, person)
        tournament.changes.names, tournament.event.next_at = PEOPLE, tournament.bot_time
    await progress.advance(core, await access.load(core, event_id), [])

    async def open_tables():
        seen = await access.load(core, event_id)
        for n in seen.unopened:
            await tables.open_table(core, seen, n, 1000 + n)

    async def show(screen):
        screen(await access.load(core, event_id))

    await timed("every table", open_tables, 1)
    await timed("join", lambda: access.change(core, event_id, PEOPLE[-1], signup.join))
    await timed("standings, undrawn", lambda: show(views.standings))
    await timed("export", lambda: show(export.export_screen))


async def main():
    for size in range(2, 7):
        plans = league.schedules(MOST, size)
        threads = sum(len(t) > 1 for n in league.division_sizes(MOST, size) for t in plans[n])
        print(f"tables of {size}: {threads} threads")
    with TemporaryDirectory() as folder:
        db = await Database.open(Path(folder) / "camphost.sqlite3")
        core = open_core(db)
        try:
            await measure(core)
        finally:
            core.long_work.close()
            await db.close()


if __name__ == "__main__":
    asyncio.run(main())
