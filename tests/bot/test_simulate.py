import json
from statistics import median

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.games import GAMES
from engine.record import Record, verify


def simulate(*arguments):
    return CliRunner().invoke(app, ["simulate", *map(str, arguments)], env={"COLUMNS": "200"})


def summary(*arguments):
    result = simulate(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def records(folder):
    return [Record.model_validate_json(path.read_bytes()) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("game", GAMES)
def test_the_summary_agrees_with_the_records_and_seats_rotate(game, tmp_path):
    told = summary(game, "--players", "random,easy", "--games", 4, "--out", tmp_path / "new")
    played = records(tmp_path / "new")
    assert [record.players[0] for record in played] == ["random", "easy", "random", "easy"]
    assert (told["games"], told["moves"]) == (4, sum(len(record.moves) for record in played))
    assert told["seconds"] > 0
    assert [player["level"] for player in told["players"]] == ["random", "easy"]
    for player in told["players"]:
        seats = [(record, record.players.index(player["level"])) for record in played]
        winners = [(GAMES[game].result(verify(record)).winners, seat) for record, seat in seats]
        assert player["median_score"] == median(record.scores[seat] for record, seat in seats)
        assert player["win_share"] == sum((seat in won) / len(won) for won, seat in winners) / 4


def test_the_seed_decides_the_games():
    def scores(seed):
        told = summary("camping", "--players", "easy,random", "--games", 2, "--seed", seed)
        return [player["scores"] for player in told["players"]]

    assert scores(1) == scores(1) != scores(2)


def test_case_and_spaces_mean_nothing():
    told = summary("Camping", "--players", " Easy, RANDOM ", "--games", 1)
    assert [player["level"] for player in told["players"]] == ["easy", "random"]


def test_an_option_reaches_the_games(tmp_path):
    options = ["--option", "rules=published", "--out", tmp_path]
    summary("parks", "--players", "random,random", "--games", 1, *options)
    assert records(tmp_path)[0].options["rules"] == "published"


def test_own_cards_are_played_and_their_names_stay_text(tmp_path):
    game, path = GAMES["camping"], tmp_path / "cards.toml"
    source = game.card_source
    for card in game.cards.bonuses:
        source = source.replace(card.name, f"[/red]{card.name}")
    path.write_text(source, "utf-8-sig", newline="\r\n")
    result = simulate("camping", "--players", "easy,random", "--games", 2, "--cards", path)
    assert result.exit_code == 0
    for shown in ("[/red]", "Bonus card", "95% interval", "Scores, ", "█"):
        assert shown in result.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "camping"),
        (["camping", "--players", "easy,expert"], "no level called 'expert'"),
        (["camping", "--players", "easy," * 7], "1 to 6 players, not 7"),
        (["camping", "--players", ""], "not 0"),
        (["camping", "--games", 0], "--games"),
        (["camping", "--option", "rules=published"], "options of camping: none"),
        (["parks", "--option", "rules=mine"], "published"),
        (["camping", "--cards", __file__], "TOML"),
        (["camping", "--players", "random", "--out", f"{__file__}/below"], "Cannot write"),
    ],
)
def test_bad_input_names_its_cause_and_prints_no_json(arguments, cause):
    result = simulate(*arguments, "--json")
    assert result.exit_code != 0
    assert cause in result.stderr
    assert not result.stdout
