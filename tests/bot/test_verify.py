import json

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def record(tmp_path):
    options = ["--players", "random,random", "--games", "1", "--out", str(tmp_path)]
    assert CliRunner().invoke(app, ["simulate", "camping", *options]).exit_code == 0
    [path] = tmp_path.iterdir()
    return path


def verify(path):
    return CliRunner().invoke(app, ["verify", str(path)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_true_record_holds_however_an_editor_saved_it(record, encoding):
    data = json.loads(record.read_bytes())
    record.write_text(json.dumps(data, indent=2, sort_keys=True), encoding, newline="\r\n")
    result = verify(record)
    assert result.exit_code == 0
    assert str(data["scores"]) in result.stdout


@pytest.mark.parametrize(
    ("alter", "says"),
    [
        (lambda data: json.dumps(data | {"scores": [999, 0]}), "does not hold"),
        (lambda data: json.dumps(data | {"moves": data["moves"][:-1]}), "does not hold"),
        (lambda data: json.dumps(data | {"format": 2}), "format"),
        (lambda data: json.dumps(data)[:-9], "not JSON"),
        (lambda data: "[]", "not a Camphost record"),
    ],
)
def test_anything_else_exits_with_a_reason(record, alter, says):
    record.write_text(alter(json.loads(record.read_bytes())))
    result = verify(record)
    assert result.exit_code == 1
    assert says in result.stderr


@pytest.mark.parametrize("command", [["verify"], ["replay", "--out", "pages"]], ids=str)
def test_an_illegal_move_is_explained_in_words_and_nothing_is_written(record, command, monkeypatch):
    monkeypatch.chdir(record.parent)
    data = json.loads(record.read_bytes())
    data["moves"][0]["action"] = {"kind": "draw"}
    record.write_text(json.dumps(data))
    result = CliRunner().invoke(app, [*command, str(record)])
    assert result.exit_code == 1
    assert "Move 1 " in result.stderr
    assert "You cannot do that now" in result.stderr
    assert list(record.parent.iterdir()) == [record]
