import discord

from bot.discord.permissions import PERMISSIONS
from render.screens.names import seat_names
from tests.bot.limits import USER_SELECT


async def seated(community):
    return seat_names(await community.load())


async def test_a_lobby_fills_and_starts_by_its_buttons(community):
    [ann] = await community.lobby("ann")
    bob, cat = community.person("bob"), community.person("cat")
    await bob.press(community.table(), "Join")
    await cat.press(community.table(), "Join")
    await bob.press(community.table(), "Leave")
    [lobby] = community.posts()
    assert "- ann (host)\n- cat" in lobby.text

    panel = await ann.press(lobby, "Start")
    assert panel.message.ephemeral
    assert panel.moves()
    assert community.waited_on([ann, bob, cat]) == [ann, cat]
    assert community.pings() == [cat.id]


async def test_only_the_host_or_a_moderator_manages_the_lobby(community):
    _, bob, cat = await community.lobby("ann", "bob", "cat")
    refusals = [
        await bob.press(community.table(), "Start"),
        await bob.pick(community.table(), "Remove", "cat"),
        await bob.slash("game remove", player=cat.member),
        await bob.slash("game invite", player=community.person("dan").member),
    ]
    assert all(r.message.ephemeral and "Only the table's host" in r.text for r in refusals)
    assert await seated(community) == ["ann", "bob", "cat"]

    await community.person("mod", moderator=True).slash("game start")
    assert "Play" in community.table().buttons


async def test_the_host_removes_a_player_before_the_start_but_not_after(community):
    ann, _, cat = await community.lobby("ann", "bob", "cat")
    await ann.pick(community.table(), "Remove", "bob")
    await ann.slash("game start")
    assert "already started" in (await ann.slash("game remove", player=cat.member)).text
    assert "already started" in (await community.person("dan").slash("game join")).text
    assert "already started" in (await cat.slash("game leave")).text
    assert await seated(community) == ["ann", "cat"]


async def test_a_reserved_seat_waits_for_its_guest(community):
    guest = community.person("guest")
    ann, *_ = await community.lobby("ann", "b", "c", "d", "e", invite=guest.member)
    assert community.pings() == [guest.id]
    assert "All 6 seats" in (await community.person("late").slash("game join")).text
    assert "Still to join: **guest**" in (await ann.slash("game start")).text

    await guest.press(community.table(), "Join")
    await ann.slash("game start")
    assert await seated(community) == ["ann", "guest", "b", "c", "d", "e"]


async def test_guests_invited_from_the_lobby_are_called_by_one_notice(community):
    [ann] = await community.lobby("ann")
    bob, cat = community.person("bob"), community.person("cat")
    [menu] = community.table().parts(USER_SELECT)
    await ann.member.select(
        community.table().message, [bob.member, cat.member], custom_id=menu["custom_id"]
    )
    assert community.pings() == [bob.id, cat.id]
    [notice] = community.notices()
    assert notice.text.startswith("Camping Season #1: you are invited")

    await bob.press(community.table(), "Leave")
    [notice] = community.notices()
    assert bob.member.mention not in notice.text
    assert await seated(community) == ["ann", "cat"]


async def test_joining_twice_takes_one_seat(community):
    _, bob = await community.lobby("ann", "bob")
    assert "already have a seat" in (await bob.press(community.table(), "Join")).text
    assert await seated(community) == ["ann", "bob"]


async def test_a_leaving_host_hands_over_and_the_last_to_leave_is_asked_first(community):
    ann, bob = await community.lobby("ann", "bob")
    await ann.slash("game leave")
    assert "bob (host)" in community.table().text

    question = await bob.press(community.table(), "Leave")
    assert await seated(community) == ["bob"]
    await bob.press(question, "End the game")
    assert "lobby was closed" in community.table().text

    await ann.slash("game new", game="camping")
    assert "Join" in community.table().buttons


async def test_a_busy_channel_gets_a_thread_with_a_game_of_its_own(community):
    [ann] = await community.started("ann")
    answer = await ann.slash("game new", game="camping")
    [thread] = community.channel.threads
    assert thread.mention in answer.text

    await ann.slash("game start", thread)
    assert "#2" in (await ann.slash("game play", thread)).text
    assert "#1" in (await ann.slash("game play")).text
    await ann.slash("game new", thread, game="camping")
    assert len(community.channel.threads) == 2


async def test_a_missing_permission_is_named_before_a_lobby_opens(community):
    no_files = discord.Permissions(PERMISSIONS.value)
    no_files.attach_files = False
    channel = community.new_channel("plain", no_files)
    answer = await community.person("ann").slash("game new", channel, game="camping")
    assert "Attach Files" in answer.text
    assert community.posts(channel) == []


async def test_commands_say_what_to_do_when_there_is_no_game_yet(community):
    ann = community.person("ann")
    assert "`/game new`" in (await ann.slash("game play")).text
    assert "`/game new`" in (await ann.slash_in_dm("game play")).text
    assert "`/game new`" in (await ann.slash("help")).text

    await ann.slash("game new", game="camping")
    for command in ("game play", "game board", "game hand", "game log", "camp draw"):
        assert "has not started" in (await ann.slash(command)).text
    assert await ann.suggestions("camp expand") == []


async def test_names_full_of_markup_stay_text(community):
    await community.started("@everyone", "<@&1> **[x](y)** `z`")
    text = "\n".join(post.text for post in community.posts())
    assert "@everyone" not in text
    assert "<@&" not in text
    assert r"\*\*\[x\](y)\*\*" in text
