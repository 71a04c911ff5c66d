"""Outages, pauses, a deleted channel, and what people are told."""

import re

import discord
import pytest

from tests.bot.tournament.events import Event, play_out


async def test_check_in_does_not_run_while_the_bot_is_down(community):
    event = await Event.started(community, 12, pace="live", check_in=True)
    for person in event.people[:4]:
        await person.slash("tournament join")
    await community.wait(minutes=5)
    await community.outage(hours=2)
    await community.wait(minutes=9)
    for person in event.people[4:]:
        assert "checked in" in (await person.slash("tournament join")).text
    await community.wait(minutes=1)
    assert sum(len(table.seats) for table in await event.playing()) == 12


async def test_a_break_does_not_run_in_an_outage_or_a_pause(community):
    event = await Event.started(community, 4, pace="live")
    await event.play_round()
    await community.outage(hours=1)
    await event.organise("pause")
    await community.wait(hours=1)
    await event.organise("resume")
    await community.wait(minutes=9)
    assert not await event.playing()
    await community.wait(minutes=1)
    assert await event.playing()


async def test_a_pause_adds_no_progress_and_offers_players_no_resume(community):
    async def progress():
        return re.findall(r"about (\d+)% played", (await event.organise("status")).text)

    event = await Event.started(community, 4)
    [table] = await event.playing()
    await play_out(community, table.id, until=lambda table: table.seats[0].attendance.turns == 4)
    before = await progress()
    assert 10 < int(before[0]) < 30
    for command in ("pause", "resume", "pause"):
        await event.organise(command)
    assert await progress() == before
    panel = await event.people[0].slash("game play", event.thread(table))
    assert "Resume" not in {**community.table(event.thread(table)).buttons, **panel.buttons}
    assert "paused" in (await event.people[0].slash("me games")).text


@pytest.mark.parametrize("paused", [True, False])
async def test_an_event_whose_channel_is_deleted_waits_and_can_be_moved(community, paused):
    event = await Event.started(community, 4, rounds=1)
    if paused:
        await event.organise("pause")
    await delete_channel(community)
    await community.wait(days=5)
    assert "to this channel" in (await event.organise("move")).text
    await event.organise("resume")
    [table] = await event.playing()
    assert (table.id, [seat.attendance.missed for seat in table.seats]) == (1, [0] * 4)
    assert "Play" in community.table(event.thread(table)).buttons
    await play_out(community, table.id)
    assert "is won by" in event.said


async def delete_channel(community):
    community.rules.delete_channel(community.channel.id)
    community.channel = community.new_channel("elsewhere")
    await community.env.settle()


async def test_an_event_whose_channel_is_deleted_can_be_cancelled_and_costs_no_requests(community):
    event = await Event.started(community, 4)
    await event.organise("pause")
    await delete_channel(community)
    await community.wait(hours=1)
    before = len(community.requests())
    await community.wait(days=2)
    assert len(community.requests()) == before
    assert "Manage Server" in (await event.people[0].slash("tournament cancel")).text
    await event.organise("cancel", "Cancel the event")
    assert (await community.load()).over


async def test_a_command_that_would_be_refused_does_not_ask_first(community):
    event = await Event.signed_up(community, 5)
    first, second = event.people[:2]
    assert not (await event.organise("disqualify", player=first)).buttons
    assert not (await event.organise("end")).buttons
    await event.organise("start")
    await first.press(await first.slash("tournament leave"), "Leave")
    await event.organise("disqualify", "Disqualify", player=second)
    for answer in (
        await first.slash("tournament leave"),
        await event.organise("drop", player=first),
        await event.organise("disqualify", player=second),
    ):
        assert ("already out" in answer.text, answer.buttons) == (True, {})


async def test_a_wait_for_threads_is_shown_and_leaves_no_orphan(community, monkeypatch):
    async def limited(*args):
        raise discord.RateLimited(200)

    event = await Event.signed_up(community, 8)
    with monkeypatch.context() as patch:
        patch.setattr(community.env.bot, "open_thread", limited)
        await event.organise("start")
    opens = int(community.env.now().timestamp()) + 200
    assert f"More tables open <t:{opens}:R>" in (await event.organise("status")).text
    await community.wait(seconds=200)
    assert len(event.threads) == len(re.findall(r", table \d: ", event.said)) == 2


async def test_the_next_table_being_out_and_the_title_are_each_told_once(community):
    event = await Event.started(community, 4, format="knockout", table_size=2)
    await community.wait(minutes=5)
    for _ in range(2):
        await event.play_round()
        await community.wait(minutes=5)
    await community.restart()
    people = {person.name: person for person in event.people}
    for row, ending in zip(
        await event.rows(), ["the champion!", "came 2nd.", "are out.", "are out."], strict=True
    ):
        texts = [sent.body["content"] for sent in people[row["name"]].pushes()]
        [own] = [
            line
            for text in texts
            for line in text.splitlines()
            if re.match("Spring Cup(:| is)", line)
        ]
        assert ending in own[:100]
        assert sum("has started" in text for text in texts) == int(row["games"])


async def test_someone_removed_or_replaced_at_sign_up_can_be_erased(community):
    event = await Event.signed_up(community, ["Zebulon", "Yolanda"])
    await event.organise("drop", "Drop", player=event.people[0])
    await event.organise("substitute", player=event.people[1], substitute=community.person("sub"))
    assert "Zebulon" in (await event.organise("log")).text
    for person in event.people:
        await person.press(await person.slash("me forget"), "Erase me")
    assert (await event.organise("log")).text.count("Former player") == 2


@pytest.mark.parametrize("allowed", [True, False])
async def test_a_scheduled_start_is_among_the_servers_events_if_the_bot_may(community, allowed):
    backend = community.env.backend
    guild = backend.get_guild(community.guild.id)
    for role in guild.roles.values():
        rights = discord.Permissions(role.permissions)
        rights.update(create_events=allowed, manage_events=allowed)
        backend.edit_role(guild.id, role.id, {"permissions": rights.value})
    event = await Event.signed_up(community, 4, start="in 3 days")
    await community.restart()
    assert [each.name for each in guild.scheduled_events.values()] == ["Spring Cup"] * allowed
    await event.organise("cancel", "Cancel the event")
    assert not guild.scheduled_events
