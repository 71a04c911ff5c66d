from collections import Counter

import pytest

from engine.camping import actions as act
from engine.camping.campground import capacity
from engine.camping.cards import TENT
from engine.camping.state import Phase, Step
from tests.engine.camping.tabletop import CARDS, GAME, SAMPLE_SEASON, Tabletop, card_set, dealt


def test_one_to_six_can_play():
    assert list(GAME.players) == [1, 2, 3, 4, 5, 6]


def test_every_player_starts_with_what_the_setup_lists():
    for player in dealt(6).players:
        camp = player.camp
        assert (camp.money, len(player.hand), camp.loose, camp.score) == (100, 3, 1, 0)
        assert capacity(CARDS, camp) == 3
        assert camp.trackers == [0] * 6
        assert camp.tiles == []
        assert Counter(camp.bag) == Counter(
            tent=4, camper=4, premium=1, cabin=1, maintenance=2, project=2, amenity=1
        )


def test_the_game_opens_by_keeping_one_of_two_bonus_cards():
    state = dealt()
    first, second = state.players[0].offered
    assert GAME.legal(state, 0) == [act.KeepBonus(first), act.KeepBonus(second)]
    GAME.apply(state, 0, act.KeepBonus(second))
    assert state.players[0].bonuses == [second]
    assert state.bonus_deck.discards == [first]
    assert state.players[0].step is Step.UPKEEP


def test_the_card_file_can_give_starting_tiles_which_wait_a_season_to_be_improved():
    t = Tabletop(cards=card_set(start=CARDS.start.model_dump() | {"tiles": ["tent"]}))
    assert [tile.kind for tile in t.camp.tiles] == [TENT]
    assert not t.legal(act.Improve)
    t.end_season()
    assert t.legal(act.Improve)


def test_the_game_lasts_six_seasons_with_a_different_new_season_card_in_each(t):
    for season in range(1, 7):
        assert (t.state.season, GAME.result(t.state)) == (season, None)
        t.end_winter()
        assert len(set(t.state.new_seasons)) == season
        t.end_season()
    assert GAME.result(t.state)


@pytest.mark.parametrize("players", [1, 3])
def test_the_new_season_card_adds_its_tokens_to_every_bag(players):
    t = Tabletop(players, card_set(new_seasons=[{"name": "Sample", "adds": SAMPLE_SEASON}] * 6))
    t.end_winter()
    assert GAME.view(t.state, None).phase is Phase.MAINTENANCE
    for camp in t.camps:
        assert Counter(camp.bag) == Counter(
            tent=6, camper=6, premium=1, cabin=1, maintenance=3, project=3, amenity=1, animal=2
        )
