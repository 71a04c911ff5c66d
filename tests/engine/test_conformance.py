"""What must hold for every game, at every player count and with every option."""

import json
import random
from collections import Counter
from itertools import pairwise

import pytest

from engine.game import GameOver, Refused
from engine.record import Record, make_record, verify
from tests.engine.playing import TABLES, play_out, playthrough, probe, spread, tables
from tests.example import ALL_GAMES, registered

every_table = pytest.mark.parametrize("table", TABLES, ids=str)
with_secrets = pytest.mark.parametrize("table", [t for t in TABLES if t.game.has_secrets], ids=str)
with_strategy = pytest.mark.parametrize("table", [t for t in TABLES if t.game.strategy], ids=str)

MOST_ROUTINE_MOVES = 500
MOST_GAMES_A_TABLE = 20


def seen_by(game, state, viewer):
    offers = None if viewer is None else game.offers(state, viewer)
    return game.view(state, viewer), offers, game.waiting(state), game.scores(state)


def through_json(codec, item, cards=None):
    return codec.load(json.loads(json.dumps(codec.dump(item))), cards)


@every_table
def test_play_ends_with_a_result_and_nothing_left_to_do(table):
    game, state = table.game, playthrough(table)[-1].state()
    result = game.result(state)
    assert list(result.scores) == game.scores(state)
    assert len(result.scores) == len(result.ranks) == table.players
    assert result.winners
    assert all(result.scores[seat] == max(result.scores) for seat in result.winners)
    assert not any(game.legal(state, seat) for seat in range(table.players))
    last = playthrough(table)[-1]
    with pytest.raises(Refused) as refused:
        game.apply(state, last.seat, last.action)
    assert refused.value.reason == GameOver()


@every_table
def test_until_the_end_everyone_waited_on_has_a_legal_move(table):
    game = table.game
    for moment in playthrough(table)[:-1]:
        state = moment.state()
        assert game.result(state) is None
        assert game.waiting(state)
        assert all(game.legal(state, seat) for seat in game.waiting(state))


@every_table
def test_the_wait_changes_when_the_game_ends(table):
    before, after = (table.game.wait_number(moment.state()) for moment in playthrough(table)[-2:])
    assert before != after


@every_table
def test_every_listed_move_applies(table):
    game = table.game
    for moment in spread(playthrough(table)):
        for seat in range(table.players):
            offered = [action for action, _ in game.offers(moment.state(), seat)]
            assert len(set(offered)) == len(offered), "an action is offered twice"
            for action in game.legal(moment.state(), seat):
                state = moment.state()
                game.apply(state, seat, action)
                assert game.waiting(state) or game.result(state)
                assert all(game.legal(state, other) for other in game.waiting(state))


@every_table
def test_an_unlisted_move_is_refused_and_changes_nothing(table):
    game, rng, moments = table.game, random.Random(1), playthrough(table)
    tried = 0
    for moment in spread(moments):
        state = moment.state()
        offers = [dict(game.offers(state, seat)) for seat in range(table.players)]
        strays = [action for offered in offers for action in offered]
        strays += [other.action for other in rng.sample(moments[1:], 8)]
        for seat, offered in enumerate(offers):
            for action in dict.fromkeys(strays):
                if action in offered and offered[action] is None:
                    continue
                with pytest.raises(Refused) as refused:
                    game.apply(state, seat, action)
                assert action not in offered or refused.value.reason == offered[action]
                tried += 1
        assert game.save(state) == moment.saved
    assert tried


@every_table
def test_saving_and_loading_at_every_decision_changes_nothing(table):
    game, (unsaved, _) = table.game, table.setup()
    for before, after in pairwise(playthrough(table)):
        loaded = before.state()
        assert loaded == unsaved
        assert game.offers(loaded, after.seat) == game.offers(unsaved, after.seat)
        happened = game.apply(loaded, after.seat, after.action)
        assert happened == game.perform(unsaved, after.seat, after.action)
        # The playthrough has gone on since, so this also shows that its events have not changed.
        assert happened == after.events
        assert game.save(loaded) == after.saved


@every_table
def test_looking_changes_nothing(table):
    for moment in spread(playthrough(table)):
        state = moment.state()
        for viewer in table.viewers:
            seen_by(table.game, state, viewer)
        assert table.game.save(state) == moment.saved


@every_table
def test_actions_events_and_refusals_survive_the_codec(table):
    game = table.game
    for moment in playthrough(table):
        if moment.action is not None:
            assert through_json(game.actions, moment.action) == moment.action
        for event in moment.events:
            assert through_json(game.events, event, game.cards) == event
    for moment in spread(playthrough(table)):
        for _, refusal in game.offers(moment.state(), moment.seat or 0):
            assert refusal is None or through_json(game.refusals, refusal) == refusal


