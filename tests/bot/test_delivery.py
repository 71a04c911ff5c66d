"""The table's messages, and the DMs."""

import pytest

from engine.camping import actions as act
from engine.camping.cards import TENT
from tests.bot.playing import make, play, take_turn
from tests.bot.winter import end_winter, in_winter


async def test_the_dm_holds_the_secrets_and_stays_current(community):
    [ann] = await community.started("ann")
    table = await community.load()
    player, cards = table.state.players[0], table.cards
    kept, dropped = (cards.bonuses[card].name for card in player.offered)
    [dm] = ann.dms()
    assert all(cards.amenities[card].name in dm.text for card in player.hand)
    assert kept in dm.text
    assert dropped in dm.text
    assert dm.alts

    await make(ann, act.KeepBonus(player.offered[0]))
    await make(ann, act.BuyAmenity())
    bought = cards.amenities[(await community.load()).state.players[0].hand[-1]].name
    [dm] = ann.dms()
    assert bought in dm.text
    assert dropped not in dm.words


async def test_a_live_players_dm_follows_a_minutes_rest_or_the_end_of_their_sitting(community):
    ann, _ = await in_winter(community, "ann", "bob", pace="live")

    async def buy():
        before = len(community.requests())
        await make(ann, act.BuyAmenity())
        assert len(community.requests()) == before
        table = await community.load()
        return table.cards.amenities[table.state.players[0].hand[-1]].name

    bought = await buy()
    await community.restart()
    await community.wait(seconds=61)
    assert bought in ann.dms()[0].text

    bought = await buy()
    await end_winter(ann)
    assert bought in ann.dms()[0].text


async def test_a_live_game_of_four_makes_at_most_120_requests_besides_its_answers(community):
    people = await community.lobby("ann", "bob", "cat", "dan", pace="live")
    for person in people:
        await person.slash("me settings", text_only=True)  # the same requests, made sooner
    before = len(community.requests())
    await people[0].slash("game start")
    await play(community, people)
    assert len(community.requests()) - before <= 120


async def test_closed_dms_are_mentioned_once_and_not_tried_again(community):
    [ann] = await community.lobby("ann")
    ann.close_dms()
    await ann.slash("game start")
    assert "cannot send you DMs" in (await ann.slash("game play")).text
    assert "cannot send you DMs" not in (await ann.slash("game play")).text

    await make(ann, act.KeepBonus((await community.load()).state.players[0].offered[0]))
    await make(ann, act.BuyAmenity())
    await community.env.advance_time(90)
    dm = str(ann.member.user.dm_channel.id)
    assert sum(dm in request.path for request in community.requests()) == 1
    assert (await ann.slash("game hand")).alts


async def test_a_wait_is_one_message_edited_in_place(community):
    ann, bob = await in_winter(community, "ann", "bob")
    first, pings = community.table().message.id, len(community.pings())
    await end_winter(ann)
    assert community.table().message.id == first
    assert community.waited_on([ann, bob]) == [bob]
    assert len(community.pings()) == pings

    await end_winter(bob)
    assert community.pings()[pings:] == [ann.id]  # bob is looking at his panel


async def test_a_board_that_is_hours_old_is_replaced_by_a_new_message(community):
    ann, bob = await community.started("ann", "bob", game="parks")
    for person in (ann, bob, ann):
        await take_turn(person)
    first = community.table().message.id
    await community.wait(hours=2)
    await take_turn(*community.waited_on([ann, bob]))
    assert community.table().message.id > first
    assert first not in [post.message.id for post in community.posts()]
    assert sum("Log" in post.buttons for post in community.posts()) == 1


async def test_looking_and_buying_cost_no_request_beyond_the_answer(community):
    [ann] = await in_winter(community, "ann")
    before = len(community.requests())
    await make(ann, act.Expand(TENT))
    for command in ("game hand", "game board", "game log"):
        await ann.slash(command)
    assert len(community.requests()) == before


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 50083), (429, 30046)])
async def test_a_refused_edit_posts_the_table_anew(community, status, code):
    ann, bob = await in_winter(community, "ann", "bob")
    first = community.table().message.id
    community.env.inject_error(
        "PATCH", f"/channels/{community.channel.id}/*", status=status, code=code
    )
    await end_winter(ann)
    assert community.table().message.id != first
    assert community.waited_on([ann, bob]) == [bob]


async def test_a_failed_post_leaves_the_move_and_is_made_later(community):
    [ann] = await in_winter(community, "ann")
    first = community.table().message.id
    await community.wait(hours=2)
    community.env.inject_error(
        "POST", f"/channels/{community.channel.id}/messages", status=503, times=2
    )
    assert '["roll"]' in (await end_winter(ann)).moves()
    assert community.table().message.id == first

    await community.env.advance_time(30)
    assert community.table().message.id != first
    nonces = [
        r.json["nonce"] for r in community.requests() if r.method == "POST" and "nonce" in r.json
    ]
    assert len(set(nonces[-3:])) == 1


async def test_the_log_pages_back_to_the_start(community):
    people = await in_winter(community, "ann", "bob", "cat", "dan", "eve", "fay")
    for person in people:
        await end_winter(person)
    latest = await people[0].slash("game log")
    last_page = latest.text
    earlier = await people[0].press(latest, "Earlier")
    assert (await people[0].press(earlier, "Later")).text == last_page
    while "Earlier" in earlier.buttons:
        earlier = await people[0].press(earlier, "Earlier")
    assert "Season 1" in earlier.text
