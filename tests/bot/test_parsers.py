"""Whatever is given to one of our parsers, it is read rightly or refused in words."""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from engine import owncards
from engine.games import GAMES
from engine.mistakes import BadCards
from engine.record import BadRecord, Record, make_record, verify
from render.cardfiles.wording import describe
from render.screens.ids import Id, Verb, decode, encode

SEED = "5" * 64
LETTERS = '[]{}":,\\ aé01🏕\0'

seeded = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
games = st.sampled_from(list(GAMES))
numbers = st.integers(0, 10**15 - 1)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(LETTERS, max_size=8)
data = (
    scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(LETTERS, max_size=4), scalars)
)


@cache
def short_record(key):
    game, rng, moves = GAMES[key], Random(1), []
    state, _ = game.setup(game.cards, game.options_type(), 2, SEED)
    for _ in range(12):
        seat = game.waiting(state)[0]
        moves.append((seat, rng.choice(game.legal(state, seat))))
        game.apply(state, *moves[-1])
    names = ["ann", "bob"]
    record = make_record(
        game, state, cards=game.card_source, options={}, players=names, seed=SEED, moves=moves
    )
    return record.model_dump_json()


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


@seeded
@given(st.builds(Id, st.sampled_from(Verb), numbers, numbers, st.text(LETTERS)))
def test_an_id_reads_back_as_it_was_written(target):
    assert Id.parse(str(target)) == target


@seeded
@given(st.lists(st.sampled_from([*Verb, *":::::", "1", "0", "-1", "٣", "\n", "9" * 20])))
def test_any_text_is_no_id_or_one_that_the_database_can_look_up(parts):
    if target := Id.parse("".join(parts)):
        assert 0 <= min(target.subject, target.number) <= max(target.subject, target.number) < 2**63


@st.composite
def codes(draw):
    key = draw(games)
    kind = draw(st.sampled_from([kind.kind for kind in GAMES[key].action_types]) | data)
    values = draw(st.lists(st.sampled_from([0, 1, "tent", "sun"]) | data, max_size=3))
    return key, draw(st.just(json.dumps([kind, *values])) | st.text(LETTERS))


@settings(seeded, max_examples=200)
@given(codes())
@example(("camping", "[" * 5000))
def test_any_code_is_no_action_or_one_that_reads_back(case):
    game = GAMES[case[0]]
    if (action := decode(game, case[1])) is not None:
        assert decode(game, encode(game, action)) == action


@seeded
@given(games, st.integers(0), data)
def test_a_record_with_any_value_changed_is_refused_or_replays_the_same(key, where, value):
    record = json.loads(short_record(key))
    holder, name = (found := list(places(record)))[where % len(found)]
    holder[name] = value
    with suppress(ValidationError, BadRecord):
        state = verify(parsed := Record.model_validate(record))
        assert GAMES[key].scores(state) == parsed.scores
        assert parsed.seed == SEED


TOML_VALUES = ["0", "-1", "7", "999999999999", "1.5", "nan", "true", '""', '"tent"', "[]", "{}"]
TOML_VALUES += ["[[1]]", '["sun"]', "{ a = 1 }", "2027-01-01", '"\\u0000"', "", "[" * 2000]


@settings(seeded, max_examples=80)
@given(games, st.integers(0, 10**4), st.sampled_from(TOML_VALUES))
def test_a_card_file_with_any_value_changed_is_refused_in_words_or_deals(key, where, value):
    game, source = GAMES[key], GAMES[key].card_source
    spots = list(re.finditer(r'(?<= = )("[^"]*"|\w+|\[[^\[\]]*\]|\{[^{}]*\})', source))
    spot = spots[where % len(spots)]
    try:
        own = owncards.check((source[: spot.start()] + value + source[spot.end() :]).encode())
    except BadCards as refusal:
        assert all(map(describe, refusal.mistakes))  # noqa: PT017
    else:
        cards = game.cards_type.parse(own.source)
        state, _ = game.setup(cards, game.options_type(), game.players[-1], SEED)
        assert game.legal(state, game.waiting(state)[0])


@seeded
@given(st.binary() | st.text("[]{}=\"'.,#\n game1").map(str.encode))
def test_any_other_bytes_are_refused_as_a_card_file(saved):
    with pytest.raises(BadCards):
        owncards.check(saved)
