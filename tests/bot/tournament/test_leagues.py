import re

import pytest

from bot.store.times import DAY
from tests import example
from tests.bot.tournament import leagues
from tests.bot.tournament.events import Event, play_out


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """A short game, and a bot that sleeps through quiet days."""
    monkeypatch.setattr("tests.example.rules.GOAL", 15)
    monkeypatch.setattr("bot.jobs.scheduler.LONGEST_SLEEP", 7 * DAY)
    with example.registered():
        yield


def league(community, people, **options):
    options = {"game": "pig", "name": "Ladder", "format": "league", "days": 14} | options
    return Event.started(community, people, **options)


def told(person):
    lines = [line for sent in person.pushes() for line in sent.body["content"].splitlines()]
    return [line for line in lines if line.startswith("Ladder, season")]


async def to_the_next_season(event):
    await event.community.wait(days=14)
    await event.community.wait(days=2)
    return await event.load()


async def test_promotion_agrees_with_a_calculation_by_hand(community):
    """tests/bench/seasons.py does this with 40 people, over three seasons."""
    await play_seasons(community, 16, divisions=2, count=2)


async def play_seasons(community, players, divisions, count):
    """With joiners, a leaver and an absentee, daily restarts and an outage on each last day."""
    each = players // divisions
    event = await league(community, players, days=7, time="10 hours")
    people, seasons, expected = {person.name: person for person in event.people}, [], None
    for number in range(count):
        season = await event.load()
        if expected:
            assert leagues.divisions(season) == expected
        bottom = sorted(leagues.divisions(season)[-1])
        leaver, absentee = bottom[:2]
        await people[leaver].press(await people[leaver].slash("tournament leave"), "Leave")
        joiners = [community.person(f"new{number}{letter}") for letter in "ab"]
        for person in joiners:
            assert "the season after" in (await person.slash("tournament join")).text
        people |= {person.name: person for person in joiners}
        await leagues.play_games(event, absent=[absentee], unfinished=3)
        await event.organise("extend", time="10 days")
        for _ in range(6):
            await community.wait(days=1)
            await community.restart()
        await community.wait(hours=20)
        assert await event.playing()
        await community.outage(hours=8)

        seasons.append(season := await event.load(season.id))
        assert season.event.stage == "finished"
        ranked = await leagues.divisions_by_hand(event, season)
        assert [len(division) for division in ranked] == [each] * divisions
        up = [[name for name in own if name not in (leaver, absentee)][:2] for own in ranked]
        up[0], down = [], [*(own[-2:] for own in ranked[:-1]), []]
        expected = [
            {*own, *([*up, []][n + 1]), *([[], *down][n])} - {*up[n], *down[n], leaver, absentee}
            for n, own in enumerate(ranked)
        ]
        expected[-1] |= {person.name for person in joiners}
        assert f"season {number + 1}** is won by **{ranked[0][0]}**" in event.said
        await community.wait(hours=23)
        assert (await event.load()).event.signing_up
        assert "you are the champion! You stay in division 1." in told(people[ranked[0][0]])[-1]
        assert "in division 2. You go up to division 1." in told(people[up[1][0]])[-1]
        assert f"{each}th in division 1. You go down to division 2." in told(people[down[0][1]])[-1]
        assert "Ask to stay" in told(people[absentee])[-1]
        if number < count - 1:
            await community.wait(hours=1)
    leagues.assert_no_table_twice(event, seasons)

    past = await event.organise("seasons")
    assert re.findall(r"\*\*Season (\d)\*\* 🏆", past.text) == list("321"[-count:])
    first = await event.organiser.press(past, "Season 1")
    assert "Season 1, division 1" in first.text
    rows = await event.rows(event=seasons[0].id)
    assert [row["movement"] for row in rows[:each]] == [""] * (each - 2) + ["down"] * 2
    assert all(row["game_4_place"] for row in rows)


async def test_a_season_ends_on_its_date_and_playing_it_out_forfeits_nobody(community):
    event = await league(community, 4, days=7)
    season = await event.load()
    assert season.season.ends_at == season.now + 7 * DAY
    await community.wait(hours=1)
    [push] = event.people[0].pushes()
    assert push.body["content"].count("has started") == 4
    assert "keeps its end date" in (await event.organise("pause")).text
    await community.wait(days=6, hours=22)
    assert len(await event.playing()) == 4
    await community.wait(hours=1)
    rows = await event.rows()
    assert all(row[f"game_{n}_place"] for row in rows for n in "1234")
    assert not any(row[f"game_{n}_forfeit"] for row in rows for n in "1234")
    assert "is won by" in event.said

    await community.wait(days=5)
    assert (await event.load()).event.signing_up
    await event.organise("resume")
    await community.wait(days=1)
    assert len(await event.playing()) == 4


