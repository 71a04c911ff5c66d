"""The guided game, the daily deal, reviews and a person's history."""

import asyncio
import os
import re
import sys

import pytest

from bot.core import lessons
from bot.store.rows import Purpose
from engine.camping import actions as act
from engine.chance import derive_seed
from engine.games import GAMES
from render.games import PRESENTERS
from tests.bot.limits import BUTTON, SELECT, USER_SELECT
from tests.bot.playing import Clicker, play_out, sensible
from tests.bot.test_forget import forget, stored


async def follow_the_finger(person, panel):
    def marked(part):
        return part.get("emoji", {}).get("name") == "👉"

    ways = [(button["custom_id"], None) for button in panel.parts(BUTTON) if marked(button)]
    for menu in panel.parts(SELECT):
        ways += [(menu["custom_id"], each["value"]) for each in menu["options"] if marked(each)]
    [way] = ways
    return await person.use(panel, *way)


@pytest.mark.parametrize("game", GAMES)
async def test_the_lessons_take_at_most_25_taps_in_private_and_can_be_resumed(community, game):
    ann = community.person("ann")
    panel = await ann.slash("learn", game=game)
    for number, lesson in enumerate(PRESENTERS[game].tutorial().lessons, 1):
        if number == 5:
            await community.restart()
            panel = await ann.slash("learn", game=game)
        assert lesson.text in panel.text
        assert f"Step {number} of" in panel.text
        panel = await follow_the_finger(ann, panel)
        assert "> ⚠️" not in panel.text
    assert ann.interactions <= 25
    assert "Find a game" in panel.buttons

    assert (await ann.press(panel, "Play on")).moves()
    assert community.sent == []


async def test_another_move_than_the_lessons_changes_nothing_until_they_are_skipped(community):
    ann = community.person("ann")
    panel = await ann.slash("learn", game="camping")
    before = await community.load()
    wanted = PRESENTERS["camping"].tutorial().lessons[0].action
    [other] = set(before.game.legal(before.state, 0)) - {wanted}
    player = Clicker(ann)
    player.panel = panel
    assert "marked 👉" in (await player.make(before, other)).text
    assert (await community.load()).saved_state == before.saved_state

    player.panel = await ann.press(await ann.press(player.panel, "Skip the lessons"), "Play on")
    await player.make(before, other)
    assert (await community.load()).saved_state != before.saved_state


async def test_a_review_leaves_out_the_moves_that_the_lessons_asked_for(community):
    ann = community.person("ann")
    panel = await ann.slash("learn", game="camping")
    for _ in PRESENTERS["camping"].tutorial().lessons:
        panel = await follow_the_finger(ann, panel)
    assert "no move to undo" in (await ann.slash("game undo", game="1")).text
    await play_out(community)
    assert "I found no decision of yours" in (await ann.slash("game review", game="1")).text


async def finish_daily(community, person, table_id):
    await person.slash("daily", game="parks")
    table = await play_out(community, table_id)
    return table.finishes[0].score, await person.slash("daily", game="parks")


async def test_everyone_gets_the_same_deal_once_with_no_hints_and_no_channel(community):
    ann, bob = community.person("ann"), community.person("bob")
    panels = [await person.slash("daily", game="camping") for person in (ann, bob, ann)]
    assert panels[0].alts == panels[1].alts
    assert "Hint" not in panels[0].buttons
    assert "One attempt counts" in panels[0].text
    assert "#1" in panels[2].text
    assert "no seat" in (await bob.slash("game log", game="1")).text

    await ann.press(await ann.slash("game resign", game="1"), "Resign")
    assert not (await ann.slash("daily", game="camping")).moves()
    assert community.sent == []


async def test_a_deal_stays_closed_until_its_day_is_over_and_then_has_a_streak(community):
    ann, bob = community.person("ann"), community.person("bob")
    score, _ = await finish_daily(community, ann, 1)
    _, result = await finish_daily(community, bob, 2)
    assert f"1st **ann**: {score}\n1st **bob**: {score}" in result.text
    assert re.search(r"The hard bot scored \d+\. Your streak is 1 day", result.text)
    seed = (await community.load()).seed
    for command in ("export", "replay", "review", "log"):
        answer = await ann.slash(f"game {command}", game="1")
        assert not answer.message.attachments
        assert seed not in answer.text

    await community.wait(days=1)
    assert seed in (await ann.slash("game log", game="1")).text
    _, result = await finish_daily(community, ann, 3)
    assert (await community.load(3)).seed != seed
    assert "Your streak is 2 days" in result.text
    assert "bob" not in result.text


async def test_a_deal_that_is_finished_after_its_day_is_not_ranked(community):
    await community.person("ann").slash("daily", game="camping")
    await community.wait(days=1)
    assert (await play_out(community)).purpose == Purpose.LATE_DAILY


