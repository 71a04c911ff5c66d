import discord

from bot.discord.permissions import PERMISSIONS
from tests.bot.community import Person
from tests.bot.tournament.events import Event, names


async def test_only_managers_and_the_organiser_role_run_events(community):
    boss, ann = community.person("boss", moderator=True), community.person("ann")
    role = community.guild.create_role("stewards")
    steward = Person(
        community, community.guild.add_member(community.env.create_user("steward"), roles=[role])
    )
    create = {"name": "Cup", "game": "parks"}
    assert "Manage Server" in (await steward.slash("tournament create", **create)).text
    await boss.slash("server organiser", role=role)
    assert "Sign-up is open" in (await steward.slash("tournament create", **create)).text
    assert "has an event already" in (await boss.slash("tournament create", **create)).text
    who = {"player": steward.member}
    for command, options in {
        **{command: {} for command in ("start", "next", "pause", "resume", "cancel")},
        **dict.fromkeys(("add", "drop", "disqualify", "replay"), who),
        "extend": {"time": "5 min"},
        "correct": {**who, "place": 1},
        "substitute": {**who, "substitute": ann.member},
    }.items():
        assert f"<@&{role.id}>" in (await ann.slash(f"tournament {command}", **options)).text


async def test_the_post_states_the_terms_and_the_waiting_list_moves_up(community):
    event = await Event.signed_up(community, 6, name="@everyone *Cup*", cap=4, cut=2, pace="live")
    for term in ("Swiss", "2 rounds", "top 2", "Scoring", "Tie-breaks", "5 minutes a turn"):
        assert term in event.post.text
    for term in (
        "bank of 50 minutes",
        "break of 10 minutes",
        "a quarter",
        "Expect about",
        "Vacations",
    ):
        assert term in event.post.text
    assert "@everyone" not in event.post.text
    assert "Entrants: 4 of 4\np0, p1, p2, p3\n**Waiting list:** p4, p5" in event.post.text
    first, *_, fifth, sixth = event.people
    assert "2nd on its waiting list" in (await sixth.slash("tournament join")).text
    await first.press(await first.press(event.post, "Leave"), "Leave")
    assert community.pings() == [fifth.id]
    await event.organiser.slash("tournament join")
    assert (
        await event.organise("drop", "Drop", player=event.organiser)
    ).text == "You have left the event."
    await event.organise("add", player=sixth)
    assert "Entrants: 5 of 5\np1, p2, p3, p4, p5\n" in event.post.text


async def test_a_scheduled_event_checks_in_and_starts_by_itself(community):
    options = {"pace": "live", "start": "in 2 hours", "check_in": True, "cap": 4}
    event = await Event.signed_up(community, 6, **options)
    await community.restart()
    await community.wait(minutes=106)
    assert community.pings() == [person.id for person in event.people]
    for person in event.people[1:]:
        await person.press(community.posts()[-1], "Check in")
    assert not await event.playing()
    await community.wait(minutes=15)
    [table] = await event.playing()
    assert sorted(names(table)) == ["p1", "p2", "p3", "p4"]
    assert "has started" in (await event.people[0].slash("tournament join")).text


async def test_too_few_entrants_put_off_the_start(community):
    event = await Event.signed_up(community, 3, start="in 1 hour")
    assert "at least 4 entrants" in (await event.organise("start")).text
    await community.wait(hours=2)
    assert event.said.count("cannot start yet") == 1
    assert "Join" in event.post.buttons


async def test_a_missing_permission_is_named_before_the_start(community):
    event = await Event.signed_up(community, 4, start="in 1 hour")
    few = discord.Permissions(PERMISSIONS.value)
    few.create_public_threads = False
    bare = community.new_channel("bare", few)
    refusal = await event.organiser.slash("tournament create", bare, name="Cup", game="parks")
    assert "**Create Public Threads**" in refusal.text

    backend = community.env.backend
    backend.edit_channel(community.channel.id, {}, overwrites=backend.channels[bare.id].overwrites)
    assert "**Create Public Threads**" in (await event.organise("start")).text
    await community.wait(hours=2)
    assert "cannot start yet. I need **Create Public Threads**" in event.said
    assert not (await event.load()).event.matches


async def test_terms_that_make_no_sense_are_refused(community):
    event = Event(community, community.person("org", moderator=True), [])
    for options, why in (
        ({"table_size": 6}, "at most 5"),
        ({"format": "knockout", "rounds": 3}, "Leave out `rounds`"),
        ({"bank": "5 min"}, "`bank` is from 24 hours"),
        ({"start": "whenever"}, "cannot read"),
        ({"start": "2020-01-01 7pm"}, "must be in the next"),
        ({"manual": True, "rest": "5 min"}, "either `manual` or `rest`"),
    ):
        assert why in (await event.organise("create", name="Cup", game="parks", **options)).text
    assert "no such event in this channel" in (await event.organise("status")).text
