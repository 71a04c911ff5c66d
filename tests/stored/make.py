"""Writes the stored data that every later Camphost must open and play on.

    python -m tests.stored.make

Run it once for each new format version. The files of earlier versions are never changed.
"""

import asyncio
import lzma
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.core import absence, ending, lobby, moves, results
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.user import User
from bot.store.database import Database
from bot.store.people import Preferences
from bot.store.rows import Ending, Pace
from bot.store.schema import MIGRATIONS
from engine.games import GAMES
from render.screens.names import seat_names

HERE = Path(__file__).parent
MADE_AT = datetime(2026, 1, 1, tzinfo=UTC)
PEOPLE = [User(n, f"Player {n}", guild_id=1) for n in (1, 2, 3)]


def open_core(db):
    return Core(db, Clock(lambda: MADE_AT))


def play(table, luck, until=lambda table: False):
    while (waiting := table.waiting()) and not until(table):
        legal = table.game.legal(table.state, seat := luck.choice(waiting))
        moves.play(table, seat, luck.choice(table.game.without_take_backs(legal)))


async def record_of(core, table):
    return results.record(table, await core.moves(table), seat_names(table))


def _situation(table):
    """The kinds of action on offer, which tell one step of a game from another."""
    offers = table.game.offers(table.state, table.waiting()[0])
    return {action.kind for action, _ in offers}


async def _fill(core):
    channels = iter(range(1, 1000))

    async def opened(game):
        terms = lobby.Terms(game, game.options_type(), Pace.DAILY, guests=PEOPLE[1:])
        return (await lobby.open_table(core, PEOPLE[0], terms, next(channels))).id

    async def played(game, until, then=lambda table: None):
        table_id = await opened(game)
        for person in PEOPLE[1:]:
            await lobby.join(core, table_id, person)
        await lobby.start(core, table_id, PEOPLE[0])
        async with core.changing(table_id) as table:
            play(table, Random(table_id), until)
            then(table)
        return table

    await core.people.set_preferences(1, Preferences(True, "Asia/Tokyo", 22 * 60, 7 * 60))
    for game in GAMES.values():
        await opened(game)
        await played(game, lambda t: t.wait > 3, lambda t: absence.shelve(t, None))
        await played(game, lambda t: t.wait > 3, lambda t: ending.end_now(t, Ending.HOST))
        # A game stopped at each new kind of decision, until one runs to its end.
        seen = set()
        while (table := await played(game, lambda t, seen=seen: _situation(t) - seen)).open:
            seen |= _situation(table)
        record = await record_of(core, table)
        name = f"record-{record.format}-{game.key}-rules-{game.rules_version}.json.xz"
        _write(name, record.model_dump_json().encode())


def _write(name, data):
    if not (HERE / name).exists():
        (HERE / name).write_bytes(lzma.compress(data))


async def main():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "camphost.sqlite3"
        db = await Database.open(path)
        try:
            await _fill(open_core(db))
        finally:
            await db.close()
        _write(f"database-{len(MIGRATIONS)}.sqlite3.xz", path.read_bytes())


if __name__ == "__main__":
    asyncio.run(main())
