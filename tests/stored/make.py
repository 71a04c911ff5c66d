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

from bot.host import absence, ending, lobby, moves
from bot.host.host import Host
from bot.host.hosted import User
from bot.store.database import Database
from bot.store.rows import Pace, Preferences
from bot.store.schema import MIGRATIONS
from engine.games import GAMES

HERE = Path(__file__).parent
MADE_AT = datetime(2026, 1, 1, tzinfo=UTC)
PEOPLE = [User(1, "Player 1"), User(2, "Player 2"), User(3, "Player 3")]


def open_host(db):
    return Host(db, lambda: MADE_AT, lambda hosted: None)


def play(hosted, luck, until=lambda hosted: False):
    while (waiting := hosted.waiting()) and not until(hosted):
        legal = hosted.game.legal(hosted.state, seat := luck.choice(waiting))
        moves.play(hosted, seat, luck.choice(hosted.game.without_take_backs(legal)))


def _situation(hosted):
    """The kinds of action on offer, which tell one step of a game from another."""
    offers = hosted.game.offers(hosted.state, hosted.waiting()[0])
    return {action.kind for action, _ in offers}


async def _lobby(host, game, channel_id):
    table = await lobby.open_table(
        host,
        game,
        game.options_type(),
        guild_id=1,
        channel_id=channel_id,
        author=PEOPLE[0],
        guests=PEOPLE[1:],
        pace=Pace.DAILY,
    )
    return table.id


async def _fill(host):
    channels = iter(range(1, 1000))

    async def table(game, until, then=lambda hosted: None):
        table_id = await _lobby(host, game, next(channels))
        async with host.changing(table_id) as hosted:
            for person in PEOPLE[1:]:
                lobby.join(hosted, person)
            await lobby.start(host, hosted, PEOPLE[0])
            play(hosted, Random(table_id), until)
            then(hosted)
        return hosted

    await host.users.set_preferences(1, Preferences(True, "Asia/Tokyo", 22 * 60, 7 * 60))
    for game in GAMES.values():
        await host.card_files.set_for_server(1, game.key, game.card_source)
        await _lobby(host, game, next(channels))
        await table(game, lambda h: h.table.wait > 3, lambda h: absence.shelve(h, "It is idle"))
        await table(game, lambda h: h.table.wait > 3, lambda h: ending.end(h, PEOPLE[0]))
        # A game stopped at each new kind of decision, until one runs to its end.
        seen = set()
        while (hosted := await table(game, lambda h, seen=seen: _situation(h) - seen)).table.open:
            seen |= _situation(hosted)
        record = ending.record(hosted, await host.tables.moves(hosted.table.id, 0, 10**6))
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
            await _fill(open_host(db))
        finally:
            await db.close()
        _write(f"database-{len(MIGRATIONS)}.sqlite3.xz", path.read_bytes())


if __name__ == "__main__":
    asyncio.run(main())
