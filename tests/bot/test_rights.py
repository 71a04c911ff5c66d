"""Who may see, do and end what."""

import json

from engine.camping import actions as act
from engine.camping.cards import TENT
from tests.bot.community import Person
from tests.bot.playing import make
from tests.bot.winter import end_winter, in_winter


def secrets_of(table, seat):
    player, cards = table.state.players[seat], table.cards
    bonuses = [cards.bonuses[card].name for card in player.bonuses + player.offered]
    return [cards.amenities[card].name for card in player.hand] + bonuses


async def test_a_spectator_sees_boards_and_log_but_no_secrets_or_moves(community):
    ann, _ = await in_winter(community, "ann", "bob")
    await make(ann, act.Expand(TENT))
    await make(ann, act.BuyAmenity())
    table, eve = await community.load(), community.person("eve")

    boards = await eve.press(community.table(), "Boards")
    board = await eve.pick(boards, "Look at", "ann")
    assert "$70k" in board.alts[0]
    seen = [board.words, (await eve.slash("game board")).words, (await eve.slash("game log")).text]
    assert not any(name in "".join(seen) for name in secrets_of(table, 0))

    for command in ("game play", "game hand", "game undo", "camp buy-amenity"):
        assert "no seat" in (await eve.slash(command)).text
    assert "no seat" in (await eve.press(community.table(), "Play")).text
    assert await eve.suggestions("camp discard") == []
    assert (await community.load()).stored == table.stored


async def test_a_secret_goes_only_to_its_owner(community):
    ann, bob = await in_winter(community, "ann", "bob")
    await make(ann, act.BuyAmenity())
    for command in ("game play", "game hand", "game log", "game board"):
        await bob.pick(await bob.slash(command), "Look at", "ann")
    await bob.suggestions("camp discard")
    table, backend = await community.load(), community.env.backend

    def reader(request):
        kind, number = request.path.split("/")[1:3]
        if kind == "interactions":
            return backend.interactions[int(number)].user_id
        return next((user for user, dm in backend.dm_channels.items() if str(dm) == number), None)

    for person, seat in ((ann, 0), (bob, 1)):
        for secret in secrets_of(table, seat):
            readers = {
                reader(r) for r in community.env.http_requests if secret in json.dumps(r.json)
            }
            assert readers == {person.id}
    assert table.seed not in json.dumps([r.json for r in community.env.http_requests])


async def test_a_game_cannot_be_reached_from_another_channel_or_server(community):
    await community.started("ann")
    elsewhere = community.env.create_guild()
    channel = elsewhere.create_text_channel("other")
    owner = Person(community, elsewhere.add_member(elsewhere.owner))
    mod = community.person("mod", moderator=True)
    for person, place in ((owner, channel), (mod, community.new_channel("other"))):
        for command in ("game board", "game log", "game end", "game export"):
            assert "no seat" in (await person.slash(command, place, game="1")).text
        assert await person.member.autocomplete(place, "game board", "game", "") == []


async def test_the_record_is_withheld_until_the_game_is_over(community):
    ann, _ = await community.started("ann", "bob")
    answer = await ann.slash("game export")
    assert "once the game is over" in answer.text
    assert not answer.message.attachments


async def test_the_host_ends_a_game_after_being_asked(community):
    ann, _ = await in_winter(community, "ann", "bob")
    panel = await ann.slash("game play")
    await ann.press(await ann.slash("game end"), "Cancel")
    question = await ann.slash("game end")
    assert question.buttons["End the game"]["style"] == 4
    assert (await community.load()).open

    await ann.press(question, "End the game")
    assert "ended early by its host" in community.table().text
    assert "is over" in (await ann.use(panel, *panel.moves()['["expand","tent"]'])).text
    assert (await ann.press(community.table(), "Get the record")).message.attachments


async def test_a_moderator_ends_a_game_and_a_spectator_cannot(community):
    await community.started("ann", "bob")
    assert "Only the table's host" in (await community.person("eve").slash("game end")).text
    mod = community.person("mod", moderator=True)
    await mod.press(await mod.slash("game end"), "End the game")
    assert "ended early by a moderator" in community.table().text


async def test_a_majority_of_the_players_ends_a_game(community):
    _, bob, cat, dan = await community.started("ann", "bob", "cat", "dan")
    for person in (bob, cat):
        await person.press(await person.slash("game end"), "Vote to end")
    assert "2 of 3" in community.table().text

    await bob.press(await bob.slash("game end"), "Withdraw my vote")
    await dan.press(await dan.slash("game end"), "Vote to end")
    assert (await community.load()).open

    await bob.press(await bob.slash("game end"), "Vote to end")
    assert "ended early by a vote" in community.table().text


async def test_a_game_that_cannot_load_can_still_be_ended(community):
    [ann] = await in_winter(community, "ann")
    await end_winter(ann)
    async with community.changing() as table:
        table.saved_state = b"{damaged"
    community.expected_errors = 2  # the panel, and the tidying of the last post
    assert "Reference" in (await ann.slash("game play")).text

    await ann.press(await ann.slash("game end"), "End the game")
    assert "ended early" in community.table().text
