"""The real process, when Discord, the disk or a saved game fails it."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from math import inf

import pytest

from bot.discord.handlers.reply import PATIENCE
from bot.discord.outbox.tables import AT_ONCE
from bot.discord.requests import LONGEST_WAIT
from tests.bot.community import Shown
from tests.loopback.players import STALE, TENT, Player, end_winter, in_winter
from tests.loopback.ratelimits import Limit, RateLimits
from tests.loopback.server import Unanswered, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

CALLBACK, ORIGINAL = "POST /interactions/*", "PATCH /webhooks/*/@original"
FOLLOW_UP = "POST /webhooks/*"
PASSING = [
    {"status": 429, "retry_after": 0.2},
    {"status": 429},  # as from Cloudflare, which discord.py does not wait out
    {"status": 502},
    {"status": 502, "after": True},
    {"status": 503},
    {"status": 401},
    {"status": 403, "code": 40004},
    {"reset": True},
    {"reset": True, "after": True},
]


async def lobby(bot):
    host = Player(bot.loopback, bot.loopback.new_channel("games"), "ann")
    await host.slash("game new", game="camping")
    await bot.posted(table_id := bot.table_in(host.channel_id))
    return table_id, host


def money(bot, table_id):
    return bot.state(table_id).players[0].camp.money


@asynccontextmanager
async def held_up(bot):
    """Another writer has the database, so a move that is begun in the block is deferred."""
    before = len(bot.loopback.sent(CALLBACK))
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        clicks = []
        yield lambda click: clicks.append(asyncio.create_task(click)) or clicks[-1]
        await asyncio.sleep(PATIENCE)
        await until(lambda: len(bot.loopback.sent(CALLBACK)) >= before + len(clicks))


async def test_a_post_or_edit_that_fails_in_passing_is_made_once_and_is_current(running):
    loopback = running.loopback

    async def suffer(trouble):
        ann = Player(loopback, loopback.new_channel("games"), "ann")
        messages = f"/channels/{ann.channel_id}/messages"
        sending = loopback.inject(f"POST {messages}", **trouble)
        await ann.slash("game new", game="camping")
        await until(lambda: not sending.times)
        await ann.slash("game addbot", level="easy")  # the table moves on meanwhile
        await running.posted(table_id := running.table_in(ann.channel_id))
        assert "Easy bot" in ann.table.text, trouble

        editing = loopback.inject(f"PATCH {messages}/*", **trouble)
        await ann.slash("game addbot", level="hard")
        await running.posted(table_id)  # this time nothing but a retry can bring it about
        assert not editing.times
        assert "Hard bot" in ann.table.text, trouble
        assert len(loopback.posts(ann.channel_id)) == 1, trouble

    await asyncio.gather(*map(suffer, PASSING))
    running.assert_no_errors()


async def test_channels_that_must_wait_for_long_hold_up_no_other(running):
    loopback = running.loopback
    throttled = loopback.inject(
        "POST /channels/*", 429, retry_after=LONGEST_WAIT + 1, times=AT_ONCE
    )
    hosts = [Player(loopback, loopback.new_channel("games"), "ann") for _ in range(AT_ONCE)]
    await asyncio.gather(*(host.slash("game new", game="parks") for host in hosts))
    await until(lambda: not throttled.times)
    _, bob = await lobby(running)
    assert bob.table.buttons
    assert not any(host.table.buttons for host in hosts)
    await until(lambda: all(host.table.buttons for host in hosts))
    assert len([r for r in loopback.requests if r.status == 429]) == AT_ONCE
    running.assert_no_errors()


async def test_an_edit_that_landed_unheard_is_corrected_when_the_table_changes_back(running):
    table_id, ann = await lobby(running)
    bob = Player(running.loopback, ann.channel_id, "bob")
    running.loopback.inject(f"PATCH /channels/{ann.channel_id}/*", reset=True, after=True)
    await bob.slash("game join")
    await until(lambda: "bob" in ann.table.text)
    await bob.slash("game leave")
    await running.posted(table_id)
    assert "bob" not in ann.table.text


async def test_dms_that_are_closed_in_mid_game_are_not_retried(running):
    loopback = running.loopback
    for code in (50007, 50278):
        table_id, [bob] = await in_winter(running, 1)
        dm = f"* /channels/{loopback.backend.dm_channels[bob.id]}/*"
        loopback.requests.clear()
        loopback.inject(dm, 403, code, times=inf)
        for _ in range(2):
            await bob.make('["buy-amenity"]')
            await running.posted(table_id)
        assert [request.method for request in loopback.sent(dm)] == ["PATCH", "POST"]
        assert bob.called
    running.assert_no_errors()


async def test_a_refusal_that_lasts_is_owed_no_longer_and_the_next_change_tries_again(
    running,
):
    loopback = running.loopback
    table_id, ann = await lobby(running)
    bob, channel = Player(loopback, ann.channel_id, "bob"), f"* /channels/{ann.channel_id}/*"
    lasting = [(403, 50001), (403, 50013), (403, 160005), (404, 10003), (400, 30015), (413, 40005)]
    for n, (status, code) in enumerate(lasting):
        loopback.requests.clear()
        refusal = loopback.inject(channel, status, code, times=inf)
        await bob.slash("game leave" if n % 2 else "game join")
        await running.posted(table_id)
        assert [request.method for request in loopback.sent(channel)][:2] == ["PATCH", "POST"]
        refusal.times = 0
        await ann.slash("game addbot", level="easy")
        await running.posted(table_id)
        assert "Easy bot" in ann.table.text
        await ann.use(ann.table, ann.table.menu("Remove")["custom_id"], "easy", silent=True)
        await running.posted(table_id)
    assert len(loopback.posts(ann.channel_id)) == 1
    running.assert_no_errors()


async def test_an_edit_that_is_refused_is_posted_anew(running):
    loopback = running.loopback
    table_id, ann = await lobby(running)
    for n, refusal in enumerate(
        [
            {"status": 404, "code": 10008},
            {"status": 400, "code": 50083},
            {"status": 429, "code": 30046, "retry_after": 0.01, "times": 5},
            {"status": 429, "code": 30046, "retry_after": 600},
        ],
        2,
    ):
        loopback.inject(f"PATCH /channels/{ann.channel_id}/*", **refusal)
        await ann.slash("game addbot", level="easy")
        await running.posted(table_id)
        assert len(loopback.sent(f"POST /channels/{ann.channel_id}/messages")) == n
        assert len(loopback.posts(ann.channel_id)) == 1
        assert f"Seats: {n} of" in ann.table.text


async def test_a_thread_that_cannot_be_opened_is_explained(running):
    _, ann = await lobby(running)
    for trouble in (
        {"status": 400, "code": 160006},
        {"status": 400, "code": 30033},
        {"reset": True},
    ):
        running.loopback.inject("POST */threads", **trouble)
        assert "thread" in (await ann.slash("game new", game="parks")).text
    running.assert_no_errors()


async def test_an_answer_that_fails_in_passing_arrives_once(running):
    loopback = running.loopback
    table_id, [ann] = await in_winter(running, 1)
    for trouble in (PASSING[0], PASSING[3], *PASSING[-2:]):
        loopback.requests.clear()
        loopback.inject(CALLBACK, **trouble)
        before = money(running, table_id)
        await ann.make(TENT)
        await until(lambda: [r for r in loopback.sent(CALLBACK)[1:] if r.status])
        assert money(running, table_id) < before
        await ann.click(ann.panel.buttons["Undo"]["custom_id"])
        assert money(running, table_id) == before
        assert [request.body["type"] for request in loopback.sent(CALLBACK)] == [7, 7, 7], trouble
    running.assert_no_errors()


async def test_a_move_whose_answer_comes_too_late_stands_and_is_not_made_again(running):
    loopback = running.loopback
    table_id, [ann] = await in_winter(running, 1)
    loopback.deadline = 0.2
    loopback.inject(CALLBACK, delay=0.3)
    with pytest.raises(Unanswered):
        await ann.make(TENT)
    await until(lambda: "10062" in running.log)

    loopback.deadline = None
    await ann.click(*ann.moves[TENT])
    assert STALE in ann.panel.text
    assert money(running, table_id) == 80
    running.assert_no_errors()


async def test_a_waiting_panel_whose_token_has_expired_holds_up_nothing(running):
    loopback = running.loopback
    _, (ann, bob) = await in_winter(running, 2)
    await end_winter(ann)
    for record in loopback.backend.interactions.values():
        record.expires_at = loopback.backend.now_iso()
    await end_winter(bob)
    await until(lambda: ann.called and [r for r in loopback.sent(ORIGINAL) if r.status == 401])
    await ann.refresh()
    assert ann.moves
    running.assert_no_errors()


async def test_a_waiting_panel_does_not_wait_for_the_tables_post(running):
    _, (ann, bob) = await in_winter(running, 2)
    stuck = asyncio.Event()

    async def hold_posts(path):
        if path.startswith("/channels/"):
            await stuck.wait()

    running.loopback.intercept = hold_posts
    await end_winter(ann)
    await end_winter(bob)
    await until(lambda: [r for r in running.loopback.sent(ORIGINAL) if "roll" in str(r.body)])
    stuck.set()


async def test_a_refused_gallery_edit_gives_a_new_private_panel(running):
    loopback = running.loopback
    table_id, (ann, bob, cat) = await in_winter(running, 3)
    old = ann.panel.message.id
    loopback.inject(CALLBACK, 400, 50035)
    await ann.make(TENT)
    assert ann.panel.message.id != old

    def token(player):
        records = loopback.backend.interactions.values()
        return [record.token for record in records if record.user_id == player.id][-1]

    async with held_up(running) as begin:
        clicks = [begin(ann.make(TENT)), begin(bob.slash("camp expand", choice="tent"))]
        refused = begin(cat.click(*cat.moves[TENT]))
        await asyncio.sleep(0.01)
        for player in (ann, bob, cat):
            loopback.inject(f"PATCH /webhooks/*/{token(player)}/*", 400, 50035)
        loopback.inject(f"POST /webhooks/*/{token(ann)}", 502, after=True)
        loopback.inject(f"POST /webhooks/*/{token(cat)}", 400, 40094)
    await asyncio.gather(*clicks)
    await until(lambda: [r for r in loopback.sent(FOLLOW_UP) if r.status][3:])
    refused.cancel()

    for player, panels in ((ann, 2), (bob, 1)):  # discord.py repeats a follow-up after a 5xx
        record = loopback.backend.interaction_by_token(token(player))
        twins = [loopback.backend.get_message(ann.channel_id, n) for n in record.followup_ids]
        assert len(twins) == panels
        assert all(twin.is_ephemeral and Shown(twin).alts for twin in twins)
        assert all(Shown(twin).moves() == Shown(twins[0]).moves() for twin in twins)
    assert [len(running.moves(table_id, seat)) for seat in range(3)] == [3, 2, 2]
    assert "Traceback" not in running.log


async def test_under_rate_limits_every_post_is_made_and_no_answer_waits(running):
    loopback = running.loopback
    tables = [await lobby(running) for _ in range(6)]
    loopback.rate_limits = RateLimits(everything=Limit(3, 0.3), route=Limit(1, 0.2))
    loopback.requests.clear()
    for _ in range(3):
        await asyncio.gather(*(host.slash("game addbot", level="easy") for _, host in tables))
    for table_id, host in tables:
        await running.posted(table_id)
        assert "Easy bot 3" in host.table.text
    assert 429 in {request.status for request in loopback.sent("PATCH /channels/*")}
    assert 429 not in {request.status for request in loopback.sent(CALLBACK)}
    running.assert_no_errors()


async def test_a_backlog_of_posts_stays_within_the_global_limit(running):
    loopback = running.loopback
    hosts = [Player(loopback, loopback.new_channel("games"), "ann") for _ in range(70)]
    loopback.rate_limits = RateLimits()
    await asyncio.gather(*(host.slash("game new", game="parks") for host in hosts))
    await until(lambda: all(loopback.posts(host.channel_id) for host in hosts))
    assert 429 not in {request.status for request in loopback.requests}


async def test_a_new_post_does_not_wait_for_what_a_restart_left_owed(running):
    loopback = running.loopback
    hosts = [Player(loopback, loopback.new_channel("games"), "ann") for _ in range(3 * AT_ONCE)]
    await asyncio.gather(*(host.slash("game new", game="parks") for host in hosts))
    await until(lambda: not running.sql("SELECT 1 FROM posts WHERE due > done"))
    await running.stop()
    running.sql("UPDATE posts SET due = due + 2 WHERE kind = 'table'")
    stuck = asyncio.Event()

    async def hold_edits(path):
        if "/messages/" in path:
            await stuck.wait()

    loopback.intercept = hold_edits
    await running.start(CAMPHOST_LOG_LEVEL="DEBUG")
    await until(lambda: loopback.sent("PATCH /channels/*"))
    _, bob = await lobby(running)
    assert bob.table.buttons
    stuck.set()
    await until(lambda: all(loopback.sent(f"PATCH /channels/{h.channel_id}/*") for h in hosts))


async def test_a_click_made_while_the_gateway_is_down_counts_once_after_the_resume(running):
    table_id, [ann] = await in_winter(running, 1)
    sessions = running.loopback.gateway.sessions
    await running.loopback.gateway.hang_up(4000)
    await ann.make(TENT)
    assert money(running, table_id) == 80
    assert running.loopback.gateway.sessions == sessions


@pytest.mark.parametrize("room", [0, 6000], ids=["read-only", "full in mid-write"])
async def test_a_move_that_the_disk_refuses_is_not_made_and_play_resumes(running, room):
    table_id, [ann] = await in_winter(running, 1)
    await until(lambda: running.sql("PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)])
    before = running.rows(table_id)
    running.limit_files(room)
    for _ in range(2):
        assert "not saved" in (await ann.use(ann.panel, *ann.moves[TENT])).text
    assert (await ann.slash("game play")).moves() == ann.panel.moves()
    assert running.rows(table_id) == before

    running.limit_files()
    await ann.make(TENT)
    assert money(running, table_id) == 80
    assert running.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_post_that_a_full_disk_could_not_note_is_not_made_twice(running):
    ann = Player(running.loopback, running.loopback.new_channel("games"), "ann")

    async def fill(path):
        if path == f"/channels/{ann.channel_id}/messages":
            running.limit_files(0)
            running.loopback.intercept = None
            asyncio.get_running_loop().call_later(1, running.limit_files)

    running.loopback.intercept = fill
    await ann.slash("game new", game="parks")
    assert running.sql("SELECT 1 FROM posts WHERE due > done")
    await running.posted(running.table_in(ann.channel_id))
    assert len(running.loopback.posts(ann.channel_id)) == 1


async def test_a_corrupt_game_affects_no_other_and_can_be_ended(running):
    table_id, [ann] = await in_winter(running, 1)
    running.sql("UPDATE tables SET state = substr(state, 1, 99) WHERE id = ?", table_id)
    apology = await ann.use(ann.panel, *ann.moves[TENT])
    assert apology.text.rpartition("Reference ")[2] in running.log

    elsewhere = ann.at(running.loopback.new_channel("other"))
    await elsewhere.slash("game new", game="parks")
    assert (await elsewhere.slash("game start")).moves()
    assert f"#{table_id}" in (await ann.slash("me games")).text

    question = await ann.slash("game end")
    await ann.use(question, question.buttons["End the game"]["custom_id"])
    await until(lambda: "ended early" in ann.table.text)
    assert "lobby is open" in (await ann.slash("game new", game="parks")).text


async def test_old_moves_that_can_no_longer_be_read_do_not_hold_up_the_table(running):
    table_id, (ann, bob) = await in_winter(running, 2)
    await end_winter(ann)
    old = """'[{"kind": "gone"}]'"""
    running.sql(f"UPDATE moves SET events = {old}, action = '{{}}' WHERE table_id = ?", table_id)
    await end_winter(bob)
    await until(lambda: ann.called and bob.called)
    await ann.refresh()
    await ann.make(next(iter(ann.moves)))
