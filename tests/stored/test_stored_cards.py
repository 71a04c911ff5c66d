"""A server's card file from format 2 is its default pack."""

import sqlite3
from contextlib import closing

from bot.core import packs
from bot.core.tournament import access
from bot.store.database import Database
from bot.store.rows import Status
from tests.stored.make import PEOPLE, open_core
from tests.stored.test_stored_data import unpacked

RICH = "SELECT 'rich', replace(source, 'money = 100', 'money = 250') FROM card_sets"


def with_own_cards(path, guild_id):
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(f"INSERT INTO card_sets {RICH} WHERE source LIKE '%money = 100%' LIMIT 1")
        old.execute("REPLACE INTO server_cards VALUES (?, 'camping', 'rich')", [guild_id])
    return path


async def test_an_old_lobby_gets_its_servers_cards_and_running_games_keep_theirs(tmp_path):
    db = await Database.open(with_own_cards(unpacked(tmp_path, 2), 1))
    try:
        core = open_core(db)
        assert await packs.choose(core, 1, "camping") == packs.Chosen("", "rich")
        tables = [await core.load(n) for n in await core.tables.listed(PEOPLE[0].id, 1000)]
        assert {
            (table.status == Status.LOBBY, table.pack, table.cards.start.money)
            for table in tables
            if table.game_key == "camping"
        } == {(True, "", 250), (False, None, 100)}
    finally:
        await db.close()


async def test_an_old_event_gets_its_servers_cards_unless_it_has_started(tmp_path):
    db = await Database.open(with_own_cards(unpacked(tmp_path, "2-events"), 1456074443980800011))
    try:
        running, checking_in = [(await access.load(open_core(db), n)).terms for n in (2, 4)]
        assert (running.pack, running.pack_hash) == (None, None)
        assert (checking_in.pack, checking_in.pack_hash) == ("", "rich")
    finally:
        await db.close()
