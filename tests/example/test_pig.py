import json
from types import SimpleNamespace

from typer.testing import CliRunner

from bot.cli import app
from engine.game import Options
from tests.example import PIG, registered
from tests.example.rules import Hold, Roll


def after(*dice):
    state, _ = PIG.setup(None, Options(), 2, "seed")
    rolls = iter(dice)
    state.chance = SimpleNamespace(below=lambda _stream, _limit: next(rolls) - 1)
    for _ in dice:
        PIG.apply(state, 0, Roll())
    return state


def test_holding_scores_the_turns_rolls_and_passes_the_die():
    PIG.apply(state := after(4, 6), 0, Hold())
    assert (PIG.scores(state), PIG.waiting(state)) == ([10, 0], [1])


def test_a_1_loses_the_turns_rolls():
    state = after(4, 6, 1)
    assert (PIG.scores(state), PIG.legal(state, 1)) == ([0, 0], [Roll()])


def test_holding_at_50_wins():
    PIG.apply(state := after(*[5] * 10), 0, Hold())
    assert PIG.result(state).winners == [0]


def test_it_can_be_simulated_and_its_record_verified(tmp_path):
    run = CliRunner().invoke
    with registered():
        ran = run(app, ["simulate", "pig", "--games", "3", "--out", str(tmp_path)])
        assert ran.exit_code == 0, ran.output
        path = min(tmp_path.iterdir())
        assert max(json.loads(path.read_text())["scores"]) >= 50
        assert run(app, ["verify", str(path)]).exit_code == 0
