import pickle
import random
from types import SimpleNamespace

import pytest

from engine.computer import LEVELS, computer, plan_turn
from engine.game import Result
from engine.games import GAMES
from engine.search import search
from engine.stats import Results
from engine.strategy import Dilemma
from tests.engine.playing import MOST_MOVES, Table, playthrough, probe, spread
from tests.example import ALL_GAMES, registered

every_game = pytest.mark.parametrize("game", ALL_GAMES.values(), ids=ALL_GAMES)
with_strategy = pytest.mark.parametrize(
    "game", [game for game in ALL_GAMES.values() if game.strategy], ids=lambda game: game.key
)


def decisions(game, moments):
    for moment in moments:
        state = moment.state()
        for seat in game.waiting(state)[:1]:
            yield state, seat


def choice(game, level, state, seat):
    return computer(game, level, "its own seed")(game.view(state, seat), game.legal(state, seat))


def assert_blind(game, level, state, seat):
    before, chosen = game.save(state), choice(game, level, state, seat)
    assert chosen in game.legal(state, seat)
    probe(game).redeal(state, seat, random.Random(before))
    assert game.save(state) != before
    assert choice(game, level, state, seat) == chosen


@every_game
@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_redealing_hidden_cards_and_future_luck_changes_no_choice(game, level):
    moments = spread(playthrough(Table(game, 3, game.options_type())))
    for state, seat in decisions(game, moments):
        assert_blind(game, level, state, seat)


@with_strategy
def test_redealing_hidden_cards_and_future_luck_changes_no_choice_of_hard(game):
    everywhere = list(decisions(game, playthrough(Table(game, 3, game.options_type()))))
    searched = [
        (state, seat)
        for state, seat in everywhere
        if len(moves := game.without_take_backs(game.legal(state, seat))) > 1
        and game.strategy.dilemma(game.view(state, seat), moves)
    ]
    some = random.Random(0).sample(searched, min(4, len(searched))) or everywhere[::10]
    for state, seat in some:
        assert_blind(game, "hard", state, seat)


@every_game
@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("size", [0, -1], ids=["fewest", "most"])
def test_a_player_with_no_memory_and_one_seed_finishes_and_changes_nothing(game, level, size):
    state, _ = Table(game, game.players[size], game.options_type()).setup()
    for _ in range(MOST_MOVES):
        if not (waiting := game.waiting(state)):
            break
        seat, before = waiting[-1], game.save(state)
        # Random play needs new luck for each move, or it could go in circles.
        seed = "same" if game.strategy else before.decode()
        action = computer(game, level, seed)(game.view(state, seat), game.legal(state, seat))
        assert game.save(state) == before
        assert type(action) not in game.take_backs
        game.apply(state, seat, action)
    assert game.result(state)


@every_game
def test_any_level_can_take_over_a_seat_at_any_step(game):
    moments = spread(playthrough(Table(game, 2, game.options_type())), each=1)
    for number, (state, seat) in enumerate(decisions(game, moments)):
        assert choice(game, LEVELS[number % len(LEVELS)], state, seat) in game.legal(state, seat)


@every_game
def test_a_plan_survives_another_process_and_ends_with_the_turn(game):
    moments = spread(playthrough(Table(game, 3, game.options_type())))
    for state, seat in decisions(game, moments):
        with registered():
            plan = plan_turn(game.key, game.card_source, game.save(state), seat, "normal", "seed")
        wait = game.wait_number(state)
        for action, expected in pickle.loads(pickle.dumps(plan)):
            assert game.wait_number(state) == wait
            assert game.apply(state, seat, action) == expected
        assert game.wait_number(state) != wait or seat not in game.waiting(state)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="expert"):
        computer(GAMES["camping"], "expert", "seed")


def lottery(tried):
    """A game of one move, worth its own number plus a far larger share of the world's luck."""
    strategy = SimpleNamespace(
        expert=None,
        sample=lambda _view, world: {"luck": random.Random(world).uniform(0, 1000)},
        playout_seat=lambda _state, _root: None,
        evaluate=lambda state, _seat: state["luck"] + state["move"],
    )
    return SimpleNamespace(
        strategy=strategy,
        perform=lambda state, _seat, action: (state.update(move=action), tried.append(action)),
    )


@pytest.mark.parametrize("playouts", [5, 12, 60])
def test_the_search_sees_a_small_edge_through_much_luck_within_its_budget(playouts):
    tried = []
    assert search(lottery(tried), None, Dilemma(0, [2, 1, 5, 4, 3], playouts), "seed") == 5
    assert len(tried) <= playouts


def test_the_search_spends_most_on_the_closest_candidates():
    tried = []
    search(lottery(tried), None, Dilemma(0, [1, 2, 3, 4], 48), "seed")
    assert tried.count(3) == tried.count(4) > tried.count(1)


def test_a_shared_win_is_split():
    results = Results()
    results.add(Result.ranked([(10,), (10,), (3,)]), 0)
    results.add(Result.ranked([(1,), (10,), (3,)]), 0)
    assert results.win_share == 0.25


def test_the_interval_is_wilsons():
    assert Results([0] * 10, wins=8).interval == pytest.approx((0.490, 0.943), abs=0.001)
