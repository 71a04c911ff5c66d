import sqlite3
from contextlib import closing

from engine.camping import actions as act
from engine.camping.cards import CAMPER, MAINTENANCE, TENT, Project, Token
from engine.camping.state import Step
from engine.record import Record, verify
from tests.bot.playing import make, rig
from tests.bot.winter import camp, end_winter, in_winter


async def test_purchases_are_undone_one_by_one_though_others_moved_since(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await make(ann, act.Expand(TENT))
    panel = await make(ann, act.Expand(CAMPER))
    await make(bob, act.BuyAmenity())
    bobs = (await community.load()).state.players[1]

    panel = await ann.press(panel, "Undo")
    assert (await camp(community)).money == 80
    await ann.press(panel, "Undo")
    assert (await camp(community)).money == 100
    assert (await community.load()).state.players[1] == bobs


async def test_a_card_once_seen_cannot_be_undone(community):
    [ann] = await in_winter(community, "ann")
    assert "Undo" not in (await make(ann, act.BuyAmenity())).buttons
    assert "revealed something hidden" in (await ann.slash("game undo")).text
    assert (await camp(community)).money == 90


async def test_a_roll_and_a_reveal_cannot_be_undone(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await end_winter(ann)
    await end_winter(bob)
    assert "moved on" in (await ann.slash("game undo")).text
    assert "revealed" in (await bob.slash("game undo")).text
    await make(ann, act.Roll())
    assert "revealed something hidden" in (await ann.slash("game undo")).text
    assert (await camp(community)).rolls == 1


async def test_a_move_that_a_later_one_depended_on_cannot_be_undone(community):
    ann, bob = await in_winter(community, "ann", "bob")

    def empty_deck(state):
        state.amenity_deck.cards = []

    await rig(community, empty_deck)
    for card in (await community.load()).state.players[0].hand[:2]:
        await make(ann, act.Discard(card))
    await make(bob, act.BuyAmenity())
    assert "moved on" in (await ann.slash("game undo")).text
    assert (await camp(community)).loose == 2


async def test_a_placement_can_be_undone_until_the_next_draw(community):
    [ann] = await in_winter(community, "ann")
    await end_winter(ann)

    def only_tents(state):
        state.players[0].camp.bag = dict.fromkeys(Token, 0) | {TENT: 5, MAINTENANCE: 0}

    await rig(community, only_tents)
    for action in (act.Roll(), act.Roll(), act.Draw(), act.Place(act.Spot.OVERFLOW)):
        panel = await make(ann, action)
    await ann.press(panel, "Undo")
    assert ((await camp(community)).drawn, (await camp(community)).overflow) == (TENT, [])


async def test_undoing_a_sealed_choice_is_shown_at_the_table(community):
    ann, bob = await in_winter(community, "ann", "bob")
    panel = await end_winter(ann)
    assert community.waited_on([ann, bob]) == [bob]
    await ann.press(panel, "Undo")
    assert community.waited_on([ann, bob]) == [ann, bob]
    assert (await community.load()).state.players[0].step is Step.AMENITY


async def test_a_panel_from_before_an_undo_stays_stale(community):
    [ann] = await in_winter(community, "ann")
    old = await ann.slash("game play")
    await make(ann, act.Expand(TENT))
    await ann.slash("game undo")
    assert "nothing changed" in (await ann.use(old, *old.moves()['["expand","tent"]'])).text


async def test_nothing_to_undo_at_the_start(community):
    [ann] = await community.started("ann")
    assert "no move to undo" in (await ann.slash("game undo")).text


async def test_an_undone_move_is_in_neither_the_log_nor_the_record(community):
    [ann] = await in_winter(community, "ann")
    await make(ann, act.Work(Project.STAFF))
    assert "Staff" in (await ann.slash("game log")).text
    await ann.slash("game undo")
    assert "Staff" not in (await ann.slash("game log")).text

    await ann.press(await ann.slash("game end"), "End the game")
    [file] = (await ann.slash("game export")).message.attachments
    record = Record.model_validate_json(await file.read())
    assert [move.action["kind"] for move in record.moves] == ["keep-bonus"]
    assert verify(record) == (await community.load()).state


async def test_no_earlier_move_is_lost_when_one_replays_differently_after_an_upgrade(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await make(bob, act.Expand(TENT))
    with closing(sqlite3.connect(community.env.bot.settings.database)) as db, db:
        db.execute("UPDATE moves SET events = '[]' WHERE number = (SELECT max(number) FROM moves)")
    await make(ann, act.Expand(CAMPER))
    before = (await community.load()).saved_state
    assert "cannot be undone" in (await ann.slash("game undo")).text
    assert (await community.load()).saved_state == before
