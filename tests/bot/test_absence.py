"""Resigning, substitutes, and votes to replace."""

from render.screens.names import seat_names
from tests.bot.playing import take_turn
from tests.bot.test_rights import secrets_of
from tests.bot.winter import end_winter, in_winter


async def test_a_resigned_seat_is_played_by_the_computer_until_a_substitute_takes_it(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await ann.press(await ann.slash("game resign"), "Resign")
    assert "**ann** resigned" in community.table().text
    assert community.waited_on([ann, bob]) == [bob]
    assert (await community.load()).host_id == bob.id
    assert "already has a seat" in (await bob.press(community.table(), "Take the seat")).text

    cat = community.person("cat")
    await cat.press(community.table(), "Take the seat")
    table = await community.load()
    assert seat_names(table) == ["cat", "bob"]
    assert all(secret in cat.dms()[0].text for secret in secrets_of(table, 0))
    await take_turn(bob)
    assert cat in community.waited_on([bob, cat])


async def test_someone_who_has_seen_a_seat_takes_no_other_and_learns_nothing_new(community):
    ann, bob, cat = await in_winter(community, "ann", "bob", "cat")
    panel, dm = await end_winter(bob), bob.dms()[0].text
    await bob.press(await bob.slash("game resign"), "Resign")
    await cat.press(await cat.slash("game resign"), "Resign")
    shown = panel.text
    assert "seen a seat's secrets" in (await bob.slash("game join")).text
    assert "seen a seat's secrets" in (await ann.slash("game substitute", player=bob.member)).text

    for _ in range(3):
        await take_turn(ann)
    assert [message.text for message in bob.dms()] == [dm]
    assert panel.text == shown
    assert "no seat" in (await bob.press(panel, "Refresh")).text
    assert "no seat" in (await bob.press(bob.dms()[0], "Play")).text


async def test_a_seat_changes_hands_only_when_the_substitute_accepts(community):
    ann, _ = await in_winter(community, "ann", "bob")
    cat, eve = community.person("cat"), community.person("eve")
    await ann.slash("game substitute", player=cat.member)
    assert len(cat.told()) == 1
    assert "no seat for you" in (await eve.press(community.table(), "Take the seat")).text
    assert (await ann.slash("game play")).moves()

    assert (await cat.press(community.table(), "Take the seat")).moves()
    assert "no seat" in (await ann.slash("game play")).text


async def test_the_rest_can_replace_two_who_have_vanished_or_choose_to_wait(community):
    ann, bob, cat, dan = people = await in_winter(community, "ann", "bob", "cat", "dan")
    await end_winter(ann)
    await end_winter(bob)
    assert "the vote opens" in (await ann.slash("game replace", player=cat.member)).text
    assert "not waiting for" in (await ann.slash("game replace", player=bob.member)).text

    await community.wait(days=8)
    await ann.press(await ann.slash("game replace", player=cat.member), "Vote to replace")
    assert "Votes to replace **cat**: 1 of 2" in community.table().text
    assert community.waited_on(people) == [cat, dan]

    await bob.press(await bob.slash("game replace", player=cat.member), "Vote to replace")
    for voter in (ann, bob):
        await voter.press(await voter.slash("game replace", player=dan.member), "Vote to replace")
    assert [seat.user_id for seat in (await community.load()).people] == [ann.id, bob.id]
    assert community.waited_on(people)


async def test_a_game_with_deadlines_has_no_vote_to_replace(community):
    ann, bob = await community.started("ann", "bob", pace="daily")
    assert "has deadlines" in (await ann.slash("game replace", player=bob.member)).text


async def test_a_player_who_left_the_server_counts_as_absent(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await end_winter(ann)
    community.guild.remove_member(bob.member)
    await community.wait(days=1)
    assert "**bob** has left the server" in "".join(post.text for post in community.posts())
    assert community.waited_on([ann, bob]) == [ann]
    assert len(bob.told()) == 1


async def test_the_last_player_resigning_ends_the_game(community):
    [ann] = await community.started("ann")
    await ann.press(await ann.slash("game resign"), "Resign")
    assert "last player left" in community.table().text


async def test_a_substitute_cannot_undo_into_a_turn_that_has_no_clock(community):
    ann, bob = await in_winter(community, "ann", "bob", pace="daily")
    await end_winter(ann)
    cat = community.person("cat")
    await ann.slash("game substitute", player=cat.member)
    await cat.slash("game join")
    assert "no move to undo" in (await cat.slash("game undo")).text
    assert community.waited_on([bob, cat]) == [bob]


async def test_an_offer_made_twice_calls_the_substitute_once(community):
    [ann], cat = await community.started("ann"), community.person("cat")
    for _ in range(2):
        await ann.slash("game substitute", player=cat.member)
    assert len(cat.told()) == 1


async def test_nobody_is_replaced_during_a_pause(community):
    ann, bob = await community.started("ann", "bob")
    await community.wait(days=1)
    for person in (ann, bob):
        await person.slash("game pause")
    assert "paused" in (await ann.slash("game replace", player=bob.member)).text


async def test_a_vote_carries_once_those_who_held_out_have_left(community):
    _, bob, cat, dan = await community.lobby("ann", "bob", "cat", "dan")
    for voter in (bob, cat):
        await voter.press(await voter.slash("game end"), "Vote to end")
    await dan.slash("game leave")
    assert "lobby was closed" in community.table().text


async def test_a_game_is_shelved_when_the_last_player_who_is_present_resigns(community):
    ann, _ = await community.started("ann", "bob")
    async with community.changing() as table:
        table.seats[1].attendance.away = True
    await ann.press(await ann.slash("game resign"), "Resign")
    assert "Everyone is away" in community.table().text
    assert "shelved" in (await ann.slash("game leave")).text


async def test_coming_back_by_an_old_button_takes_the_seat_back(community):
    _, bob = await community.started("ann", "bob")
    old = await bob.slash("game play")
    async with community.changing() as table:
        table.seats[1].attendance.away = True
        table.outdate(table.seats[1])
        table.update_post()
    assert "computer is playing for **bob**" in community.table().text
    assert "nothing changed" in (await bob.use(old, *next(iter(old.moves().values())))).text
    assert "computer is playing" not in community.table().text


async def test_someone_who_has_just_come_back_to_their_turn_is_not_replaced(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await community.wait(days=1)
    question = await ann.slash("game replace", player=bob.member, game="1")
    await bob.slash("camp expand", choice="tent")
    assert "the vote opens" in (await ann.press(question, "Vote to replace")).text


async def test_a_rated_game_is_not_won_by_voting_out_a_rival_after_a_day(community):
    ann, bob = await community.started("ann", "bob", rated=True)
    await community.wait(days=1)
    assert "after 7 days of waiting" in (await ann.slash("game replace", player=bob.member)).text
