"""Who may see, do and end what."""

import json

from engine.camping import actions as act
from engine.camping.cards import TENT
from tests.bot.club import Person
from tests.bot.playing import make
from tests.bot.winter import end_winter, in_winter


def secrets_of(hosted, seat):
    player, cards = hosted.state.players[seat], hosted.cards
    bonuses = [cards.bonuses[card].name for card in player.bonuses + player.offered]
    return [cards.amenities[card].name for card in player.hand] + bonuses


async def test_a_spectator_sees_boards_and_log_but_no_secrets_or_moves(club):
    ann, _ = await in_winter(club, "ann", "bob")
    await make(ann, act.Expand(TENT))
    await make(ann, act.BuyAmenity())
    hosted, eve = await club.hosted(), club.person("eve")

    table = await eve.press(club.table(), "Boards")
    board = await eve.pick(table, "Look at", "ann")
    assert "$70k" in board.alts[0]
    seen = [board.words, (await eve.slash("game board")).words, (await eve.slash("game log")).text]
    assert not any(name in "".join(seen) for name in secrets_of(hosted, 0))

    for command in ("game play", "game hand", "game undo", "camp buy-amenity"):
        assert "no seat" in (await eve.slash(command)).text
    assert "no seat" in (await eve.press(club.table(), "Play")).text
    assert await eve.suggestions("camp discard") == []
    assert (await club.hosted()).table == hosted.table


async def test_a_secret_goes_only_to_its_owner(club):
    ann, bob = await in_winter(club, "ann", "bob")
    await make(ann, act.BuyAmenity())
    for command in ("game play", "game hand", "game log", "game board"):
        await bob.pick(await bob.slash(command), "Look at", "ann")
    await bob.suggestions("camp discard")
    hosted, backend = await club.hosted(), club.env.backend

    def reader(request):
        kind, number = request.path.split("/")[1:3]
        if kind == "interactions":
            return backend.interactions[int(number)].user_id
        return next((user for user, dm in backend.dm_channels.items() if str(dm) == number), None)

    for person, seat in ((ann, 0), (bob, 1)):
        for secret in secrets_of(hosted, seat):
            readers = {reader(r) for r in club.env.http_requests if secret in json.dumps(r.json)}
            assert readers == {person.id}
    assert hosted.table.seed not in json.dumps([r.json for r in club.env.http_requests])


async def test_a_game_cannot_be_reached_from_another_channel_or_server(club):
    await club.started("ann")
    elsewhere = club.env.create_guild()
    channel = elsewhere.create_text_channel("other")
    owner = Person(club, elsewhere.add_member(elsewhere.owner))
    mod = club.person("mod", moderator=True)
    for person, place in ((owner, channel), (mod, club.new_channel("other"))):
        for command in ("game board", "game log", "game end", "game export"):
            assert "no seat" in (await person.slash(command, place, game="1")).text
        assert await person.member.autocomplete(place, "game board", "game", "") == []


async def test_the_record_is_withheld_until_the_game_is_over(club):
    ann, _ = await club.started("ann", "bob")
    answer = await ann.slash("game export")
    assert "once the game is over" in answer.text
    assert not answer.message.attachments


async def test_the_host_ends_a_game_after_being_asked(club):
    ann, _ = await in_winter(club, "ann", "bob")
    panel = await ann.slash("game play")
    await ann.press(await ann.slash("game end"), "Cancel")
    question = await ann.slash("game end")
    assert question.buttons["End the game"]["style"] == 4
    assert (await club.hosted()).table.open

    await ann.press(question, "End the game")
    assert "ended early by its host" in club.table().text
    assert "is over" in (await ann.use(panel, *panel.moves()['["expand","tent"]'])).text
    assert (await ann.press(club.table(), "Get the record")).message.attachments


async def test_a_moderator_ends_a_game_and_a_spectator_cannot(club):
    await club.started("ann", "bob")
    assert "Only the table's host" in (await club.person("eve").slash("game end")).text
    mod = club.person("mod", moderator=True)
    await mod.press(await mod.slash("game end"), "End the game")
    assert "ended early by a moderator" in club.table().text


async def test_a_majority_of_the_players_ends_a_game(club):
    _, bob, cat, dan = await club.started("ann", "bob", "cat", "dan")
    for person in (bob, cat):
        await person.press(await person.slash("game end"), "Vote to end")
    assert "2 of 3" in club.table().text

    await bob.press(await bob.slash("game end"), "Withdraw my vote")
    await dan.press(await dan.slash("game end"), "Vote to end")
    assert (await club.hosted()).table.open

    await bob.press(await bob.slash("game end"), "Vote to end")
    assert "ended early by a vote" in club.table().text


async def test_a_game_that_cannot_load_can_still_be_ended(club):
    [ann] = await in_winter(club, "ann")
    await end_winter(ann)
    async with club.changing() as hosted:
        hosted.table.state = b"{damaged"
    club.expected_errors = 2  # the panel, and the tidying of the last post
    assert "Reference" in (await ann.slash("game play")).text

    await ann.press(await ann.slash("game end"), "End the game")
    assert "ended early" in club.table().text
