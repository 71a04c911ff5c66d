"""The table's messages, and the DMs."""

import pytest

from bot.chores import RETRY
from engine.camping import actions as act
from engine.camping.cards import TENT
from tests.bot.playing import make, play
from tests.bot.winter import end_winter, in_winter


async def test_the_dm_holds_the_secrets_and_stays_current(club):
    [ann] = await club.started("ann")
    hosted = await club.hosted()
    player, cards = hosted.state.players[0], hosted.cards
    kept, dropped = (cards.bonuses[card].name for card in player.offered)
    [dm] = ann.dms()
    assert all(cards.amenities[card].name in dm.text for card in player.hand)
    assert kept in dm.text
    assert dropped in dm.text
    assert dm.alts

    await make(ann, act.KeepBonus(player.offered[0]))
    await make(ann, act.BuyAmenity())
    bought = cards.amenities[(await club.hosted()).state.players[0].hand[-1]].name
    [dm] = ann.dms()
    assert bought in dm.text
    assert dropped not in dm.words


async def test_a_live_players_dm_follows_a_minutes_rest_or_the_end_of_their_sitting(club):
    ann, _ = await in_winter(club, "ann", "bob", pace="live")

    async def buy():
        before = len(club.requests())
        await make(ann, act.BuyAmenity())
        assert len(club.requests()) == before
        hosted = await club.hosted()
        return hosted.cards.amenities[hosted.state.players[0].hand[-1]].name

    bought = await buy()
    await club.restart()
    await club.wait(seconds=61)
    assert bought in ann.dms()[0].text

    bought = await buy()
    await end_winter(ann)
    assert bought in ann.dms()[0].text


async def test_a_live_game_of_four_makes_at_most_120_requests_besides_its_answers(club):
    people = await club.lobby("ann", "bob", "cat", "dan", pace="live")
    for person in people:
        await person.slash("me settings", text_only=True)  # the same requests, made sooner
    before = len(club.requests())
    await people[0].slash("game start")
    await play(club, people)
    assert len(club.requests()) - before <= 120


async def test_closed_dms_are_mentioned_once_and_not_tried_again(club):
    [ann] = await club.lobby("ann")
    ann.close_dms()
    await ann.slash("game start")
    assert "cannot send you DMs" in (await ann.slash("game play")).text
    assert "cannot send you DMs" not in (await ann.slash("game play")).text

    await make(ann, act.KeepBonus((await club.hosted()).state.players[0].offered[0]))
    await make(ann, act.BuyAmenity())
    await club.env.advance_time(3 * RETRY.seconds)
    dm = str(ann.member.user.dm_channel.id)
    assert sum(dm in request.path for request in club.requests()) == 1
    assert (await ann.slash("game hand")).alts


async def test_a_wait_is_one_message_edited_in_place_and_the_next_is_a_new_one(club):
    ann, bob = await in_winter(club, "ann", "bob")
    first, pings = club.table().message.id, len(club.pings())
    await end_winter(ann)
    assert club.table().message.id == first
    assert club.waited_on([ann, bob]) == [bob]
    assert len(club.pings()) == pings

    await end_winter(bob)
    assert club.table().message.id != first
    assert club.pings()[pings:] == [ann.id]  # bob is looking at his panel


async def test_looking_and_buying_cost_no_request_beyond_the_answer(club):
    [ann] = await in_winter(club, "ann")
    before = len(club.requests())
    await make(ann, act.Expand(TENT))
    for command in ("game hand", "game board", "game log"):
        await ann.slash(command)
    assert len(club.requests()) == before


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 50083), (429, 30046)])
async def test_a_refused_edit_posts_the_table_anew(club, status, code):
    ann, bob = await in_winter(club, "ann", "bob")
    first = club.table().message.id
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=status, code=code)
    await end_winter(ann)
    assert club.table().message.id != first
    assert club.waited_on([ann, bob]) == [bob]


async def test_a_failed_post_leaves_the_move_and_is_made_later(club):
    [ann] = await in_winter(club, "ann")
    first = club.table().message.id
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=2)
    assert '["roll"]' in (await end_winter(ann)).moves()
    await club.restart()
    assert club.table().message.id == first

    await club.env.advance_time(RETRY.seconds)
    assert club.table().message.id != first
    nonces = [r.json["nonce"] for r in club.requests() if r.method == "POST" and "nonce" in r.json]
    assert len(set(nonces[-3:])) == 1


async def test_the_log_pages_back_to_the_start(club):
    people = await in_winter(club, "ann", "bob", "cat", "dan", "eve", "fay")
    for person in people:
        await end_winter(person)
    latest = await people[0].slash("game log")
    last_page = latest.text
    earlier = await people[0].press(latest, "Earlier")
    assert "Season 1" in earlier.text
    assert "Earlier" not in earlier.buttons
    assert (await people[0].press(earlier, "Later")).text == last_page