@every_table
def test_only_a_game_with_secrets_has_secret_events(table):
    events = [event for moment in playthrough(table) for event in moment.events]
    assert any(not event.visible_to(None) for event in events) == table.game.has_secrets


@pytest.mark.parametrize("game", ALL_GAMES.values(), ids=ALL_GAMES)
def test_every_kind_of_action_occurs(game):
    missing = set(game.action_types)
    for number in range(MOST_GAMES_A_TABLE):
        for table in tables(game):
            missing -= {type(moment.action) for moment in playthrough(table, number)}
            if not missing:
                return
    pytest.fail(f"never played: {sorted(kind.kind for kind in missing)}")


@with_secrets
def test_tokens_and_cards_are_conserved(table):
    game, checks = table.game, probe(table.game)
    flows = getattr(checks, "flows", lambda _state, _events: {})
    state, _ = table.setup()
    expected = Counter(checks.ledger(state))
    assert expected.total()
    for moment in playthrough(table)[1:]:
        expected.update(flows(state, game.perform(state, moment.seat, moment.action)))
        counted = Counter(checks.ledger(state))
        assert counted == expected, moment.action
        assert min(counted.values()) >= 0


@every_table
@registered()
def test_a_record_replays_to_the_same_end(table):
    game, moments = table.game, playthrough(table)
    record = make_record(
        game,
        moments[-1].state(),
        cards=game.card_source,
        options=table.options.model_dump(),
        players=[f"Player {seat}" for seat in range(table.players)],
        seed=table.seed(),
        moves=[(moment.seat, moment.action) for moment in moments[1:]],
    )
    assert record.finished
    assert game.save(verify(Record.model_validate_json(record.model_dump_json()))) == (
        moments[-1].saved
    )


@with_strategy
def test_a_sample_gives_the_same_view_and_offers(table):
    game, checks = table.game, probe(table.game)
    for number, moment in enumerate(spread(playthrough(table))):
        state = moment.state()
        for viewer in table.viewers:
            sampled = game.strategy.sample(game.view(state, viewer), f"sample {number}")
            assert seen_by(game, sampled, viewer) == seen_by(game, state, viewer)
            assert all(game.legal(sampled, seat) for seat in game.waiting(sampled))
        if game.has_secrets:
            assert Counter(checks.ledger(sampled)) == Counter(checks.ledger(state))


@with_strategy
def test_a_sample_plays_to_the_end_and_leaves_the_original_alone(table):
    game, rng, moments = table.game, random.Random(2), playthrough(table)
    for moment in (moments[0], *rng.sample(moments, 2)):
        state = moment.state()
        sampled = game.strategy.sample(game.view(state, rng.choice(table.viewers)), "sample")
        for _ in play_out(game, sampled, table.players, rng):
            pass
        assert game.result(sampled)
        assert game.save(state) == moment.saved


@with_strategy
def test_a_sample_depends_on_its_seed_and_on_nothing_else(table):
    game, (state, _) = table.game, table.setup()
    view = game.view(state, None)
    first, again, *others = (game.strategy.sample(view, seed) for seed in "aabcd")
    assert game.save(first) == game.save(again)
    # Views, since saved states would differ by the seed alone.
    assert any(game.view(other, 0) != game.view(first, 0) for other in others) == game.has_secrets


@every_table
def test_redealing_what_a_viewer_cannot_see_changes_nothing_for_them(table):
    game, rng, redeal = table.game, random.Random(3), probe(table.game).redeal
    secrets_moved = False
    for moment in spread(playthrough(table), each=3):
        state = moment.state()
        for viewer in table.viewers:
            redealt = moment.state()
            redeal(redealt, viewer, rng)
            assert seen_by(game, redealt, viewer) == seen_by(game, state, viewer)
            assert game.wait_number(redealt) == game.wait_number(state)
            secrets_moved = secrets_moved or game.view(redealt, 0) != game.view(state, 0)
    assert secrets_moved == game.has_secrets


@every_table
def test_the_routine_makes_only_legal_moves_and_stops(table):
    game = table.game
    for moment in playthrough(table)[1:]:
        state, seat = moment.state(), moment.seat
        for _ in range(MOST_ROUTINE_MOVES):
            legal = game.legal(state, seat)
            action = game.routine(game.view(state, seat), legal) if legal else None
            if action is None:
                break
            assert action in legal
            game.perform(state, seat, action)
        else:
            pytest.fail("the routine does not stop")
