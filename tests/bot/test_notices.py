"""Being told that a game is waiting, and no more than that."""

from datetime import timedelta

from engine.camping import actions as act
from engine.camping.cards import Project
from tests.bot.playing import Clicker, make
from tests.bot.winter import end_winter, in_winter


def hours(community, person):
    start = community.sent[0].at
    return [(at - start) / timedelta(hours=1) for at in person.told()]


async def test_reminders_back_off_stop_and_survive_restarts(community):
    _, bob = await community.started("ann", "bob")
    for _ in range(10):
        await community.wait(days=1)
        await community.restart()
    assert hours(community, bob) == [0, 24, 72, 168]


async def test_one_reminder_comes_before_a_deadline(community):
    _, bob = await community.started("ann", "bob", pace="daily")
    await community.wait(hours=35)
    assert hours(community, bob) == [0, 18]


async def test_quiet_hours_hold_a_notice_back_and_bring_a_warning_forward(community):
    ann, bob = await community.lobby("ann", "bob", pace="daily")
    # The clock starts at midnight UTC, which is 2 am for them.
    await bob.slash("me settings", zone="UTC+2", quiet="6pm-7am")
    await ann.slash("game start")
    await community.wait(hours=35)
    assert hours(community, bob) == [5, 15 + 47 / 60]


async def test_a_notice_by_dm_opens_a_panel_that_tells_the_news(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await ann.slash("me settings", notify="dm")
    await end_winter(ann)
    mentions = len(community.pings())
    await end_winter(bob)
    assert len(community.pings()) == mentions
    notice = ann.dms()[-1]
    assert notice.text.startswith("Camping Season #1: your move")

    panel = await ann.press(notice, "Play")
    assert "> -# " in panel.text
    await ann.use(panel, *panel.moves()['["roll"]'])
    assert (await community.load()).state.players[0].camp.rolls == 1


async def test_closed_dms_fall_back_to_a_mention(community):
    ann, bob = await community.lobby("ann", "bob")
    await bob.slash("me settings", notify="dm")
    bob.close_dms()
    await ann.slash("game start")
    assert community.pings() == [bob.id]


async def test_a_panel_left_waiting_comes_alive_until_its_token_expires(community):
    ann, bob, cat = await in_winter(community, "ann", "bob", "cat")
    expired = await end_winter(ann)
    await community.wait(minutes=20)
    recent = await end_winter(bob)
    await end_winter(cat)
    assert '["roll"]' in recent.moves()
    assert '["roll"]' not in expired.moves()
    assert '["roll"]' in (await ann.press(expired, "Refresh")).moves()


async def test_someone_playing_against_the_computer_is_not_pinged_for_each_turn(community):
    [ann] = await community.lobby("ann", game="parks")
    await ann.slash("game addbot", level="easy")
    player = Clicker(ann)
    player.panel = await ann.slash("game start")
    for _ in range(5):
        table = await community.load()
        await player.make(table, table.game.legal(table.state, 0)[0])
    assert ann.told() == []


async def test_a_nudge_is_limited_and_keeps_quiet_hours(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await end_winter(ann)
    await community.wait(hours=1)
    await ann.slash("game nudge")
    assert "nudged lately" in (await ann.slash("game nudge")).text
    assert "no seat" in (await community.person("eve").slash("game nudge")).text

    await bob.slash("me settings", quiet="06:00-09:00")
    await community.wait(hours=6)
    await ann.slash("game nudge")
    await community.wait(hours=6)
    assert hours(community, bob) == [0, 1, 9]


async def test_my_games_and_the_next_game_button_reach_across_servers(community):
    ann, _ = await in_winter(community, "ann", "bob")
    await end_winter(ann)
    guild = community.env.create_guild()
    channel, member = guild.create_text_channel("far"), guild.add_member(ann.member.user)
    await member.slash(channel, "game new", game="parks")
    await member.slash(channel, "game start")

    first, second = (await ann.slash("me games")).text.splitlines()
    assert (
        f"[PARKS #2](https://discord.com/channels/{guild.id}/{channel.id}): **your move**" in first
    )
    assert "Camping Season #1" in second
    assert "waiting for others" in second

    parks = await ann.press(await ann.press(ann.dms()[0], "Play"), "Next game")
    assert "PARKS #2" in parks.text
    assert parks.moves()


async def test_a_thread_that_has_archived_itself_gets_the_table_anew(community):
    [ann] = await community.lobby("ann")
    bob = community.person("bob")
    await bob.slash("game new", game="camping")
    [thread] = community.channel.threads
    await ann.slash("game join", thread)
    await bob.slash("game start", thread)
    await community.wait(days=15)
    before = community.table(thread).message.id

    await ann.slash_in_dm("game pause")
    assert community.table(thread).message.id != before
    assert "Votes to pause" in community.table(thread).text
    assert not community.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_game_whose_channel_is_gone_calls_by_dm_and_can_be_moved(community):
    ann, bob = await in_winter(community, "ann", "bob")
    other = community.new_channel("other")
    assert "Only the table's host" in (await bob.slash("game move", other, game="1")).text
    await end_winter(bob)
    await make(ann, act.Work(Project.STAFF))
    await make(ann, act.Done())
    community.env.backend.delete_channel(community.channel.id)
    await ann.slash_in_dm("camp pass")
    panel = await bob.press(bob.dms()[-1], "Play")
    assert "/game move game:1" in panel.text
    assert '["roll"]' in panel.moves()

    await bob.slash("game move", other, game="1")
    assert "Play" in community.table(other).buttons
    assert '["roll"]' in (await ann.slash("game play", other)).moves()


async def test_a_locked_thread_does_not_stall_its_game(community):
    ann, bob = await community.lobby("ann", "bob")
    await ann.slash("game new", game="camping")
    [thread] = community.channel.threads
    await bob.slash("game join", thread)
    await ann.slash("game start", thread)
    community.env.backend.get_channel(thread.id).thread_metadata.locked = True
    await community.wait(days=1)
    assert bob.dms()[-1].is_notice
    assert (await bob.press(bob.dms()[-1], "Play")).moves()


async def test_a_deleted_table_is_posted_anew(community):
    ann, bob = await in_winter(community, "ann", "bob")
    community.env.backend.delete_message(community.channel.id, community.table().message.id)
    await end_winter(ann)
    assert community.waited_on([ann, bob]) == [bob]


async def test_an_invitation_in_quiet_hours_comes_when_they_end(community):
    [ann], bob = await community.lobby("ann"), community.person("bob")
    await bob.slash("me settings", quiet="11pm-3am")
    await ann.slash("game invite", player=bob.member)
    await community.wait(hours=6)
    [hour] = hours(community, bob)
    assert 3 <= hour <= 4
    await bob.press(community.posts()[-1], "Join")
    assert len((await community.load()).people) == 2


async def test_a_notice_that_a_failure_delays_into_quiet_hours_comes_when_they_end(community):
    ann, bob = await community.lobby("ann", "bob")
    await bob.slash("me settings", quiet="00:01-03:00")
    community.env.inject_error(
        "POST", f"/channels/{community.channel.id}/messages", status=503, times=5
    )
    await ann.slash("game start")
    await community.wait(hours=6)
    [hour] = hours(community, bob)
    assert 3 <= hour <= 4


async def test_asking_for_dms_tries_them_again(community):
    [ann] = await community.lobby("ann")
    path = f"/channels/{ann.member.user.dm_channel.id}/messages"
    community.env.inject_error("POST", path, status=403, code=50007)
    await ann.slash("game start")
    assert not ann.dms()
    await ann.slash("me settings", notify="dm")
    assert ann.dms()
