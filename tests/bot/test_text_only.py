import pytest

from engine.games import GAMES
from render.camping.pictures import strips
from render.games import PRESENTERS
from tests.bot.playing import Clicker, play
from tests.bot.winter import in_winter


class Listener(Clicker):
    """Gets no picture, and all of each one's description."""

    async def arrive(self):
        await super().arrive()
        assert not self.panel.message.attachments

    async def make(self, hosted, action):
        seat, shown = hosted.table.seat_of(self.person.id), PRESENTERS[hosted.table.game]
        offers = hosted.game.offers(hosted.state, seat)
        scenes = shown.panel(hosted.view(seat), offers, hosted.table.names).scenes
        assert all(scene.in_words in self.panel.text for scene in scenes)
        answer = await super().make(hosted, action)
        assert not answer.alts
        assert not answer.message.attachments
        return answer


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_is_played_with_no_picture(club, game):
    [ann] = await club.lobby("ann", game=game)
    assert "**Text only:** on" in (await ann.slash("me settings", text_only=True)).text
    await ann.slash("game start")
    hosted = await play(club, [ann], Listener)

    [score] = hosted.game.result(hosted.state).scores
    end = await ann.press(club.table(), "Boards")
    assert f"{score} points" in end.text
    private = [end, await ann.pick(end, "Look at", "Your board"), *ann.dms()]
    assert not any(shown.alts or shown.message.attachments for shown in private)
    assert club.table().alts


async def test_the_setting_is_each_persons_own_and_reaches_dms_and_spectators(club):
    ann, bob = await in_winter(club, "ann", "bob")
    eve = club.person("eve")
    assert ann.dms()[0].alts
    for person in (ann, eve):
        await person.slash("me settings", text_only=True)
        boards = await person.press(club.table(), "Boards")
        assert not boards.alts
        assert "**bob**: Points: 0 · Money: $100k" in boards.text
    assert not ann.dms()[0].alts
    assert "★ · " in ann.dms()[0].text

    panel = await bob.slash("game play")
    assert "In the bag: 4" in "".join(panel.alts)
    assert "In the bag: 4" not in panel.text
    await ann.slash("me settings", text_only=False)
    assert (await ann.slash("game play")).alts


async def test_a_picture_that_cannot_be_drawn_is_described(club, monkeypatch):
    [ann] = await in_winter(club, "ann")
    monkeypatch.setattr(strips, "stack", lambda *_: 1 / 0)
    club.expected_errors = 1
    panel = await ann.slash("game play")
    assert "In the bag: 4" in panel.text
    assert not panel.alts
