"""Events from format 2 open whole and go on. Format 1 stored them the same, less `organisers`."""

import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core import forgetting
from bot.core.tournament import access, organising, progress, tables
from bot.core.user import User
from bot.store.database import Database
from bot.store.times import DAY
from render.screens.log import latest_first
from render.screens.tournament import log, views
from render.screens.tournament.signup import signup_screen
from tests.stored.make import open_core, play
from tests.stored.test_stored_data import unpacked

FINISHED, PAUSED, CANCELLED, CHECKING_IN, ON_A_BREAK = range(1, 6)


@pytest.fixture(params=[1, 2], ids="format {}".format)
async def stored(tmp_path, request):
    """The core on the migrated database, and the events as they were."""
    with closing(sqlite3.connect(path := unpacked(tmp_path, "2-events"))) as old, old:
        before = {n: json.loads(body) for n, body in old.execute("SELECT id, body FROM events")}
        if request.param == 1:
            old.execute("UPDATE events SET body = json_remove(CAST(body AS TEXT), '$.organisers')")
            old.executescript("DROP TABLE leaders; ALTER TABLE finishes DROP COLUMN rating")
            old.execute("PRAGMA user_version = 1")
    db = await Database.open(path)
    core = open_core(db)
    core.long_work.run = lambda work, *args: _now(work(*args))
    yield core, before
    await db.close()


async def _now(result):
    return result


async def log_of(core, event_id):
    tournament = await access.load(core, event_id)
    entries = await access.log(core, tournament, 0, tournament.event.entries)
    return [log.entry_line(tournament, entry) for _, entry in entries]


async def test_every_entrant_match_and_line_of_the_log_is_kept(stored):
    core, before = stored
    for event_id, old in before.items():
        tournament = await access.load(core, event_id)
        event = tournament.event
        assert [(e.person.id, e.person.name, e.lot, e.out) for e in event.entrants] == [
            (e["user_id"], e["name"], e["lot"], e["out"]) for e in old["entrants"]
        ]
        assert [list(m.seats) for m in event.matches] == [m["seats"] for m in old["matches"]]
        assert (event.stage, event.paused) == (old["stage"], old["paused"])
        assert event.posted.entries == event.entries
        said = [re.sub("^#+ ", "", entry["text"]).replace("\n", ". ") for entry in old["log"]]
        assert await log_of(core, event_id) == said
        assert signup_screen(tournament).scenes
    finished = await access.load(core, FINISHED)
    assert "`1` **Player 6**" in views.standings(finished).scenes[1].text
    assert (await access.load(core, CANCELLED)).event.stage == "cancelled"


async def test_a_check_in_and_a_break_keep_the_time_that_they_had_left(stored):
    core, before = stored
    checking, resting = [await access.load(core, n) for n in (CHECKING_IN, ON_A_BREAK)]
    assert checking.to_wall(progress.alarm(checking)) == before[CHECKING_IN]["starts_at"]
    assert resting.to_wall(progress.alarm(resting)) == before[ON_A_BREAK]["next_round_at"]
    assert progress.alarm(resting) - progress.alarm(checking) == DAY


@pytest.mark.parametrize("event_id", [PAUSED, ON_A_BREAK])
async def test_an_old_event_plays_on_to_a_champion(stored, event_id):
    core, before = stored
    organiser = User(7, "Organiser", guild_id=before[event_id]["guild_id"], manager=True)
    ruling = organising.resume if event_id == PAUSED else organising.next_round
    await access.change(core, event_id, organiser, ruling)
    while (seen := await access.load(core, event_id)).event.open:
        if await progress.advance(core, seen, []):
            continue
        [n, *_] = seen.unfinished
        if n not in seen.opened:
            await tables.open_table(core, seen, n, 1000 + n)
        async with core.changing((await core.events.opened(event_id))[n].table_id) as table:
            play(table, Random(n))
    assert "is won by" in (await log_of(core, event_id))[-1]


async def test_a_name_in_an_old_log_can_be_erased(stored):
    core, before = stored
    [champion] = [e["user_id"] for e in before[FINISHED]["entrants"] if e["name"] == "Player 6"]
    await forgetting.forget(core, champion)
    said = "\n".join(await log_of(core, FINISHED))
    assert "is won by **Former player**" in said
    assert "Player 6" not in said


@pytest.mark.parametrize("stored", [2], indirect=True)
async def test_an_organiser_is_erased_from_the_old_logs_of_an_events_tables(stored):
    core, before = stored

    async def table_log():
        table = await core.load(1)
        return "\n".join(latest_first(table, None, await core.moves(table)))

    assert "**Organiser** gave" in await table_log()
    [organiser] = before[FINISHED]["organisers"]
    await forgetting.forget(core, int(organiser))
    assert "Organiser" not in await table_log()
