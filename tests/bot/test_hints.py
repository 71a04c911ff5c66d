import pytest

from engine.games import GAMES
from render.games import PRESENTERS
from render.kit.words import bold
from render.screens.ids import Id, Verb
from render.screens.names import seat_names
from tests.bot.playing import sensible, take_turn


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_the_normal_players_move_and_changes_nothing(community, game):
    ann, _ = await community.started("ann", "bob", game=game)
    panel = await ann.slash("game play")
    before = await community.load()
    hinted = await ann.press(panel, "Hint")

    label = PRESENTERS[game].label(before.view(0), sensible(before, 0), seat_names(before))
    assert f"would choose {bold(label.text)}" in hinted.text
    assert hinted.moves() == panel.moves()
    assert (await community.load()).stored == before.stored

    await take_turn(ann)
    late = await ann.use(hinted, str(Id(Verb.HINT, 1)))
    assert "would choose" not in late.text
    assert "Hint" not in late.buttons


async def test_a_rated_game_has_no_hints(community):
    ann, _ = await community.started("ann", "bob")
    panel = await ann.slash("game play")
    async with community.changing() as table:
        table.rated = True
    assert "no hints" in (await ann.press(panel, "Hint")).text
    assert "Hint" not in (await ann.slash("game play")).buttons
