import pytest

from engine.games import GAMES
from render.camping.pictures import strips
from render.games import PRESENTERS
from render.screens.names import seat_names
from tests.bot.playing import Clicker, play
from tests.bot.winter import in_winter


class Listener(Clicker):
    """Gets no picture, and all of each one's description."""

    async def arrive(self):
        await super().arrive()
        assert not self.panel.message.attachments

    async def make(self, table, action):
        seat, shown = table.seat_of(self.person.id), PRESENTERS[table.game_key]
        offers = table.game.offers(table.state, seat)
        scenes = shown.panel(table.view(seat), offers, seat_names(table)).scenes
        assert all(scene.in_words in self.panel.text for scene in scenes)
        answer = await super().make(table, action)
        assert not answer.alts
        assert not answer.message.attachments
        return answer


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_is_played_with_no_picture(community, game):
    [ann] = await community.lobby("ann", game=game)
    assert "**Text only:** on" in (await ann.slash("me settings", text_only=True)).text
    await ann.slash("game start")
    table = await play(community, [ann], Listener)

    [score] = table.game.result(table.state).scores
    end = await ann.press(community.table(), "Boards")
    assert f"{score} points" in end.text
    private = [end, await ann.pick(end, "Look at", "Your board"), *ann.dms()]
    assert not any(shown.alts or shown.message.attachments for shown in private)
    assert community.table().alts


async def test_the_setting_is_each_persons_own_and_reaches_dms_and_spectators(community):
    ann, bob = await in_winter(community, "ann", "bob")
    eve = community.person("eve")
    assert ann.dms()[0].alts
    for person in (ann, eve):
        await person.slash("me settings", text_only=True)
        boards = await person.press(community.table(), "Boards")
        assert not boards.alts
        assert "**bob**: Points: 0 · Money: $100k" in boards.text
    assert not ann.dms()[0].alts
    assert "★ · " in ann.dms()[0].text

    panel = await bob.slash("game play")
    assert "In the bag: 4" in "".join(panel.alts)
    assert "In the bag: 4" not in panel.text
    await ann.slash("me settings", text_only=False)
    assert (await ann.slash("game play")).alts


async def test_a_picture_that_cannot_be_drawn_is_described(community, monkeypatch):
    [ann] = await in_winter(community, "ann")
    monkeypatch.setattr(strips, "stack", lambda *_: 1 / 0)
    community.expected_errors = 1
    panel = await ann.slash("game play")
    assert "In the bag: 4" in panel.text
    assert not panel.alts
