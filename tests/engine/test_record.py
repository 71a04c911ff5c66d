"""`verify` accepts an honest record, and says what is wrong with an altered one."""

import pytest
from pydantic import ValidationError

from engine.camping.actions import CannotAfford
from engine.chance import seed_hash
from engine.game import GameOver, NoSuchChoice, NotNow
from engine.games import GAMES
from engine.record import BadRecord, Record, RefusedMove, make_record, verify
from tests.engine.playing import playthrough, tables

TABLE = tables(GAMES["camping"])[1]


def record_of(moments):
    return make_record(
        TABLE.game,
        moments[-1].state(),
        cards=TABLE.game.card_source,
        options={},
        players=["North", "South"],
        seed=TABLE.seed(),
        moves=[(moment.seat, moment.action) for moment in moments[1:]],
    ).model_dump()


@pytest.fixture
def record():
    return record_of(playthrough(TABLE))


def complaint(record):
    with pytest.raises(BadRecord) as bad:
        verify(Record.model_validate(record))
    return str(bad.value)


def reason(record):
    with pytest.raises(RefusedMove) as refused:
        verify(Record.model_validate(record))
    return type(refused.value.reason)


def test_a_game_that_was_ended_early_has_a_record_that_holds():
    moments = playthrough(TABLE)[:100]
    record = record_of(moments)
    assert not record["finished"]
    assert verify(Record.model_validate(record)) == moments[-1].state()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "chess"}, "There is no game called 'chess'."),
        ({"rules_version": 0}, "does not mean that it was altered"),
        ({"seed": "0" * 64}, "The seed does not match its hash."),
        ({"seed_hash": "0" * 64}, "The seed does not match its hash."),
        ({"seed": "other", "seed_hash": seed_hash("other")}, "is not legal"),
        ({"players": []}, "cannot be played by 0 players"),
        ({"players": ["Seat"] * 7}, "cannot be played by 7 players"),
        ({"players": ["North"]}, "is not legal"),
        ({"options": {"rules": "mine"}}, "cards or options are not valid"),
        ({"cards": "not [toml"}, "cards or options are not valid"),
        ({"cards": ""}, "cards or options are not valid"),
        ({"finished": False}, "The moves finish the game."),
        ({"moves": []}, "The moves do not finish the game."),
    ],
    ids=str,
)
def test_an_altered_heading_is_named(record, change, message):
    assert message in complaint(record | change)


def test_an_altered_score_is_shown_beside_the_real_one(record):
    real = record["scores"]
    record["scores"] = claimed = [real[0] + 1, real[1]]
    assert complaint(record) == f"The moves score {real}, but the record says {claimed}."


def test_altered_cards_change_the_game(record):
    assert "money = 100" in record["cards"]
    record["cards"] = record["cards"].replace("money = 100", "money = 0")
    assert reason(record) is CannotAfford


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 2}, "there is no seat 2"),
        ({"action": {"kind": "cheat"}}, "unknown kind 'cheat'"),
        ({"action": {}}, "unknown kind None"),
        ({"action": {"kind": "keep-bonus"}}, "card"),
        ({"action": {"kind": "draw", "token": "cabin"}}, "not written as Camphost writes it"),
    ],
    ids=str,
)
def test_an_altered_move_is_named_by_its_number(record, change, message):
    record["moves"][0] |= change
    assert complaint(record).startswith("Move 1 ")
    assert message in complaint(record).partition("is not legal")[2]


@pytest.mark.parametrize(
    ("action", "why"),
    [({"kind": "keep-bonus", "card": 999}, NoSuchChoice), ({"kind": "draw"}, NotNow)],
)
def test_a_move_against_the_rules_carries_their_reason(record, action, why):
    record["moves"][0]["action"] = action
    assert complaint(record).startswith("Move 1 ")
    assert reason(record) is why


def test_a_missing_last_move_leaves_the_game_unfinished(record):
    record["moves"].pop()
    assert complaint(record) == "The moves do not finish the game."


def test_a_move_after_the_end_is_refused(record):
    record["moves"].append(record["moves"][-1])
    assert complaint(record).startswith(f"Move {len(record['moves'])} ")
    assert reason(record) is GameOver


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"winner": 0}, {"moves": [{"seat": -1, "action": {}}]}], ids=str
)
def test_what_is_not_shaped_like_a_record_is_not_read(record, change):
    with pytest.raises(ValidationError):
        Record.model_validate(record | change)
