import discord

from bot.commands.finding import PERMISSIONS
from tests.bot.club import Person
from tests.bot.tournament.hall import Hall


async def test_only_managers_and_the_organiser_role_run_events(club):
    boss, ann = club.person("boss", moderator=True), club.person("ann")
    role = club.guild.create_role("stewards")
    steward = Person(club, club.guild.add_member(club.env.create_user("steward"), roles=[role]))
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


async def test_the_post_states_the_terms_and_the_waiting_list_moves_up(club):
    hall = await Hall.signed_up(club, 6, name="@everyone *Cup*", cap=4, cut=2, pace="live")
    for term in ("Swiss", "2 rounds", "top 2", "Scoring", "Tie-breaks", "5 minutes a turn"):
        assert term in hall.post.text
    for term in ("bank of 50 minutes", "break of 10 minutes", "a quarter", "perhaps", "Vacations"):
        assert term in hall.post.text
    assert "@everyone" not in hall.post.text
    assert "Entrants: 4 of 4\np0, p1, p2, p3\n**Waiting list:** p4, p5" in hall.post.text
    first, *_, fifth, sixth = hall.people
    assert "2nd on its waiting list" in (await sixth.slash("tournament join")).text
    await first.press(await first.press(hall.post, "Leave"), "Leave")
    assert club.pings() == [fifth.id]
    await hall.organiser.slash("tournament join")
    assert (await hall.order("drop", "Drop", player=hall.organiser)).text == "Done."
    await hall.order("add", player=sixth)
    assert "Entrants: 5 of 5\np1, p2, p3, p4, p5\n" in hall.post.text


async def test_a_scheduled_event_checks_in_and_starts_by_itself(club):
    options = {"pace": "live", "start": "in 2 hours", "check_in": True, "cap": 4}
    hall = await Hall.signed_up(club, 6, **options)
    await club.restart()
    await club.wait(minutes=106)
    assert club.pings() == [person.id for person in hall.people]
    for person in hall.people[1:]:
        await person.press(club.posts()[-1], "Check in")
    assert not await hall.playing()
    await club.wait(minutes=15)
    [table] = await hall.playing()
    assert sorted(table.names) == ["p1", "p2", "p3", "p4"]
    assert "has started" in (await hall.people[0].slash("tournament join")).text


async def test_too_few_entrants_put_off_the_start(club):
    hall = await Hall.signed_up(club, 3, start="in 1 hour")
    assert "at least 4 entrants" in (await hall.order("start")).text
    await club.wait(hours=2)
    assert hall.said.count("cannot start yet") == 1
    assert "Join" in hall.post.buttons


async def test_a_missing_permission_is_named_before_the_start(club):
    hall = await Hall.signed_up(club, 4, start="in 1 hour")
    few = discord.Permissions(PERMISSIONS.value)
    few.create_public_threads = False
    bare = club.new_channel("bare", few)
    refusal = await hall.organiser.slash("tournament create", bare, name="Cup", game="parks")
    assert "**Create Public Threads**" in refusal.text

    backend = club.env.backend
    backend.edit_channel(club.channel.id, {}, overwrites=backend.channels[bare.id].overwrites)
    assert "**Create Public Threads**" in (await hall.order("start")).text
    await club.wait(hours=2)
    assert "cannot start yet. I need **Create Public Threads**" in hall.said
    assert not (await hall.load()).event.matches


async def test_terms_that_make_no_sense_are_refused(club):
    hall = Hall(club, club.person("org", moderator=True), [])
    for options, why in (
        ({"table_size": 6}, "at most 5"),
        ({"format": "knockout", "rounds": 3}, "Leave out `rounds`"),
        ({"bank": "5 min"}, "`bank` is from 24 hours"),
        ({"start": "whenever"}, "cannot read"),
        ({"start": "2020-01-01 7pm"}, "must be in the next"),
        ({"manual": True, "rest": "5 min"}, "Leave out `rest`"),
    ):
        assert why in (await hall.order("create", name="Cup", game="parks", **options)).text
    assert "no event in this channel" in (await hall.order("status")).text
