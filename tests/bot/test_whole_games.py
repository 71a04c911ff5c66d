import pytest

from engine.chance import seed_hash
from engine.games import GAMES
from engine.record import Record, verify
from render.screens.names import seat_names
from tests.bot.playing import Clicker, InDMs, Typist, play


@pytest.mark.parametrize("way", [Clicker, Typist, InDMs])
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_ends_with_a_winner_and_a_record_that_holds(community, game, way):
    people = await community.started("ann", "bob", game=game)
    first_log = await people[0].slash("game log")
    table = await play(community, people, way)

    result, end = table.game.result(table.state), community.table()
    assert all(seat_names(table)[seat] in end.text for seat in result.winners)
    assert all(str(score) in end.words for score in result.scores)
    assert end.alts

    exported = await people[1].slash("game export")
    record = Record.model_validate_json(await exported.message.attachments[0].read())
    assert verify(record) == table.state
    assert record.finished

    assert seed_hash(record.seed) in first_log.text
    assert record.seed not in first_log.text
    assert record.seed in (await people[0].slash("game log")).text

    *earlier, _ = (post for post in community.posts() if not post.is_notice)
    [result] = community.notices()  # the other player made the last move
    assert len(community.posts()) <= 30
    assert "is over: you came" in result.text
    assert all(post.alts and not post.buttons for post in earlier)
    assert not any("Waiting for" in post.text for post in earlier)
