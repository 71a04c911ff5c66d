from random import Random

import pytest

from engine.camping import actions as act
from engine.camping.state import Phase
from engine.chance import derive_seed
from engine.games import GAMES
from engine.record import make_record, replay
from engine.review import position, redealt, review
from tests.bench import review as bench
from tests.engine.playing import Table, playthrough, probe
from tests.example import PIG, registered

CAMPING, PARKS = GAMES["camping"], GAMES["parks"]
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    for game in GAMES.values():
        monkeypatch.setattr(game.strategy, "review_moves", 500)


def record_of(game, state, seed, moves, players=2):
    names = [f"Player {seat}" for seat in range(players)]
    terms = {"cards": game.card_source, "options": {}, "players": names, "seed": seed}
    return make_record(game, state, moves=moves, **terms)


def random_record(game, length=None):
    table = Table(game, 2, game.options_type())
    moments = playthrough(table)[:length]
    moves = [(moment.seat, moment.action) for moment in moments[1:]]
    return record_of(game, moments[-1].state(), table.seed(), moves)


def forgoes_two_stars_in_the_last_winter(view, legal, usual):
    return view.season == 6 and bench.builds_nothing_instead_of_two_stars(view, legal, usual)


def with_blunder(game, blunder):
    """A game of two in which seat 0 plays as `normal` but once, and the index of that move."""
    for number in range(20):
        record, chances = bench.play(game, 2, derive_seed(number), "normal", blunder)
        if chances:
            at, bad = chances[0]
            return bench.plant(game, record, "normal", at, bad), at
    pytest.fail("no deal gives the chance")


@pytest.mark.parametrize(
    ("game", "blunder", "least", "most"),
    [
        (CAMPING, forgoes_two_stars_in_the_last_winter, 2, 15),
        (PARKS, bench.forgoes_a_park_in_the_last_season, 2, 9),
    ],
    ids=GAMES,
)
def test_a_lone_blunder_is_found_with_its_cost(game, blunder, least, most):
    record, at = with_blunder(game, blunder)
    [mistake] = review(record, 0)
    assert (mistake.index, mistake.played) == (at, game.actions.load(record.moves[at].action))
    assert mistake.better in game.legal(position(record, at), 0)
    assert least <= mistake.cost <= most
    assert not mistake.within_noise
    assert review(record, 1) == []
    assert review(record, 0, set(range(len(record.moves))) - {at}) == []


@every_game
def test_random_play_gives_three_of_the_seats_moves_the_costliest_first_and_always_the_same(game):
    mistakes = review(record := random_record(game), 1)
    assert [record.moves[mistake.index].seat for mistake in mistakes] == [1, 1, 1]
    assert mistakes[0].cost >= mistakes[1].cost >= mistakes[2].cost > 0
    assert review(record, 1) == mistakes


@every_game
def test_what_the_player_could_not_know_changes_no_review(game, monkeypatch):
    record = random_record(game, 60)
    expected = review(record, 0)

    def with_other_secrets(record):
        for state, events in replay(record):
            other = game.load(game.save(state), game.cards)
            probe(game).redeal(other, 0, Random(1))
            yield other, events

    monkeypatch.setattr("engine.review.replay", with_other_secrets)
    assert review(record, 0) == expected != []


def test_a_move_that_was_taken_back_is_no_mistake():
    state, _ = CAMPING.setup(CAMPING.cards, CAMPING.options_type(), 2, "seed")
    moves = []

    def play(action):
        CAMPING.apply(state, 0, action)
        moves.append((0, action))

    while act.Done() not in (legal := CAMPING.forward_moves(state, 0)):
        play(max(legal, key=lambda action: isinstance(action, act.Work)))
    play(act.Done())
    done = len(moves) - 1
    assert review(record_of(CAMPING, state, "seed", moves), 0, [done])
    play(act.Pass())
    play(act.Back(Phase.UPKEEP))
    assert not review(record_of(CAMPING, state, "seed", moves), 0, [done, done + 1, done + 2])


@every_game
def test_a_position_tried_again_looks_the_same_and_hides_something_else(game):
    record = random_record(game)
    seat = record.moves[20].seat
    real, *again = position(record, 20), *(redealt(record, 20, seed) for seed in "abc")
    assert all(game.view(state, seat) == game.view(real, seat) for state in again)
    assert any(game.view(state, 1 - seat) != game.view(real, 1 - seat) for state in again)
    assert all(record.seed.encode() not in game.save(state) for state in again)


@registered()
def test_a_game_without_a_strategy_has_no_review():
    assert review(random_record(PIG), 0) == []