async def test_a_clock_that_jumps_a_year_does_not_end_the_season(community):
    event = await league(community, 4)
    await community.outage(days=365)
    assert len(await event.playing()) == 4


async def test_someone_who_sits_a_season_out_keeps_their_division(community):
    event = await league(community, 15)
    await leagues.play_games(event)
    [top, _] = await leagues.divisions_by_hand(event, await event.load())
    [champion] = [person for person in event.people if person.name == top[0]]
    assert "sit out the next" in (await champion.press(event.post, "Sit a season out")).text
    second = await to_the_next_season(event)
    assert champion.name not in set.union(*leagues.divisions(second))
    await leagues.play_games(event)
    assert champion.name in leagues.divisions(await to_the_next_season(event))[0]


async def test_an_absentee_is_left_out_and_too_few_pause_the_league_until_they_ask(community):
    event = await league(community, 4)
    absentee = event.people[0]
    await leagues.play_games(event, absent=[absentee.name])
    await to_the_next_season(event)
    await community.wait(days=30)
    assert event.said.count("paused until more people join. It needs at least 4") == 1
    assert not await event.playing()
    [notice] = [shown for shown in absentee.dms() if "Ask to stay" in shown.text]
    await absentee.press(notice, "Stay in the league")
    await community.wait(days=2)
    assert len(await event.playing()) == 4


async def test_a_correction_in_the_break_changes_who_goes_up(community):
    event = await league(community, 14)
    await leagues.play_games(event)
    await community.wait(days=14)
    [_, lower] = await leagues.divisions_by_hand(event, await event.load(1))
    [leader] = [person for person in event.people if person.name == lower[0]]
    question = (await event.organise("correct", player=leader, place=4)).text
    for table in re.findall(r"\d+", question):
        await event.organise("correct", player=leader, forfeit=True, round=int(table))
    assert (
        "no games after that"
        in (await event.organise("replay", player=leader, round=int(table))).text
    )
    [_, lower] = await leagues.divisions_by_hand(event, await event.load(1))
    await event.organise("next")
    top, bottom = leagues.divisions(await event.load())
    assert (lower[0] in top, leader.name in bottom) == (True, True)
    assert "You stay in division 2" in told(leader)[-1]


async def test_an_organiser_ends_the_league_after_the_present_season(community):
    event = await league(community, 4)
    await event.organise("end", "End the league")
    assert "has started" in (await community.person("late").slash("tournament join")).text
    await leagues.play_games(event)
    last = await to_the_next_season(event)
    assert (last.id, last.event.stage) == (1, "finished")
    assert not any("You stay" in text for person in event.people for text in told(person))
    assert "Season 1" in (await event.organise("seasons")).buttons


async def test_a_channel_holds_a_league_and_a_cup_at_once(community):
    event = await league(community, 4)
    create = {"name": "Cup", "game": "pig", "rounds": 1}
    assert "Sign-up is open" in (await event.organise("create", **create)).text
    assert "an event already" in (await event.organise("create", **create)).text
    refusal = await event.organise("create", name="Two", game="pig", format="league")
    assert "a league already" in refusal.text
    for person in event.people:
        which = await person.slash("tournament join")
        assert "You are in **Cup**" in (await person.press(which, "Cup")).text
    await event.organise("start")  # only the cup can be started
    assert "`event:1` **Ladder**" in (await event.organise("pause")).text
    offered = await event.organiser.suggestions("tournament pause", "lad", "event")
    assert [(each["name"], each["value"]) for each in offered] == [("Ladder, season 1 (1)", 1)]
    [table] = await event.playing()
    assert "Cup (event 2)" in (await person.slash("tournament status", event.thread(table))).text
    await event.organise("pause", event=1)
    await play_out(community, table.id)
    assert "**Cup** is won by" in event.said


@pytest.mark.parametrize(("game", "shortest"), [("camping", 7), ("parks", 16)])
async def test_a_season_too_short_is_refused_with_the_shortest_that_would_do(
    community, game, shortest
):
    event = Event(community, community.person("org", moderator=True), [])
    terms = {"name": "Ladder", "game": game, "format": "league"}
    refusal = await event.organise("create", **terms, days=shortest - 1)
    assert f"The shortest is {shortest} days" in refusal.text
    for option in ({"rounds": 3}, {"pace": "live"}, {"manual": True}):
        assert "Leave out" in (await event.organise("create", **terms, **option)).text
    await event.organise("create", **terms, days=shortest)
    for rule in (
        "4 games at once",
        f"{shortest} days",
        "top quarter",
        "Tie-breaks",
        "at the bottom",
    ):
        assert rule in event.post.text


async def test_a_league_does_not_use_up_its_servers_games(community, monkeypatch):
    monkeypatch.setattr("bot.store.tables.GAMES_PER_SERVER", 2)
    event = await league(community, 4)
    assert "lobby is open" in (await event.people[0].slash("game new", game="pig")).text