async def test_a_review_names_a_blunder_and_offers_to_try_it_again(community):
    ann, bob = await community.started("ann", "bob", game="parks")
    assert "only once the game is over" in (await ann.slash("game review")).text
    players = [Clicker(ann), Clicker(bob)]
    while (table := await community.load()).seats[0].attendance.turns < 4:
        seat = table.waiting()[0]
        # Ann rushes to the end of the trail, and so gathers nothing.
        moves = [a for a in table.game.legal(table.state, seat) if a.kind == "move" and not seat]
        players[seat].panel = await players[seat].person.slash("game play")
        await players[seat].make(table, moves[-1] if moves else sensible(table, seat))
    await play_out(community)

    review = await ann.press(community.table(), "Review")
    assert re.search(r"You chose \*\*.*Trail End.*\*\*\. I prefer", review.text)
    assert review.alts
    panel = await ann.press(review, "Try it again: 1")
    again = await community.load(2)
    assert panel.moves()
    assert f"would choose {re.search(r'I prefer (.+?[*][*])', review.text)[1]}" in panel.text
    assert [seat.level for seat in again.seats] == [None, "normal"]
    assert not again.rated
    assert "no seat" in (await community.person("eve").slash("game review")).text


async def test_history_lists_finished_games_and_the_record_against_one_person(community):
    ann, bob = await community.started("ann", "bob", game="parks")
    cat = community.person("cat")
    await bob.press(await bob.slash("game resign"), "Resign")
    await play_out(community)
    await ann.slash("game new", game="camping")
    await ann.slash("game start")
    await play_out(community, 2)

    history = await ann.slash("me history")
    assert re.findall(r"\*\*(.* #\d)\*\*", history.text) == ["Camping Season #2", "PARKS #1"]
    assert "1st of 2" in history.text
    assert {"Replay", "Review"} <= history.buttons.keys()
    [menu] = history.parts(USER_SELECT)
    await ann.member.select(history.message, [bob.member], custom_id=menu["custom_id"])
    assert "ahead in 1, level in 0, behind in 0" in history.text
    assert "Camping" not in history.text
    assert "forfeit" in (await bob.slash("me history")).text
    assert "ahead in 0, level in 0" in (await ann.slash("me history", player=cat.member)).text


async def test_the_lessons_end_if_an_upgrade_has_made_the_next_impossible(community):
    ann = community.person("ann")
    panel = await ann.slash("learn", game="camping")
    async with community.changing() as table:
        lessons.keep(table, [lessons.left(table)[0], act.Roll()])
    assert "Play on" in (await follow_the_finger(ann, panel)).buttons


async def test_a_typed_command_reaches_a_private_table_from_a_channel_with_no_game(community):
    ann = community.person("ann")
    await ann.slash("daily", game="parks")
    assert "Log of PARKS #1" in (await ann.slash("game log")).text
    assert "no game in this channel" in (await community.person("bob").slash("game log")).text


async def test_being_forgotten_gives_no_second_attempt_at_a_deal(community):
    ann = community.person("ann")
    await finish_daily(community, ann, 1)
    await ann.slash("daily", game="camping")
    await forget(ann)
    for game in GAMES:
        assert "already played today's deal" in (await ann.slash("daily", game=game)).text
    assert str(ann.id) not in stored(community)
    assert (await community.person("bob").slash("daily", game="parks")).moves()

    kept = derive_seed((await community.load()).seed, ann.id)
    assert kept in stored(community)
    await community.wait(days=1, hours=1)
    assert kept not in stored(community)
    assert (await ann.slash("daily", game="parks")).moves()


@pytest.mark.parametrize("game", GAMES)
async def test_a_daily_deal_has_no_orders(community, game):
    ann = community.person("ann")
    looking = await ann.press(await ann.slash("daily", game=game), "Look at…")
    assert "orders" not in [option["value"] for option in looking.menu("Look")["options"]]
    assert "no orders" in (await ann.slash("game orders")).text


async def test_a_slow_review_is_said_to_be_under_way_and_is_kept_for_the_next_request(
    community, monkeypatch
):
    [ann] = await community.started("ann", game="parks")
    await play_out(community)
    runs = []

    async def slow(*work):
        runs.append(work)
        await asyncio.sleep(3600)
        return []

    monkeypatch.setattr(community.env.bot.core.shared_work.pool, "run", slow)
    monkeypatch.setattr("bot.core.sharedwork.PATIENCE", 0)
    assert "still working" in (await ann.slash("game review")).text
    await community.wait(hours=2)
    assert "Review of PARKS #1" in (await ann.slash("game review")).text
    assert len(runs) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has an idle policy")
async def test_what_a_player_waits_for_is_not_left_to_idle_time(community):
    async with community.as_the_bot() as core:
        assert await core.shared_work.run(os.sched_getscheduler, 0) == os.sched_getscheduler(0)
        assert await core.long_work.run(os.sched_getscheduler, 0) == os.SCHED_IDLE
