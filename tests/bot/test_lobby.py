import discord

from bot.commands.finding import PERMISSIONS
from tests.bot.limits import USER_SELECT


async def seated(club):
    return (await club.hosted()).table.names


async def test_a_lobby_fills_and_starts_by_its_buttons(club):
    [ann] = await club.lobby("ann")
    bob, cat = club.person("bob"), club.person("cat")
    await bob.press(club.table(), "Join")
    await cat.press(club.table(), "Join")
    await bob.press(club.table(), "Leave")
    [lobby] = club.posts()
    assert "1. ann (host)\n2. cat" in lobby.text

    panel = await ann.press(lobby, "Start")
    assert panel.message.ephemeral
    assert panel.moves()
    assert club.waited_on([ann, bob, cat]) == [ann, cat]
    assert club.pings() == [cat.id]


async def test_only_the_host_or_a_moderator_manages_the_lobby(club):
    _, bob, cat = await club.lobby("ann", "bob", "cat")
    refusals = [
        await bob.press(club.table(), "Start"),
        await bob.pick(club.table(), "Remove", "cat"),
        await bob.slash("game remove", player=cat.member),
        await bob.slash("game invite", player=club.person("dan").member),
    ]
    assert all(r.message.ephemeral and "Only the table's host" in r.text for r in refusals)
    assert await seated(club) == ["ann", "bob", "cat"]

    await club.person("mod", moderator=True).slash("game start")
    assert "Play" in club.table().buttons


async def test_the_host_removes_a_player_before_the_start_but_not_after(club):
    ann, _, cat = await club.lobby("ann", "bob", "cat")
    await ann.pick(club.table(), "Remove", "bob")
    await ann.slash("game start")
    assert "already started" in (await ann.slash("game remove", player=cat.member)).text
    assert "already started" in (await club.person("dan").slash("game join")).text
    assert "already started" in (await cat.slash("game leave")).text
    assert await seated(club) == ["ann", "cat"]


async def test_a_reserved_seat_waits_for_its_guest(club):
    guest = club.person("guest")
    ann, *_ = await club.lobby("ann", "b", "c", "d", "e", invite=guest.member)
    assert club.pings() == [guest.id]
    assert "All 6 seats" in (await club.person("late").slash("game join")).text
    assert "Still to join: **guest**" in (await ann.slash("game start")).text

    await guest.press(club.table(), "Join")
    await ann.slash("game start")
    assert await seated(club) == ["ann", "guest", "b", "c", "d", "e"]


async def test_guests_invited_from_the_lobby_are_called_by_a_new_post(club):
    [ann] = await club.lobby("ann")
    bob, cat = club.person("bob"), club.person("cat")
    [menu] = club.table().parts(USER_SELECT)
    await ann.member.select(
        club.table().message, [bob.member, cat.member], custom_id=menu["custom_id"]
    )
    assert club.pings() == [bob.id, cat.id]
    assert len(club.posts()) == 1

    await bob.press(club.table(), "Leave")
    assert await seated(club) == ["ann", "cat"]


async def test_joining_twice_takes_one_seat(club):
    _, bob = await club.lobby("ann", "bob")
    assert "already have a seat" in (await bob.press(club.table(), "Join")).text
    assert await seated(club) == ["ann", "bob"]


async def test_a_leaving_host_hands_over_and_the_last_to_leave_is_asked_first(club):
    ann, bob = await club.lobby("ann", "bob")
    await ann.slash("game leave")
    assert "bob (host)" in club.table().text

    question = await bob.press(club.table(), "Leave")
    assert await seated(club) == ["bob"]
    await bob.press(question, "End the game")
    assert "lobby was closed" in club.table().text

    await ann.slash("game new", game="camping")
    assert "Join" in club.table().buttons


async def test_a_busy_channel_gets_a_thread_with_a_game_of_its_own(club):
    [ann] = await club.started("ann")
    answer = await ann.slash("game new", game="camping")
    [thread] = club.channel.threads
    assert thread.mention in answer.text

    await ann.slash("game start", thread)
    assert "#2" in (await ann.slash("game play", thread)).text
    assert "#1" in (await ann.slash("game play")).text
    assert "game here already" in (await ann.slash("game new", thread, game="camping")).text


async def test_a_missing_permission_is_named_before_a_lobby_opens(club):
    no_files = discord.Permissions(PERMISSIONS.value)
    no_files.attach_files = False
    channel = club.new_channel("plain", no_files)
    answer = await club.person("ann").slash("game new", channel, game="camping")
    assert "Attach Files" in answer.text
    assert club.posts(channel) == []


async def test_commands_say_what_to_do_when_there_is_no_game_yet(club):
    ann = club.person("ann")
    assert "`/game new`" in (await ann.slash("game play")).text
    assert "`/game new`" in (await ann.slash_in_dm("game play")).text
    assert "in a server" in (await ann.slash_in_dm("game new", game="camping")).text
    assert "`/game new`" in (await ann.slash("help")).text

    await ann.slash("game new", game="camping")
    for command in ("game play", "game board", "game hand", "game log", "camp draw"):
        assert "has not started" in (await ann.slash(command)).text
    assert await ann.suggestions("camp expand") == []


async def test_names_full_of_markup_stay_text(club):
    await club.started("@everyone", "<@&1> **[x](y)** `z`")
    text = "\n".join(post.text for post in club.posts())
    assert "@everyone" not in text
    assert "<@&" not in text
    assert r"\*\*\[x\](y)\*\*" in text
