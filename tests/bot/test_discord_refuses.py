"""What the bot does when Discord refuses it, is down for long, or removes it from a server."""

import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from bot.jobs.scheduler import SWEEP_TRIES
from bot.store.times import DAY
from engine.camping import actions as act
from engine.camping.cards import TENT
from tests.bot.playing import make
from tests.bot.tournament.events import Event, play_out
from tests.bot.winter import in_winter


def rows(community):
    """How many each table of the database has, if any."""
    with closing(sqlite3.connect(community.env.bot.settings.database)) as db:
        names = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        counts = {n: db.execute(f"SELECT count(*) FROM {n}").fetchone()[0] for (n,) in names}
    return {name: count for name, count in counts.items() if count}


@pytest.mark.parametrize("code", [20026, 40003])
async def test_a_refused_dm_falls_back_to_a_mention_and_is_not_retried(community, code):
    community.rules.quarantined = code == 20026
    community.rules.dm_limit = (0, 1) if code == 40003 else None
    ann, bob = await community.lobby("ann", "bob")
    await bob.slash("me settings", notify="dm")
    await ann.slash("game start")
    assert bob.id in community.pings()
    assert "cannot send you DMs" in (await bob.slash("game play")).text
    await community.wait(days=2)
    assert [refusal[2] for refusal in community.rules.refused] == [code]


async def test_an_event_opens_its_players_dms_a_few_at_a_time(community):
    event = await Event.started(community, 24)
    await community.wait(minutes=10)
    opened = community.rules.dms_opened
    assert len(opened) == 24
    assert all((later - first).total_seconds() >= 9.9 for first, later in pairwise(opened[6:]))
    assert all(person.dms() for person in event.people)


async def test_a_game_is_refused_where_the_bot_cannot_post_and_the_channel_stays_free(community):
    ann = community.person("ann")
    community.rules.hidden.add(community.channel.id)
    assert "private thread" in (await ann.slash("game new", game="parks")).text
    community.rules.hidden.clear()
    await ann.slash("game new", game="parks")
    assert "Start" in community.table().buttons
    assert not community.channel.threads


@pytest.mark.parametrize("kind", ["forum post", "voice channel"])
async def test_a_game_is_played_outside_a_text_channel(community, kind):
    ann, guild = community.person("ann"), community.guild
    if kind == "forum post":
        forum = guild.create_forum_channel("forum")
        thread = community.env.backend.create_thread(forum.id, "Games", ann.id)
        channel = type(forum)(community.env, guild, thread)
    else:
        channel = guild.create_voice_channel("voice")
    await ann.slash("game new", channel, game="parks")
    assert (await ann.slash("game start", channel)).moves()
    assert community.table(channel).alts
    assert "Try a text channel" in (await ann.slash("game new", channel, game="parks")).text


async def test_a_game_goes_on_in_text_where_uploads_are_refused(community):
    community.rules.uploads_refused = True
    [ann] = await in_winter(community, "ann")
    panel = await make(ann, act.Expand(TENT))
    assert "$80k" in panel.text
    assert community.waited_on([ann])
    assert panel.alts == community.table().alts == []


async def test_no_turn_is_lost_in_45_minutes_of_503s(community):
    event = await Event.signed_up(community, 4, pace="live")
    await event.organise("start")
    [table] = await event.all_opened()
    community.rules.outage = True
    await play_out(community, table.id, until=lambda now: now.wait > table.wait)
    await community.wait(minutes=45)
    assert len(community.rules.refused) < 45 * 6  # a few a minute
    community.rules.outage, back = False, community.env.now()
    await community.wait(minutes=1)
    table = await community.load(table.id)
    assert not any(seat.attendance.missed for seat in table.seats)
    waited = [person for person in event.people if table.seat_of(person.id) in table.waiting()]
    assert waited
    assert all(person.told()[-1] >= back for person in waited)
    await community.wait(minutes=20)
    table = await community.load(table.id)
    assert all(table.seats[table.seat_of(person.id)].attendance.missed for person in waited)


@pytest.fixture
def daily_sweeps(monkeypatch):
    """A month of hourly ones takes long to simulate."""
    monkeypatch.setattr("bot.jobs.scheduler.LONGEST_SLEEP", DAY)


@pytest.mark.usefixtures("daily_sweeps")
@pytest.mark.parametrize("running", [True, False], ids=["while running", "while down"])
async def test_work_for_a_server_that_is_gone_stops_and_its_data_goes_after_30_days(
    community, running
):
    event = await Event.started(community, 24, rest="off")
    await play_out(community, (await event.playing())[0].id)
    await community.started("ann", "bob", pace="daily")
    if running:
        community.rules.remove_bot(community.guild.id)
    else:
        await community.stop()
        community.rules.remove_bot(community.guild.id)
        await community.restart()
    await community.wait(days=2)
    requests = len(community.requests())
    await community.wait(days=27)
    assert len(community.requests()) == requests
    assert {"tables", "moves", "events", "finishes", "names"} <= set(rows(community))
    await community.wait(days=4)
    assert set(rows(community)) == {"card_sets", "dm_channels", "sqlite_sequence", "uptime"}


@pytest.mark.usefixtures("daily_sweeps")
async def test_one_servers_removal_leaves_another_alone(community):
    await community.started("ann", "bob")
    before, other = rows(community), community.env.create_guild()
    cat = other.add_member(community.env.create_user("cat"))
    await cat.slash(other.create_text_channel("games"), "game new", game="parks")
    community.rules.remove_bot(other.id)
    await community.wait(days=31)
    assert all(rows(community)[name] == before[name] for name in ("tables", "seats", "names"))


async def test_a_sweep_that_fails_is_retried_and_one_that_keeps_failing_closes_the_bot(
    community, monkeypatch
):
    await in_winter(community, "ann", "bob", pace="live")
    bot, failures = community.env.bot, 2
    sweep = bot.core.tables.timers_due

    async def failing(now):
        nonlocal failures
        if (failures := failures - 1) >= 0:
            raise KeyError("a bug")
        return await sweep(now)

    monkeypatch.setattr(bot.core.tables, "timers_due", failing)
    await community.wait(minutes=30)
    assert (await community.load()).seats[0].attendance.missed
    assert not bot.failure

    failures = SWEEP_TRIES
    await community.wait(hours=2)
    assert bot.failure
    assert bot.is_closed()
    community.expected_errors = 2 + SWEEP_TRIES
