"""Each player is told the right thing, once, in words that a lock screen shows."""

import re

import pytest

from bot.core import ending, moves, notices
from bot.store.rows import Ending
from engine.camping import actions as act
from engine.camping.cards import TENT
from engine.games import GAMES
from tests.bot.playing import make, play_out, quiet_turn, sensible, take_turn
from tests.bot.winter import end_winter, in_winter

SILENT = 1 << 12


def pushes(person):
    return [sent.body["content"] for sent in person.pushes()]


async def parks_under_way(community, **options):
    """Ann and Bob, with Ann to move."""
    people = await community.started("ann", "bob", game="parks", **options)
    for person in people:
        await take_turn(person)
    await community.wait(minutes=5)
    return sorted(people, key=lambda person: person not in community.waited_on(people))


async def test_a_turn_notice_names_the_game_the_season_and_the_time_left(community):
    first, second = await parks_under_way(community, pace="daily")
    await take_turn(first)
    expected = f"PARKS #1: your move, season 1, 24 hours left. {second.member.mention}"
    assert pushes(second)[-1] == expected


async def test_only_plain_notices_notify_and_everything_else_is_silent(community):
    people = await community.started("ann", "bob", "cat", pace="daily", rated=True)
    await people[0].slash("game pause")
    await community.wait(hours=40)
    await play_out(community)
    assert len(community.sent) > 5
    for sent in community.sent:
        if content := sent.body.get("content"):
            assert re.match(r"Camping Season #1\b", content)
            assert not re.search(r"<t:|\*\*|`", content)
        else:
            assert sent.body["flags"] & SILENT
            assert not sent.body["allowed_mentions"].get("users")


async def test_a_notice_loses_each_player_who_moves_and_then_goes(community):
    ann, bob, cat = await community.started("ann", "bob", "cat")
    [notice] = community.notices()
    assert re.findall(r"<@(\d+)>", notice.text) == [str(bob.id), str(cat.id)]

    await take_turn(bob)
    assert re.findall(r"<@(\d+)>", community.notices()[0].text) == [str(cat.id)]
    await take_turn(cat)
    assert community.notices() == []
    assert ann.told() == []


async def test_a_notice_by_dm_goes_once_the_move_is_made_in_the_channel(community):
    ann, bob = await community.lobby("ann", "bob")
    await bob.slash("me settings", notify="dm")
    await ann.slash("game start")
    assert [dm.is_notice for dm in bob.dms()].count(True) == 1
    await take_turn(bob)
    assert not any(dm.is_notice for dm in bob.dms())


async def test_the_host_hears_when_the_last_guest_has_joined(community):
    ann, bob = community.person("ann"), community.person("bob")
    await ann.slash("game new", game="parks", invite=bob.member)
    await bob.press(community.notices()[0], "Join")
    [notice] = community.notices()
    assert notice.text.startswith("PARKS #1: everyone is seated")
    await ann.press(notice, "Start")
    assert "everyone is seated" not in community.notices()[0].text


