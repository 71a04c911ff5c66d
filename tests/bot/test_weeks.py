"""Whole games across weeks, on a virtual clock. People come only when they are told to."""

from datetime import UTC, datetime, timedelta
from statistics import median
from zoneinfo import ZoneInfo

import pytest

from tests.bot.playing import Clicker, InDMs, take_turn

START = datetime(2026, 3, 1, 14, tzinfo=UTC)  # New York's clocks change on the 8th
ZONES = {"new york": "America/New_York", "UTC+2": "Etc/GMT-2", "tokyo": "Asia/Tokyo"}
OUTAGE_DAY = 5


async def leave_orders(person):
    sheet = await person.slash("game orders")
    await person.press(sheet, next(iter(sheet.buttons)))


@pytest.mark.parametrize(("game", "delay"), [("camping", 60), ("parks", 1)])
async def test_a_game_of_three_weeks_finishes_without_nagging(community, game, delay):
    await community.outage(seconds=(START - community.env.now()).total_seconds())
    *people, gone = await community.lobby(
        "ann", "bob", "cat", "dan", game=game, pace="daily", time="3d"
    )
    ann, bob, cat = people
    for person, zone in zip(people, ZONES, strict=True):
        await person.slash("me settings", zone=zone, quiet="10pm-7am")
    await bob.slash("me settings", notify="dm")
    await cat.slash("me settings", notify="dm")
    cat.close_dms()
    await ann.slash("game start")
    if game == "camping":
        for person in people:
            await leave_orders(person)
    await take_turn(ann)

    visits, seen = dict.fromkeys(people, 0), {person: len(person.told()) for person in people}
    visits[ann] = 1
    if game == "camping":  # leaving their orders was a visit, in which they played on
        for person in (bob, cat):
            await take_turn(person)
            visits[person] = 1
    else:
        seen[bob] = seen[cat] = 0
    day = 0
    while (await community.load()).open:
        assert day < 60, "the game has stalled"
        await community.wait(hours=max(1, delay // 10))
        for person in people:
            unread = person.told()[seen[person] :]
            if unread and community.env.now() >= unread[0] + timedelta(hours=delay):
                visits[person] += 1
                while person in community.waited_on(people):
                    await take_turn(person, InDMs if person is bob else Clicker)
                seen[person] = len(person.told())
        if (today := (community.env.now() - START).days) > day:
            day = today
            await (community.outage(days=2) if day == OUTAGE_DAY else community.restart())

    table = await community.load()
    assert table.game.result(table.state)
    assert day >= 21
    assert [seat.attendance.missed for seat in table.seats[:3]] == [0, 0, 0]
    for person, zone in zip(people, ZONES.values(), strict=True):
        assert all(7 <= at.astimezone(ZoneInfo(zone)).hour < 22 for at in person.told())
        assert len(person.told()) <= 3 * visits[person]
        assert visits[person] <= (7 if game == "camping" else table.seats[0].attendance.turns + 6)
    if game == "camping":
        assert median(person.interactions for person in people) <= 70
    # For each of two turns a notice, two reminders and word of the miss; and then the result.
    assert len(gone.told()) <= 2 * 4 + 1
