"""What every game's orders must do, when they are amended at random during random play."""

import random

import pytest

from tests.engine.playing import TABLES, playthrough, probe, random_move, spread

MOST_IN_A_ROW = 2000  # a solo game's every summer takes far fewer

WITH_ORDERS = [table for table in TABLES if table.game.orders_type and table.players in (1, 3)]
every_table = pytest.mark.parametrize("table", WITH_ORDERS, ids=str)


def amended(orders, view, rng, times):
    for _ in range(times):
        if edits := orders.edits(view):
            orders = edits[rng.choice(list(edits))]
    return orders


def obey(game, state, seat, orders):
    """As the host does. Gives what is left of the orders, the moves made, and the notices."""
    moves, dropped = [], []
    while seat in game.waiting(state):
        legal = game.legal(state, seat)
        followed = orders.follow(game.view(state, seat), legal)
        orders, action = followed.orders, followed.action
        dropped += followed.dropped
        if action is None:
            break
        assert action in game.without_take_backs(legal)
        moves.append(action)
        while action:
            game.apply(state, seat, action)
            action = game.routine(game.view(state, seat), game.legal(state, seat))
        assert len(moves) < MOST_IN_A_ROW
    return orders, moves, dropped


def ordered_play(table, cards=None):
    """Yields the state, a seat, its orders, and the moves and notices that they just gave."""
    game, rng = table.game, random.Random(table.seed())
    state, _ = game.setup(cards or game.cards, table.options, table.players, table.seed())
    orders, wait = [game.orders_type()] * table.players, None
    while game.waiting(state):
        if wait != (wait := game.wait_number(state)):
            for seat in range(table.players):
                orders[seat] = amended(orders[seat], game.view(state, seat), rng, rng.randrange(12))
                yield state, seat, orders[seat], [], []
        seat = rng.choice(game.waiting(state))
        orders[seat], moves, dropped = obey(game, state, seat, orders[seat])
        if moves or dropped:
            yield state, seat, orders[seat], moves, dropped
        else:
            game.apply(state, *random_move(game, state, table.players, rng))


@every_table
def test_orders_make_legal_moves_come_to_an_end_and_survive_saving(table):
    game, made = table.game, 0
    for state, seat, orders, moves, dropped in ordered_play(table):
        made += len(moves)
        assert [game.refusals.load(game.refusals.dump(why)) for why in dropped] == dropped
        assert game.orders_type.model_validate_json(orders.model_dump_json()) == orders
        if (moves or dropped) and seat in game.waiting(state):
            again = orders.follow(game.view(state, seat), game.legal(state, seat))
            assert (again.action, list(again.dropped), again.orders) == (None, [], orders)
    assert made


@every_table
def test_no_orders_make_no_move(table):
    game, none = table.game, table.game.orders_type()
    for moment in spread(playthrough(table)):
        state = moment.state()
        for seat in game.waiting(state):
            followed = none.follow(game.view(state, seat), game.legal(state, seat))
            assert (followed.action, list(followed.dropped), followed.orders) == (None, [], none)


@every_table
def test_hidden_cards_change_no_order(table):
    game, rng = table.game, random.Random(1)
    for moment in spread(playthrough(table), each=1)[:-1]:
        state, other = moment.state(), moment.state()
        seat = game.waiting(state)[0]
        probe(game).redeal(other, seat, rng)
        views = [game.view(each, seat) for each in (state, other)]
        orders = amended(game.orders_type(), views[0], rng, 6)
        assert orders.edits(views[0]) == orders.edits(views[1])
        assert orders.follow(views[0], game.legal(state, seat)) == orders.follow(
            views[1], game.legal(other, seat)
        )


@every_table
def test_a_made_up_code_and_a_finished_game_take_no_edit(table):
    game, moments = table.game, playthrough(table)
    none = game.orders_type()
    assert none.amended(game.view(moments[0].state(), 0), "1/no/such code") is None
    assert not none.edits(game.view(moments[-1].state(), 0))
