"""Titles, forfeits, and one result wherever it is shown."""

import re
from random import Random

import pytest

from bot.core import results
from engine.games import GAMES
from engine.record import Record, verify
from tests.bot.tournament import test_ratings
from tests.bot.tournament.events import Event, play_out


@pytest.mark.parametrize(("missed", "forfeit"), [(2, False), (3, False), (4, True)])
async def test_exactly_a_quarter_of_turns_missed_is_no_forfeit(community, missed, forfeit):
    event = await Event.started(community, 4)
    [table] = await event.playing()
    table.seats[0].attendance.turns, table.seats[0].attendance.missed = 12, missed
    assert results.forfeits(table, table.seats[0]) is forfeit


async def test_an_event_that_everyone_leaves_has_no_champion(community):
    event = await Event.started(community, 4)
    await event.organise("pause")  # or the last one left would win at once
    for person in event.people:
        await person.press(await person.slash("tournament leave"), "Leave")
    await event.organise("resume")
    assert "ends with no champion" in event.said
    assert "🏆 **Spring" not in event.said
    assert not [s for p in event.people for s in p.pushes() if "champion" in s.body["content"]]


async def test_a_correction_of_the_score_keeps_a_forfeit(community):
    event = await Event.started(community, 4, rounds=1)
    [table], quitter = await event.playing(), event.people[0]
    await quitter.press(await quitter.slash("game resign", event.thread(table)), "Resign")
    await play_out(community, table.id)
    for given in ({"place": 4, "score": 90}, {"score": 91}):
        assert (
            "4th **p0** (forfeit)"
            in (await event.organise("correct", player=quitter, **given)).text
        )
        assert "Best score" not in (await quitter.slash("me stats")).text
    assert (
        "4th **p0** (91)" in (await event.organise("correct", player=quitter, forfeit=False)).text
    )
    assert "Best score 91" in (await quitter.slash("me stats")).text


async def test_a_replayed_game_says_that_it_does_not_count(community):
    event = await Event.started(community, 4, rounds=1)
    [table] = await event.playing()
    await play_out(community, table.id)
    await event.organise("replay", "Replay the game", player=event.people[0])
    assert "does not count" in community.table(event.thread(table)).text


def places_in(text):
    return {name: int(place) for place, name in re.findall(r"(\d)\w\w \*\*(p\d)\*\* \(", text)}


@pytest.mark.parametrize("seed", range(6))
async def test_every_place_that_shows_a_result_shows_the_same_one(community, seed):
    luck = Random(seed)
    event = await Event.started(community, 4, rounds=1)
    [table] = await event.playing()
    thread, last = event.thread(table), set()
    for person in luck.sample(event.people, luck.randrange(1, 4)):
        last.add(person.name)
        match luck.choice(["resign", "leave", "drop", "absent"]):
            case "resign":
                await person.press(await person.slash("game resign", thread), "Resign")
            case "leave":
                await person.press(await person.slash("tournament leave"), "Leave")
            case "drop":
                await event.organise("drop", "Drop", player=person)
            case "absent":
                async with community.changing(table.id) as changing:
                    changing.seats[changing.seat_of(person.id)].attendance.away = True
    played = await play_out(community, table.id)
    for person in luck.sample(event.people, seed % 3):
        if "corrected" in (await event.organise("correct", player=person, place=1)).text:
            last.discard(person.name)

    rows = await event.rows()
    places = {row["name"]: int(row["round_1_place"]) for row in rows}
    assert {row["name"] for row in rows if row["round_1_forfeit"]} == last
    assert all(places[name] == 4 for name in last)
    assert places_in((await event.organise("status")).text) == places
    assert places_in(community.table(thread).text) == places
    stayer = event.at(played)[next(n for n, seat in enumerate(played.seats) if seat.user_id)]
    winners = {name for name, place in places.items() if place == 1}
    for shown in (community.table(thread), await stayer.slash("game play", thread)):
        crowned = [line for line in shown.text.splitlines() if "🏆" in line][-1]
        assert set(re.findall(r"p\d", crowned)) == winners
    [file] = (await stayer.slash("game export", thread)).message.attachments
    record = Record.model_validate_json(await file.read())  # from which the replay is drawn
    ranks = record.places or GAMES[record.game].result(verify(record)).ranks
    assert dict(zip(record.players, ranks, strict=True)) == places
    ratings = await test_ratings.board(stayer)
    assert all(ratings[a] > ratings[b] for a in places for b in places if places[a] < places[b])


def still_told(community, person, thread):
    """The notices that they could read now."""
    posts = community.notices(thread) + community.notices()
    texts = [each.text for each in posts if str(person.id) in each.text]
    return "\n".join(texts + [dm.text for dm in person.dms() if dm.is_notice])


async def finished_event(community):
    """Its thread is archived. The players are best first."""
    event = await Event.started(community, 4, rounds=1)
    [table] = await event.playing()
    table = await play_out(community, table.id)
    await community.wait(minutes=5)
    people = sorted(event.people, key=lambda each: table.finishes[table.seat_of(each.id)].rank)
    assert "champion" in still_told(community, people[0], event.thread(table))
    return event, event.thread(table), people


async def test_a_correction_replaces_the_notices_of_the_result_and_the_title(community):
    event, thread, (first, *_, last) = await finished_event(community)
    await event.organise("correct", player=last, place=1)
    assert re.findall(r"came (\w+) of 4", still_told(community, last, thread)) == ["1st"]
    assert "champion" in still_told(community, last, thread)
    told = still_told(community, first, thread)
    assert re.findall(r"came (\w+) of 4", told) == ["2nd"]
    assert "corrected" in told
    assert "champion" not in told
    await community.wait(minutes=5)
    assert community.env.backend.channels[thread.id].thread_metadata.archived


async def test_a_replay_withdraws_the_notices_of_the_result_and_the_title(community):
    event, thread, (first, *_) = await finished_event(community)
    await event.organise("replay", "Replay the game", player=first)
    assert not re.search("is over|champion", still_told(community, first, thread))


async def test_a_disqualified_champion_loses_the_notice_of_the_title(community):
    event, thread, (first, *_) = await finished_event(community)
    await event.organise("disqualify", "Disqualify", player=first)
    assert "champion" not in still_told(community, first, thread)