async def test_a_missed_turn_is_told_until_the_player_has_looked(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    await end_winter(ann)
    await community.wait(hours=36)
    assert "the computer played for you" in "".join(pushes(bob)[-2:])

    assert "You ran out of time" in (await bob.slash("game play")).text
    assert not any("played for you" in notice.text for notice in community.notices())
    assert "You ran out of time" not in (await bob.slash("game play")).text


async def test_a_vote_is_told_to_those_who_have_yet_to_vote(community):
    ann, bob, cat = await in_winter(community, "ann", "bob", "cat")
    await bob.slash("game pause")
    assert [sum("vote to pause" in p for p in pushes(each)) for each in (ann, bob, cat)] == [
        1,
        0,
        1,
    ]
    for person in (ann, cat):
        await person.press(community.notices()[-1], "Vote to pause")
    assert community.notices() == []


async def test_a_shelving_is_told(community):
    people = await community.started("ann", "bob")
    await community.wait(days=31)
    assert all("shelved" in pushes(person)[-1] for person in people)
    [notice] = community.notices()
    await people[0].press(notice, "Resume")
    assert "your move" in community.notices()[0].text


async def test_the_result_gives_each_player_their_place_and_rating_change(community):
    people = await community.started("ann", "bob", rated=True)
    table = await play_out(community)
    for person, finish in zip(people, table.finishes, strict=True):
        [line] = pushes(person)[-1].splitlines()
        place = {1: "1st", 2: "2nd"}[finish.rank]
        assert f"you came {place} of 2, with {finish.score} points" in line
        rating, change = re.search(r"Rating (\d+) \(([-+]\d+)\)", line).groups()
        assert int(rating) - int(change) == 1000


async def test_the_next_player_hears_of_an_undo_and_is_not_pinged_for_the_redo(community):
    first, second = await parks_under_way(community)
    action = await quiet_turn(community, (await community.load()).seat_of(first.id))
    await make(first, action)
    told = len(second.told())
    await first.slash("game undo")
    assert "a move was taken back" in community.notices()[-1].text

    await make(first, action)
    assert "your move" in community.notices()[-1].text
    assert len(second.told()) == told


async def test_a_redo_long_after_the_undo_calls_the_next_player_again(community):
    first, second = await parks_under_way(community)
    action = await quiet_turn(community, (await community.load()).seat_of(first.id))
    await make(first, action)
    told = len(second.told())
    await first.slash("game undo")
    await community.wait(hours=2)
    await make(first, action)
    assert len(second.told()) == told + 1


async def several_games(community, ann, bob, count, **options):
    for n in range(count):
        channel = community.new_channel(f"table-{n}")
        await ann.slash("game new", channel, game="parks", **options)
        await bob.slash("game join", channel)
        await ann.slash("game start", channel)
        await community.wait(minutes=20)


async def test_notices_held_through_quiet_hours_come_as_one(community):
    ann, bob = community.person("ann"), community.person("bob")
    await bob.slash("me settings", quiet="10pm-7am")
    await several_games(community, ann, bob, 3)
    await community.wait(hours=8)
    [push] = bob.pushes()
    assert push.at.hour == 7
    assert re.findall(r"PARKS #(\d)", push.body["content"]) == ["1", "2", "3"]


async def test_the_last_reminders_before_quiet_hours_come_as_one(community):
    ann, bob = community.person("ann"), community.person("bob")
    await bob.slash("me settings", quiet="5pm-11pm")
    await several_games(community, ann, bob, 2, pace="daily")
    await community.wait(hours=20)
    assert len(bob.pushes()) == 3
    assert pushes(bob)[-1].count("still your move") == 2


async def test_a_digest_comes_once_a_day_at_its_hour(community):
    ann, bob = community.person("ann"), community.person("bob")
    await bob.slash("me settings", digest="6pm")
    await several_games(community, ann, bob, 3)
    await community.wait(days=2)
    assert [(push.at.day, push.at.hour) for push in bob.pushes()] == [(1, 18), (2, 18)]
    assert all(text.count("PARKS #") == 3 for text in pushes(bob))


@pytest.mark.parametrize(("time", "hours"), [("4 hours", 0), ("24 hours", 18)])
async def test_a_digest_never_lets_a_deadline_pass_unannounced(community, time, hours):
    ann, bob = community.person("ann"), community.person("bob")
    await bob.slash("me settings", digest="11:30pm")
    await several_games(community, ann, bob, 1, pace="daily", time=time)
    await community.wait(hours=20)
    assert bob.told()[0].hour == hours


async def test_my_games_shows_the_season_the_place_the_deadline_and_a_pause(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    line = (await ann.slash("me games")).text
    assert re.search(r"your move\*\* · due <t:\d+:R>.* · season 1, winter · 1st of 2", line)
    for person in (ann, bob):
        await person.slash("game pause")
    assert ": paused · " in (await ann.slash("me games")).text


async def test_the_log_opens_on_the_latest_move(community):
    [ann] = await in_winter(community, "ann")
    await make(ann, act.Expand(TENT))
    assert "Tent" in (await ann.slash("game log")).text.splitlines()[1]


async def test_the_cards_dm_can_be_turned_off(community):
    [ann] = await community.lobby("ann")
    await ann.slash("me settings", cards_dm=False)
    await ann.slash("game start")
    assert ann.dms() == []


@pytest.mark.parametrize("game", GAMES)
async def test_a_full_table_leaves_at_most_30_messages_with_each_seasons_picture(community, game):
    await community.started(*"abcdef"[: GAMES[game].players[-1]], game=game, pace="daily")
    while (await community.load()).open:
        async with community.changing() as table:
            wait = table.wait
            while table.wait == wait:
                seat = table.waiting()[0]
                moves.play(table, seat, sensible(table, seat))
    *stories, last = (post for post in community.posts() if not post.is_notice)
    assert len(community.posts()) <= 30
    assert len(stories) >= 4
    assert all(post.alts and not post.buttons for post in stories)
    assert "Rematch" in last.buttons


async def test_with_dms_closed_each_server_is_told_only_of_its_own_games(community):
    ann, bob = community.person("ann"), community.person("bob")
    bob.close_dms()
    await bob.slash("me settings", quiet="10pm-7am")
    await several_games(community, ann, bob, 1)
    guild = community.env.create_guild()
    far = guild.create_text_channel("far")
    host, guest = (guild.add_member(each.member.user) for each in (ann, bob))
    await host.slash(far, "game new", game="parks", players=2)
    await guest.slash(far, "game join")
    await host.slash(far, "game pause")
    await community.wait(hours=8)
    told = {p.channel_id == far.id: re.findall(r"#(\d)", p.body["content"]) for p in bob.pushes()}
    assert told == {False: ["1"], True: ["2"]}


async def test_nothing_is_told_that_its_own_save_made_untrue(community):
    _, bob = await community.lobby("ann", "bob", game="parks")
    async with community.changing() as table:
        table.tell(bob.id, notices.Invited())
        ending.end_now(table, Ending.HOST)
    assert [push.partition(" <@")[0] for push in pushes(bob)] == ["PARKS #1: the lobby has closed."]


async def test_changing_another_setting_keeps_notices_for_the_digest(community):
    ann, bob = community.person("ann"), community.person("bob")
    await bob.slash("me settings", digest="6pm")
    await several_games(community, ann, bob, 1)
    await bob.slash("me settings", text_only=True)
    await community.wait(hours=20)
    assert [at.hour for at in bob.told()] == [18]


async def test_a_damaged_game_holds_up_no_other_notice(community):
    ann, bob = community.person("ann"), community.person("bob")
    await bob.slash("me settings", quiet="10pm-2am")
    await several_games(community, ann, bob, 2)
    async with community.changing() as table:
        table.saved_state = b"{}"
    await community.wait(hours=2)
    assert re.findall(r"PARKS #(\d)", pushes(bob)[0]) == ["1", "2"]


@pytest.mark.parametrize("names", [("ann", "bob"), ("ann", "bob", "cat")])
async def test_whoever_resigned_is_told_the_result_and_their_rating(community, names):
    ann, *_ = await community.started(*names, rated=True)
    await ann.press(await ann.slash("game resign"), "Resign")
    await play_out(community)
    [told] = [push for push in pushes(ann) if "is over" in push]
    assert re.search(r"you ranked last, by forfeit\. Rating \d+ \([-+]\d+\)", told)


async def test_whoever_resigned_can_see_the_result_from_their_dms(community):
    ann, _ = await community.started("ann", "bob", rated=True)
    await ann.slash("me settings", notify="dm")
    await ann.press(await ann.slash("game resign"), "Resign")
    [notice] = [dm for dm in ann.dms() if dm.is_notice]
    assert (await ann.press(notice, "See the result")).alts


async def test_each_open_vote_has_its_own_notice(community):
    _, bob, cat = await in_winter(community, "ann", "bob", "cat")

    def votes():
        told = "".join(each.text for each in community.notices() if str(cat.id) in each.text)
        return re.findall(r"vote to (\w+)", told)

    await bob.slash("game pause")
    await bob.press(await bob.slash("game end"), "Vote to end")
    assert votes() == ["pause", "end"]
    await cat.slash("game pause")
    assert votes() == ["end"]
