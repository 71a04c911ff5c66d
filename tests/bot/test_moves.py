"""Bad, stale and repeated input, in Camping Season."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.discord.handlers import reply
from engine.camping import actions as act
from engine.camping.cards import CABIN, TENT
from tests.bot.playing import make, rig
from tests.bot.winter import camp, in_winter


async def saved(community):
    table = await community.load()
    return table.saved_state, table.last_move


async def test_a_repeated_click_moves_once_and_shows_the_present_panel(community):
    [ann] = await in_winter(community, "ann")
    first, second = await ann.slash("game play"), await ann.slash("game play")
    tent = first.moves()['["expand","tent"]']
    await ann.use(first, *tent)
    again = await ann.use(second, *tent)

    assert "nothing changed" in again.text
    assert again.moves() == first.moves()
    assert (await camp(community)).money == 80


async def test_one_players_move_does_not_make_anothers_panel_stale(community):
    ann, bob = await in_winter(community, "ann", "bob")
    panel = await bob.slash("game play")
    await make(ann, act.Expand(TENT))
    await bob.use(panel, *panel.moves()['["expand","tent"]'])
    assert (await camp(community, 1)).money == 80


async def test_a_suggestion_from_an_earlier_decision_is_stale(community):
    [ann] = await in_winter(community, "ann")
    [tent] = await ann.suggestions("camp expand", "tent $20k")
    await ann.slash("camp expand", choice=tent["value"])
    assert "nothing changed" in (await ann.slash("camp expand", choice=tent["value"])).text
    assert (await camp(community)).money == 80


async def test_a_command_typed_before_the_last_answer_is_stale(community):
    [ann] = await in_winter(community, "ann")
    async with community.changing() as table:
        table.seats[0].seen.decided_at += 500  # the last answer came half a second late
    assert "nothing changed" in (await ann.slash("camp expand", choice="tent")).text

    await community.env.advance_time(1)
    await ann.slash("camp expand", choice="tent")
    assert (await camp(community)).money == 80


@pytest.mark.parametrize("typed", ["cabin", " CABIN ", "cab", "Ｃａｂｉｎ"])
async def test_a_choice_can_be_typed_as_people_type(community, typed):
    [ann] = await in_winter(community, "ann")
    await ann.slash("camp expand", choice=typed)
    assert (await camp(community)).expansions == [CABIN]


@pytest.mark.parametrize(
    ("command", "options", "says"),
    [
        ("camp expand", {"choice": "cabin"}, ["$70k", "$50k", "`/camp expand`"]),
        ("camp expand", {"choice": "castle"}, ["not one of the choices", "Tent"]),
        ("camp expand", {"choice": "ca"}, ["could mean several", "Camper", "Cabin"]),
        ("camp expand", {"choice": "tent 2"}, ["not one of the choices"]),
        ("camp expand", {"choice": "???"}, ["not one of the choices"]),
        ("camp expand", {"choice": 'move:1:2:["done"]'}, ["not one of the choices"]),
        ("camp draw", {}, ["`/camp expand`"]),
        ("camp place", {"choice": "overflow"}, ["`/camp expand`"]),
        ("camp done", {}, ["Project token", "`/camp work`"]),
    ],
)
async def test_an_illegal_move_changes_nothing_and_says_why(community, command, options, says):
    [ann] = await in_winter(community, "ann")
    await make(ann, act.Expand(CABIN))
    before = await saved(community)
    answer = await ann.slash(command, **options)

    notes = "\n".join(line for line in answer.text.splitlines() if line.startswith("> "))
    assert all(part in notes for part in says), notes
    assert answer.moves()
    assert await saved(community) == before


async def test_autocomplete_lists_only_what_is_legal(community):
    [ann] = await in_winter(community, "ann")
    await make(ann, act.Expand(CABIN))
    values = [choice["value"].split(":", 3)[3] for choice in await ann.suggestions("camp expand")]
    assert values == ['["expand","tent"]', '["expand","camper"]', '["expand","premium"]']


async def test_old_buttons_work_after_a_restart(community):
    [ann] = await in_winter(community, "ann")
    panel = await ann.slash("game play")
    await community.restart()
    await ann.use(panel, *panel.moves()['["expand","tent"]'])
    assert (await camp(community)).money == 80
    assert (await ann.press(community.table(), "Play")).moves()
    assert (await ann.press(ann.dms()[0], "Play")).moves()


async def test_a_hand_of_forty_cards_at_a_table_of_six_longest_names(community):
    people = await in_winter(community, *(f"{n}" + "*_" * 15 + "🏕" for n in range(6)))

    def deal(state):
        state.players[0].hand += state.amenity_deck.deal(state.chance, 36)

    await rig(community, deal)
    await make(people[0], act.BuyAmenity())
    hand = (await community.load()).state.players[0].hand
    assert len(hand) == 40
    assert len(await people[0].suggestions("camp discard")) == 25
    for command in ("game hand", "game board", "game log"):
        assert (await people[0].slash(command)).text

    await make(people[0], act.Discard(hand[-1]))
    await make(people[0], act.Discard(hand[-2]))
    assert (await community.load()).state.players[0].hand == hand[:-2]


async def test_a_move_that_cannot_be_saved_is_not_acknowledged(community):
    [ann] = await in_winter(community, "ann")
    before = await saved(community)
    disk = sqlite3.connect(community.env.bot.settings.database, isolation_level=None)
    disk.execute("CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'full'); END")
    community.expected_errors = 1
    assert "not saved" in (await ann.slash("camp expand", choice="tent")).text
    assert await saved(community) == before

    disk.execute("DROP TRIGGER full")
    disk.close()
    await ann.slash("camp expand", choice="tent")
    assert (await camp(community)).money == 80


async def test_a_slow_answer_is_deferred_and_stays_private(community, monkeypatch):
    [ann] = await in_winter(community, "ann")
    core, table = community.env.bot.core, community.table().text
    table_of = core.table_of

    async def slowly(row):
        await asyncio.sleep(0.02)
        return await table_of(row)

    monkeypatch.setattr(reply, "PATIENCE", 0.001)
    monkeypatch.setattr(core, "table_of", slowly)
    for label in ("Play", "Boards"):
        answer = await ann.press(community.table(), label)
        assert answer.message.ephemeral
        assert community.table().text == table
    panel = await ann.press(answer, "Back to your panel")
    assert panel.message.id == answer.message.id
    assert panel.moves()
    deferrals = [
        r.json["type"] for r in community.env.http_requests if r.path.endswith("/callback")
    ]
    assert deferrals[-3:] == [5, 5, 6]


async def test_a_refused_edit_of_the_panel_sends_a_new_one(community):
    [ann] = await in_winter(community, "ann")
    panel = await ann.slash("game play")
    community.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035)
    answer = await ann.use(panel, *panel.moves()['["expand","tent"]'])
    assert answer.message.ephemeral
    assert answer.message.id != panel.message.id
    assert "$80k" in answer.alts[0]


async def test_in_a_dm_the_game_option_picks_among_several(community):
    [ann] = await in_winter(community, "ann")
    other = community.new_channel("other")
    await ann.slash("game new", other, game="camping")
    await ann.slash("game start", other)
    assert "several games" in (await ann.slash_in_dm("camp expand", choice="tent")).text

    games = await ann.member.user.autocomplete("camp expand", "game", "")
    assert [choice["value"] for choice in games] == ["2", "1"]
    await ann.slash_in_dm("camp expand", choice="tent", game=games[1]["name"])
    assert (await camp(community)).money == 80


async def test_a_picture_that_has_not_changed_is_not_uploaded_again(community):
    [ann] = await in_winter(community, "ann")
    panel = await ann.slash("game play")
    before = community.rules.uploaded
    hinted = await ann.use(panel, panel.buttons["Hint"]["custom_id"])
    assert community.rules.uploaded == before
    assert "💡" in hinted.text
    assert hinted.alts == panel.alts != []
    await ann.use(hinted, *hinted.moves()['["expand","tent"]'])
    assert community.rules.uploaded > before


async def test_a_picture_that_discord_will_not_keep_is_uploaded(community):
    [ann] = await in_winter(community, "ann")
    panel = await ann.slash("game play")
    before = community.rules.uploaded
    community.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035)
    hinted = await ann.use(panel, panel.buttons["Hint"]["custom_id"])
    assert community.rules.uploaded > before
    assert hinted.message.id == panel.message.id
    assert "💡" in hinted.text


async def test_a_table_and_its_seats_are_read_as_of_one_moment(community):
    await community.started("ann")
    before, bot = await community.load(), community.env.bot

    def save_in_between(sql):
        if "FROM seats" in sql:
            with closing(sqlite3.connect(bot.settings.database)) as db, db:
                db.execute("UPDATE seats SET decision = decision + 1")

    finder = bot.core.tables._db._finder
    finder.set_trace_callback(save_in_between)
    during = await community.load()
    finder.set_trace_callback(None)
    after = await community.load()
    decisions = [table.seats[0].seen.decision for table in (before, during, after)]
    assert decisions[0] == decisions[1] < decisions[2]
