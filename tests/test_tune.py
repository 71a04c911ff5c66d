"""The script that fits the computer players' weights."""

import shutil
import tomllib

import pytest

from engine.camping.policies import weights as camping
from engine.games import GAMES
from engine.parks.policies import weights as parks
from engine.simulate import Match
from scripts import tune


@pytest.fixture(autouse=True)
def _small_generations(monkeypatch):
    monkeypatch.setattr(tune, "PAIRS", 4)


def test_it_corrects_a_weight_that_is_plainly_wrong():
    """A player who counts no cost for walking past sites gives its turns away."""
    game = GAMES["parks"]
    hasty = parks.Weights(**parks.NORMAL.model_dump() | {"passed": 0.5})
    match = Match(game, ["normal"] * 2, 1, game.options_type())
    assert tune.fit(match, tune.Space(hasty, ["passed"]), None, 48)["passed"] > 0.6


def test_it_fits_one_level_to_another_card_file_and_gives_the_same_weights_each_time(tmp_path):
    cards = tmp_path / "cards.toml"
    cards.write_text(GAMES["camping"].card_source.replace("money = 100", "money = 40"))

    def fitted(*options):
        file = shutil.copy(camping.FILE, tmp_path / "weights.toml")
        tune.main(["camping", "hard", "--games", "8", "--weights", str(file), *options])
        return tomllib.loads(file.read_text())

    before, after = tomllib.loads(camping.FILE.read_text()), fitted("--cards", str(cards))
    assert after["normal"] == before["normal"]
    assert after["hard"].keys() == before["hard"].keys()
    assert before != after == fitted("--cards", str(cards))
    assert after != fitted()
