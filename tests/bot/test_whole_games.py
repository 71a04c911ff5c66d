import pytest

from engine.chance import seed_hash
from engine.games import GAMES
from engine.record import Record, verify
from tests.bot.playing import Clicker, InDMs, Typist, play


@pytest.mark.parametrize("way", [Clicker, Typist, InDMs])
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_ends_with_a_winner_and_a_record_that_holds(club, game, way):
    people = await club.started("ann", "bob", game=game)
    hosted = await play(club, people, way)

    result, end = hosted.game.result(hosted.state), club.table()
    assert all(hosted.table.names[seat] in end.text for seat in result.winners)
    assert all(str(score) in end.text for score in result.scores)
    assert end.alts

    exported = await people[1].slash("game export")
    record = Record.model_validate_json(await exported.message.attachments[0].read())
    assert verify(record) == hosted.state
    assert record.finished

    *earlier, _ = club.posts()
    assert seed_hash(record.seed) in earlier[0].text
    assert record.seed in end.text
    assert not any(record.seed in post.text for post in earlier)
    assert not any(post.buttons or "Waiting for" in post.text for post in earlier)
