"""Being told that a game is waiting, and no more than that."""

from datetime import timedelta

from engine.camping import actions as act
from engine.camping.cards import Project
from tests.bot.playing import Clicker, make
from tests.bot.winter import end_winter, in_winter


def hours(club, person):
    start = club.sent[0].at
    return [(at - start) / timedelta(hours=1) for at in person.told()]


async def test_reminders_back_off_stop_and_survive_restarts(club):
    _, bob = await club.started("ann", "bob")
    for _ in range(10):
        await club.wait(days=1)
        await club.restart()
    assert hours(club, bob) == [0, 24, 72, 168]


async def test_one_reminder_comes_before_a_deadline(club):
    _, bob = await club.started("ann", "bob", pace="daily")
    await club.wait(hours=35)
    assert hours(club, bob) == [0, 18]


async def test_quiet_hours_hold_a_notice_back_and_bring_a_warning_forward(club):
    ann, bob = await club.lobby("ann", "bob", pace="daily")
    # The clock starts at midnight UTC, which is 2 am for them.
    await bob.slash("me settings", zone="UTC+2", quiet="6pm-7am")
    await ann.slash("game start")
    await club.wait(hours=35)
    assert hours(club, bob) == [5, 15.75]


async def test_a_notice_by_dm_tells_the_news_and_holds_the_panel(club):
    ann, bob = await in_winter(club, "ann", "bob")
    await ann.slash("me settings", notify="dm")
    await end_winter(ann)
    mentions = len(club.pings())
    await end_winter(bob)
    notice = ann.dms()[-1]
    assert "Since you last looked" in notice.text
    assert "bob" in notice.text.partition("Camping Season #1 in")[0]
    assert len(club.pings()) == mentions

    await ann.use(notice, *notice.moves()['["roll"]'])
    assert (await club.hosted()).state.players[0].camp.rolls == 1


async def test_closed_dms_fall_back_to_a_mention(club):
    ann, bob = await club.lobby("ann", "bob")
    await bob.slash("me settings", notify="dm")
    bob.close_dms()
    await ann.slash("game start")
    assert club.pings() == [bob.id]


async def test_a_panel_left_waiting_comes_alive_until_its_token_expires(club):
    ann, bob, cat = await in_winter(club, "ann", "bob", "cat")
    expired = await end_winter(ann)
    await club.wait(minutes=20)
    recent = await end_winter(bob)
    await end_winter(cat)
    assert '["roll"]' in recent.moves()
    assert '["roll"]' not in expired.moves()
    assert '["roll"]' in (await ann.press(expired, "Refresh")).moves()


async def test_someone_playing_against_the_computer_is_not_pinged_for_each_turn(club):
    [ann] = await club.lobby("ann", game="parks")
    await ann.slash("game addbot", level="easy")
    player = Clicker(ann)
    player.panel = await ann.slash("game start")
    for _ in range(5):
        hosted = await club.hosted()
        await player.make(hosted, hosted.game.legal(hosted.state, 0)[0])
    assert ann.told() == []


async def test_a_nudge_is_limited_and_keeps_quiet_hours(club):
    ann, bob = await in_winter(club, "ann", "bob")
    await end_winter(ann)
    await club.wait(hours=1)
    await ann.slash("game nudge")
    assert "nudged lately" in (await ann.slash("game nudge")).text
    assert "no seat" in (await club.person("eve").slash("game nudge")).text

    await bob.slash("me settings", quiet="06:00-09:00")
    await club.wait(hours=6)
    await ann.slash("game nudge")
    await club.wait(hours=6)
    assert hours(club, bob) == [0, 1, 9]


async def test_my_games_and_the_next_game_button_reach_across_servers(club):
    ann, _ = await in_winter(club, "ann", "bob")
    await end_winter(ann)
    guild = club.env.create_guild()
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
    assert "No other game" in (await ann.press(parks, "Next game")).text


async def test_a_thread_that_has_archived_itself_gets_the_table_anew(club):
    [ann] = await club.lobby("ann")
    bob = club.person("bob")
    await bob.slash("game new", game="camping")
    [thread] = club.channel.threads
    await ann.slash("game join", thread)
    await bob.slash("game start", thread)
    await club.wait(days=15)
    before = club.table(thread).message.id

    await ann.slash_in_dm("game pause")
    assert club.table(thread).message.id != before
    assert "Votes to pause" in club.table(thread).text
    assert not club.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_game_whose_channel_is_gone_calls_by_dm_and_can_be_moved(club):
    ann, bob = await in_winter(club, "ann", "bob")
    other = club.new_channel("other")
    assert "only its host" in (await bob.slash("game move", other, game="1")).text
    await end_winter(bob)
    await make(ann, act.Work(Project.STAFF))
    await make(ann, act.Done())
    club.env.backend.delete_channel(club.channel.id)
    await ann.slash_in_dm("camp pass")
    assert "/game move game:1" in bob.dms()[-1].text
    assert '["roll"]' in bob.dms()[-1].moves()

    await bob.slash("game move", other, game="1")
    assert "Play" in club.table(other).buttons
    assert '["roll"]' in (await ann.slash("game play", other)).moves()


async def test_a_locked_thread_does_not_stall_its_game(club):
    ann, bob = await club.lobby("ann", "bob")
    await ann.slash("game new", game="camping")
    [thread] = club.channel.threads
    await bob.slash("game join", thread)
    await ann.slash("game start", thread)
    club.env.backend.get_channel(thread.id).thread_metadata.locked = True
    await club.wait(days=1)
    assert bob.dms()[-1].moves()
    assert "can no longer post" in bob.dms()[-1].text


async def test_a_deleted_table_is_posted_anew(club):
    ann, bob = await in_winter(club, "ann", "bob")
    club.env.backend.delete_message(club.channel.id, club.table().message.id)
    await end_winter(ann)
    assert club.waited_on([ann, bob]) == [bob]


async def test_an_invitation_in_quiet_hours_comes_when_they_end(club):
    [ann], bob = await club.lobby("ann"), club.person("bob")
    await bob.slash("me settings", quiet="11pm-3am")
    await ann.slash("game invite", player=bob.member)
    await club.wait(hours=6)
    [hour] = hours(club, bob)
    assert 3 <= hour <= 4
    await bob.press(club.posts()[-1], "Join")
    assert len((await club.hosted()).table.people) == 2


async def test_a_notice_that_a_failure_delays_into_quiet_hours_comes_when_they_end(club):
    ann, bob = await club.lobby("ann", "bob")
    await bob.slash("me settings", quiet="00:01-03:00")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=5)
    await ann.slash("game start")
    await club.wait(hours=6)
    [hour] = hours(club, bob)
    assert 3 <= hour <= 4


async def test_asking_for_dms_tries_them_again(club):
    [ann] = await club.lobby("ann")
    path = f"/channels/{ann.member.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007)
    await ann.slash("game start")
    assert not ann.dms()
    await ann.slash("me settings", notify="dm")
    assert ann.dms()
