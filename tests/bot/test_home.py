import discord

from bot.store.rows import Status
from render.screens.names import seat_names
from tests.bot.playing import play_out


def staff_channel(community, *people):
    seen = discord.PermissionOverwrite(view_channel=True)
    overwrites = {community.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    overwrites |= dict.fromkeys([community.bot_member, *[each.member for each in people]], seen)
    return community.guild.create_text_channel("staff", overwrites=overwrites)


async def test_knowing_only_play_two_newcomers_are_moving_within_four_taps(community):
    ann, bob = community.person("ann"), community.person("bob")
    home = await ann.slash("play")
    assert "Nobody else is looking" in (await ann.use(home, "find:0:0:camping")).text

    home = await bob.slash("play")
    assert "1 is looking" in home.text
    started = await bob.use(home, "find:0:0:camping")
    assert (await bob.press(started, "Play")).moves()

    [thread] = community.channel.threads
    [call] = community.notices(thread)
    assert (await ann.press(call, "Play")).moves()
    assert (ann.interactions, bob.interactions) == (3, 3)


async def test_an_open_table_is_joined_from_another_channel_and_starts_when_full(community):
    ann, bob = community.person("ann"), community.person("bob")
    home = await ann.slash("play")
    await ann.press(await ann.use(home, "host:0:0:camping"), "2")
    assert "#1" not in (await ann.slash("play")).text

    home = await bob.slash("play", community.new_channel("chat"))
    assert "1/2" in home.text
    assert (await bob.press(home, "Join #1")).moves()
    assert ann.pushes()
    home = await ann.slash("play")
    assert "Your move" in home.text
    assert (await ann.press(home, "Camping Season #1")).moves()


async def test_a_hidden_channels_table_is_neither_listed_nor_joined_by_outsiders(community):
    ann, bob, cat = map(community.person, ["ann", "bob", "cat"])
    staff = staff_channel(community, ann, bob)
    await ann.slash("game new", staff, game="parks", players=2)
    assert "#1" not in (await cat.slash("play")).text
    await cat.slash("find", game="parks")
    assert (await community.load()).status == Status.LOBBY

    home = await bob.slash("play")
    community.env.backend.get_channel(staff.id).overwrites.pop()
    community.env.backend.announce_channel_update(staff.id)
    await community.env.settle(idle=0.001)
    assert "no seat" in (await bob.press(home, "Join #1")).text


async def test_events_are_joined_and_searches_stopped_from_home(community):
    mod, ann = community.person("mod", moderator=True), community.person("ann")
    await mod.slash("tournament create", name="**Cup**", game="parks")
    await mod.slash("tournament create", name="Ladder", game="parks", format="league")
    await ann.slash("find", game="parks", players=4)
    home = await ann.slash("play")
    assert r"\*\*Cup\*\*" in home.text
    assert "Ladder" in home.text
    await ann.press(home, "Join **Cup**")

    home = await ann.press(await ann.slash("play"), "Stop")
    assert "Cup" not in home.text
    assert "Looking for" not in home.text


async def test_a_crowded_home_pages_its_tables(community):
    for n in range(7):
        await community.person(f"host {n}").slash("game new", game="parks")
    ann = community.person("ann")
    first = await ann.press(await ann.slash("play"), "More")
    assert first.text.count("PARKS") == 6
    assert "PARKS #7" in (await ann.press(first, "More")).text


async def test_settings_are_changed_by_buttons(community):
    ann = community.person("ann")
    settings = await ann.press(await ann.slash("play"), "Settings")
    await ann.press(settings, "Notices by DM")
    assert "**Notices:** by DM" in (await ann.slash("me settings")).text


async def test_a_game_in_a_dm_is_one_message_that_becomes_the_panel(community):
    ann = community.person("ann")
    lobby = await ann.use(await ann.slash_in_dm("play"), "host:0:0:camping")
    lobby = await ann.press(lobby, "Add easy bot")
    assert (await ann.press(lobby, "Start")).moves()
    assert len(ann.dms()) == 1
    assert community.sent == []
    assert seat_names(await community.load()) == ["ann", "Easy bot"]
    assert "has a game already" in (await ann.slash_in_dm("game new", game="parks")).text


async def test_in_a_dm_computers_take_the_other_seats(community):
    ann, bob = community.person("ann"), community.person("bob")
    for refused in ({"rated": True}, {"invite": bob.member.user}):
        assert (
            "alone or against" in (await ann.slash_in_dm("game new", game="parks", **refused)).text
        )
    await ann.slash_in_dm("game new", game="camping")
    assert (await ann.slash_in_dm("game new", game="parks", players=3)).moves()
    assert seat_names(await community.load(2)) == ["ann", "Normal bot", "Normal bot 2"]


async def test_a_game_in_a_dm_ends_with_its_result_and_a_rematch(community):
    ann = community.person("ann")
    await ann.slash_in_dm("game new", game="camping", players=1)
    await play_out(community)
    [result] = [each for each in ann.dms() if "Rematch" in each.buttons]
    assert (await ann.press(result, "Rematch")).moves()
    assert (await community.load(2)).channel_id == (await community.load(1)).channel_id


async def test_home_leads_to_the_guided_game_and_the_daily_deal(community):
    ann = community.person("ann")
    for verb in ("learn", "daily"):
        assert (await ann.use(await ann.slash("play"), f"{verb}:0:0:camping")).moves()
    assert community.posts() == []


async def test_a_seat_in_a_dm_is_offered_to_nobody(community):
    ann, bob = community.person("ann"), community.person("bob").member.user
    await ann.slash_in_dm("game new", game="parks")
    assert "alone or against" in (await ann.slash_in_dm("game invite", player=bob)).text
    await ann.slash_in_dm("game start")
    assert "no substitutes" in (await ann.slash_in_dm("game substitute", player=bob)).text


async def test_the_result_in_a_dm_does_not_sum_up_the_whole_game(community):
    ann = community.person("ann")
    await ann.slash_in_dm("game new", game="parks", players=1)
    await play_out(community)
    [result] = [each for each in ann.dms() if "Rematch" in each.buttons]
    assert "begins, with" not in result.text


async def test_private_games_that_were_left_do_not_hide_one_that_others_wait_on(community):
    ann, _ = await community.lobby("ann", "bob")
    for game in ("camping", "parks"):
        await ann.slash("daily", game=game)
    await community.wait(minutes=1)
    await ann.slash("game start")
    assert "Camping Season #1" in (await ann.slash("play")).buttons
