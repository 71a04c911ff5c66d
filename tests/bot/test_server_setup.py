import discord

from bot.discord.outbox.sending import language_of_server
from bot.discord.permissions import PERMISSIONS
from bot.store.rows import Pace, Status
from render.screens.names import seat_names
from tests.bot.community import answered
from tests.bot.playing import play_out
from tests.bot.test_home import staff_channel


async def set_up(community, **settings):
    mod = community.person("mod", moderator=True)
    screen = await mod.slash("server setup")
    for name, values in settings.items():
        menu = f"set:0:0:{name.replace('_', ' ')}"
        screen = answered(await mod.member.select(screen.message, values, custom_id=menu))
    return mod, screen


async def test_games_take_the_servers_channel_threads_pace_and_rules(community):
    chat = community.new_channel("chat")
    choices = {"threads": ["always"], "pace": ["daily"], "option_parks_rules": ["published"]}
    await set_up(community, channels=[community.channel], **choices)
    ann = community.person("ann")
    answer = await ann.slash("game new", chat, game="parks")
    await ann.slash("game new", game="parks", pace="relaxed", rules="basic")

    first, second = await community.load(1), await community.load(2)
    assert [each.name for each in community.channel.threads] == ["PARKS #1", "PARKS #2"]
    assert community.channel.threads[0].mention in answer.text
    assert community.posts(chat) == []
    assert (first.pace, first.options.rules) == (Pace.DAILY, "published")
    assert (second.pace, second.options.rules) == (Pace.RELAXED, "basic")


async def test_only_the_chosen_roles_start_games_but_anyone_joins(community):
    role = community.guild.create_role("hosts")
    mod, screen = await set_up(community, starters=[role])
    ann = community.person("ann")
    for command in ("game new", "find"):
        assert role.mention in (await ann.slash(command, game="parks")).text
    await mod.slash("game new", game="parks")
    await ann.slash("game join")
    assert seat_names(await community.load()) == ["mod", "ann"]

    await mod.member.select(screen.message, [], custom_id="set:0:0:starters")
    assert "Looking for" in (await ann.slash("find", game="parks")).text


async def test_it_names_what_the_bot_lacks_in_each_place(community):
    no_threads, mute = (
        discord.Permissions(PERMISSIONS.value),
        discord.Permissions(view_channel=True),
    )
    no_threads.create_public_threads = False
    games, results = community.new_channel("a", no_threads), community.new_channel("b", mute)
    assert "every permission" in (await set_up(community))[1].text
    _, screen = await set_up(community, channels=[games], results=[results])
    assert f"In {games.mention} I lack **Create Public Threads**." in screen.text
    assert f"In {results.mention} I lack **Send Messages**." in screen.text


async def test_a_lobby_calls_the_role_once_and_a_server_once_an_hour(community):
    role = community.guild.create_role("players", mentionable=True)
    await set_up(community, call=[role])
    [ann] = await community.lobby("ann", players=2)
    bob = community.person("bob")
    assert "no seat" in (await bob.press(community.table(), "Call players")).text
    await ann.press(community.table(), "Call players")
    assert "Call players" not in community.table().buttons

    await ann.slash("game new", game="parks")
    [thread] = community.channel.threads
    assert "called lately" in (await ann.press(community.table(thread), "Call players")).text
    await community.wait(hours=1, seconds=1)
    await ann.press(community.table(thread), "Call players")
    calls = [each for each in community.sent if each.body["allowed_mentions"].get("roles")]
    assert [each.channel_id for each in calls] == [community.channel.id] * 2
    await bob.press(community.notices()[-1], "Join")
    assert seat_names(await community.load(2)) == ["ann", "bob"]


async def test_each_new_result_between_people_is_posted_once(community):
    results = community.new_channel("results")
    await community.started("early", "bird")
    await play_out(community)
    await set_up(community, results=[results])
    for table_id, names in [(2, ["solo"]), (3, ["ann", "bob"])]:
        await community.started(*names)
        await play_out(community, table_id)
    await community.restart()
    [post] = community.posts(results)
    assert "Camping Season #3" in post.text
    assert "1st" in post.text


async def test_a_posted_home_keeps_current_until_it_is_deleted(community):
    mod, screen = await set_up(community)
    await mod.press(screen, "Post home here")
    await mod.press(screen, "Post home here")
    await community.restart()
    ann, bob = community.person("ann"), community.person("bob")
    await ann.slash("game new", community.new_channel("other"), game="parks", players=2)
    await ann.slash("game new", staff_channel(community, ann), game="parks")
    await ann.slash("find", game="camping")
    [home] = community.posts()
    assert "1 is looking" in home.text
    assert "#2" not in home.text

    assert (await bob.press(home, "Join #1")).message.ephemeral
    [home] = community.posts()
    assert "#1" not in home.text
    community.env.backend.delete_message(community.channel.id, home.message.id)
    await bob.slash("find", game="parks")
    assert community.posts() == []


async def test_a_server_is_welcomed_once(community):
    bot = community.env.bot
    for _ in range(2):
        async with community.as_the_bot():
            bot.dispatch("guild_join", bot.get_guild(community.guild.id))
    [welcome] = community.posts()
    assert "Find a game" in (await community.person("ann").press(welcome, "Play")).buttons


async def test_a_lobby_with_players_starts_by_itself(community):
    ann = community.person("ann")
    assert "1 to 5 players" in (await ann.slash("game new", game="parks", players=7)).text
    await ann.slash("game new", game="parks", players=3)
    await ann.press(community.table(), "Add easy bot")
    bob = community.person("bob")
    await bob.press(community.table(), "Join")
    assert (await community.load()).status == Status.PLAYING
    assert set(community.pings()) == {ann.id, bob.id}


async def test_a_challenge_starts_when_it_is_accepted(community):
    ann, bob = community.person("ann"), community.person("bob")
    asked = await ann.member.context_menu(community.channel, "Challenge to a game", bob.member)
    await ann.press(answered(asked), "Camping Season")
    assert (await bob.press(community.notices()[0], "Join")).moves()
    assert seat_names(await community.load()) == ["ann", "bob"]


async def test_a_rematch_in_a_busy_channel_gets_a_thread(community):
    ann, bob = await community.started("ann", "bob")
    await play_out(community)
    result = community.table()
    await community.lobby("cat")
    await ann.press(result, "Rematch")
    await ann.press(result, "Rematch")
    assert (await bob.press(result, "Rematch")).moves()
    [thread] = community.channel.threads
    assert thread.name == "Camping Season #3"


async def test_a_lobby_gives_the_length_of_this_servers_games_once_it_has_three(community):
    people = [community.person(name) for name in ("ann", "bob")]
    for table_id, hours in enumerate([4, 5, 20], 1):
        await people[0].slash("game new", game="camping", players=2)
        assert "expect about 7 days" in community.table().text
        assert ("`/learn`" in community.table().text) == (table_id == 1)
        await people[1].slash("game join")
        await community.wait(hours=hours)
        await people[0].slash("game play")
        await play_out(community, table_id)
    await people[0].slash("game new", game="camping")
    assert "on this server take about 5 hours" in community.table().text


async def test_the_chosen_language_goes_before_the_servers_own(community, monkeypatch):
    for module in ("render.text", "render.screens.server", "bot.discord.handlers.server"):
        monkeypatch.setattr(f"{module}.languages", lambda: ("en", "de"))
    bot, spoken = community.env.bot, []
    for choice in ("de", "automatic"):
        await set_up(community, language=[choice])
        spoken.append(await language_of_server(bot, bot.core, community.guild.id))
    assert spoken == ["de", "en"]
