import pytest

from bot.ui.ids import Id, Verb
from engine.games import GAMES
from render.games import PRESENTERS
from render.kit.words import bold
from tests.bot.playing import sensible, take_turn


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_the_normal_players_move_and_changes_nothing(club, game):
    ann, _ = await club.started("ann", "bob", game=game)
    panel = await ann.slash("game play")
    before = await club.hosted()
    hinted = await ann.press(panel, "Hint")

    label = PRESENTERS[game].label(before.view(0), sensible(before, 0), before.table.names)
    assert f"would choose {bold(label.text)}" in hinted.text
    assert hinted.moves() == panel.moves()
    assert (await club.hosted()).table == before.table

    await take_turn(ann)
    late = await ann.use(hinted, str(Id(Verb.HINT, 1)))
    assert "would choose" not in late.text
    assert "Hint" not in late.buttons


async def test_a_rated_game_has_no_hints(club):
    ann, _ = await club.started("ann", "bob")
    panel = await ann.slash("game play")
    async with club.changing() as hosted:
        hosted.table.rated = True
    assert "no hints" in (await ann.press(panel, "Hint")).text
    assert "Hint" not in (await ann.slash("game play")).buttons
