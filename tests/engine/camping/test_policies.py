"""How the computer plays Camping Season, and what its decks must keep to."""

from itertools import pairwise
from math import comb

import pytest

from engine.camping import actions as act
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import ANIMAL, CABIN, CAMPER, PREMIUM, TENT, Ability, Goal, Project
from engine.camping.policies import summer
from engine.camping.policies.odds import at_least
from engine.camping.state import Step, Tile
from engine.computer import LEVELS, computer, next_up
from engine.game import Options
from engine.simulate import Match, play
from tests.bench import plans
from tests.engine.camping.tabletop import (
    BONUS,
    CARD,
    CARDS,
    GAME,
    PLUMBING,
    RESTROOMS,
    ROADS,
    Tabletop,
    card_set,
    dealt,
)


def chosen(state, level="normal", seat=0):
    return computer(GAME, level, "seed")(GAME.view(state, seat), GAME.legal(state, seat))


def test_the_odds_are_those_of_drawing_without_putting_back():
    # Two draws from two Tents and two others: one pair in six is both Tents, and one is neither.
    assert at_least(2, matching=2, guests=4, draws=2) == pytest.approx(1 / 6)
    assert at_least(1, matching=2, guests=4, draws=2) == pytest.approx(5 / 6)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("guest", [TENT, CAMPER, PREMIUM, CABIN])
def test_they_buy_the_tile_that_their_guests_need(t, level, guest):
    t.fill_bag(**{guest: 12})
    t.hold("Room 1")
    while not t.camp.tiles:
        t.do(chosen(t.state, level))
    assert t.camp.tiles[0].kind is guest


def test_alone_normal_spends_its_first_winter_on_tiles():
    state = dealt(1, GAME.cards)
    while state.players[0].step is not Step.ROLL:
        GAME.apply(state, 0, chosen(state))
    assert len(state.players[0].camp.tiles) >= 2


def test_normal_reads_rents_from_the_card_file():
    def first_tile(**rents):
        t = Tabletop(cards=card_set(income=dict.fromkeys(CARDS.income, 5) | rents))
        t.fill_bag(premium=6, cabin=6)
        t.camp.money = 50
        tiles = [action for action in t.legal() if isinstance(action, act.Expand)]
        return computer(GAME, "normal", "")(GAME.view(t.state, 0), tiles)

    assert first_tile(premium=40) == act.Expand(PREMIUM)
    assert first_tile(cabin=40) == act.Expand(CABIN)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_they_fill_the_fullest_tile_of_a_guests_own_kind(t, level):
    t.start_drawing(PREMIUM, CAMPER, CAMPER).draw(CAMPER, to=1)
    t.draw(CAMPER)
    assert chosen(t.state, level) == act.Place(1)


def test_normal_keeps_a_site_for_the_guest_who_would_pay_for_it(t):
    t.start_drawing(PREMIUM).draw(PREMIUM, PREMIUM, to=0)
    t.draw(TENT)
    assert chosen(t.state) == act.Place(Spot.OVERFLOW)
    t.camp.bag[PREMIUM] = 0
    assert chosen(t.state) == act.Place(0)


@pytest.mark.parametrize(("season", "repairs"), [(1, False), (6, True)])
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_they_head_off_a_flip_once_money_has_stopped_growing(t, level, season, repairs):
    t.start_drawing(TENT)
    t.state.season, t.camp.trackers, t.camp.die, t.camp.money = season, [2, 1, 1, 1, 1, 1], 0, 5
    assert chosen(t.state, level) == (act.Repair(RESTROOMS, 1) if repairs else act.Draw())


@pytest.mark.parametrize(("space", "verdict"), [(0, Verdict.ACCEPT), (2, Verdict.IGNORE)])
def test_normal_saves_its_staff_for_a_roll_that_does_harm(t, space, verdict):
    t.camp.completed.append(Project.STAFF)
    t.end_winter()
    t.camp.trackers[RESTROOMS] = space
    t.roll(RESTROOMS)
    assert chosen(t.state) == act.Die(verdict)


def test_normal_builds_the_better_amenity(t):
    t.hold("Cash 10", "Cash 20")
    t.do(act.Done())
    assert chosen(t.state) == act.Build(CARD["Cash 20"])


def test_normal_drops_a_bonus_card_whose_goal_it_has_broken():
    state = dealt()
    me = state.players[0]
    me.offered, me.camp.extra_capacity = [BONUS[Goal.NO_EXTRA_CAPACITY], BONUS[Goal.FEW_TILES]], 1
    assert chosen(state) == act.KeepBonus(BONUS[Goal.FEW_TILES])


def test_hard_gives_up_early_points_for_fundraising_unless_it_plays_alone():
    def place_for_animal(level, players):
        t = Tabletop(players)
        t.start_drawing(TENT, CABIN, capacity=5)
        t.fill_bag(tent=9, camper=9, premium=9, animal=1)
        t.draw(ANIMAL)
        return chosen(t.state, level).where

    assert place_for_animal("hard", 2) is Spot.ASIDE
    assert place_for_animal("hard", 1) == place_for_animal("normal", 2) == 1


@pytest.mark.parametrize(
    ("season", "seated", "turned_away", "done", "seats"),
    [
        (1, 3, [CABIN], True, True),  # the Cabin had no site
        (1, 2, [TENT], True, False),
        (1, 1, [], True, False),  # under half of four
        (1, 0, [TENT], False, True),  # too soon to tell
        (4, 0, [TENT], True, True),
    ],
)
def test_normal_turns_a_tent_away_only_after_a_rival_held_back_in_an_early_summer(
    t, season, seated, turned_away, done, seats
):
    t.start_drawing(TENT, capacity=4).draw(TENT)
    t.state.season, rival = season, t.state.players[1]
    rival.camp.tiles, rival.camp.overflow = [Tile(TENT, guests=[TENT] * seated)], turned_away
    rival.step = Step.DONE if done else Step.DRAW
    assert chosen(t.state) == act.Place(0 if seats else Spot.OVERFLOW)
    assert summer.choose(GAME.view(t.state, 0), t.legal()) == act.Place(0)  # as orders do


def test_in_early_summers_people_move_first_and_hard_last(t):
    levels = {0: "hard", 1: "normal", 2: None, 3: None}
    assert next_up(GAME, GAME.wait_number(t.state), levels) == [0, 1, 2, 3]
    t.end_winter()
    assert next_up(GAME, GAME.wait_number(t.state), levels) == [2, 3]
    assert next_up(GAME, GAME.wait_number(t.state), {0: "hard", 1: "normal"}) == [1]
    t.state.season = 4
    assert next_up(GAME, GAME.wait_number(t.state), levels) == [0, 1, 2, 3]


def test_sitting_out_two_summers_earns_next_to_no_fundraising_from_normal():
    """Against one who played on, it would be some 8 and then 18 points behind, for $130k."""
    match = Match(GAME, ["sit-out", "normal"], 1, Options())
    games = [play(match, number, plans.seated) for number in range(6)]
    sheets = [s for g in games for s in g.state.players[g.seats[0]].camp.sheets[:2]]
    assert sum(sheet.fundraising for sheet in sheets) / len(games) < 30


def test_normal_keeps_its_cash_when_another_roll_is_remote(t):
    # $25k is half a point. Three draws in 91 bring a roll, and one roll in six costs 3.
    t.start_drawing(TENT, capacity=3)
    t.fill_bag(tent=90, maintenance=1)
    t.state.season, t.camp.trackers, t.camp.die, t.camp.money = 6, [0, 0, 0, 0, 1, 2], 0, 25
    assert chosen(t.state) == act.Draw()
    t.fill_bag(tent=3, maintenance=9)
    assert chosen(t.state) == act.Repair(PLUMBING, 1)


def test_normal_wins_back_the_tidy_bonus_by_the_cheapest_repair(t):
    t.start_drawing(TENT)
    t.state.season, t.camp.trackers, t.camp.die, t.camp.money = 6, [0, 0, 0, 1, 2, 1], 0, 50
    t.fill_bag(tent=9)
    assert chosen(t.state) == act.Repair(ROADS, 1)


def test_a_player_who_never_repairs_scores_less_than_normal():
    match = Match(GAME, ["never-repair", "normal"], 1, Options())
    games = [play(match, number, plans.seated) for number in range(16)]
    neglected, kept = (sum(g.result.scores[g.seats[n]] for g in games) for n in (0, 1))
    assert neglected < kept


def _free(prices):
    return {kind: [0] for kind in prices}


@pytest.mark.parametrize(
    "changes",
    [
        {
            "expansions": _free(CARDS.expansions),
            "improvements": _free(CARDS.improvements),
            "extra_capacity": [0],
            "projects": dict.fromkeys(Project, 1),
            "maintenance": [{"name": f"Track {n}", "prices": [0]} for n in range(6)],
        },
        {"start": CARDS.start.model_dump() | {"money": 0, "amenities": 0, "bag": {"animal": 1}}},
    ],
    ids=["everything free", "no money and no guests"],
)
def test_every_level_plays_an_odd_card_file_to_the_end(changes):
    state = dealt(3, card_set(**changes))
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        GAME.apply(state, seat, chosen(state, ["easy", "normal", "hard"][seat], seat))
    assert len(state.finals) == 3


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LEVELS)))
def test_each_level_outscores_the_one_below(lower, higher):
    match = Match(GAME, [lower, higher], 1, Options())
    games = [play(match, number) for number in range(8)]
    below, above = (sum(g.result.scores[g.seats[n]] for g in games) for n in (0, 1))
    assert below < above


def test_holdings_name_the_cards_projects_and_the_guests_that_paid_most(t):
    t.own("Pool")
    t.complete(Project.WIFI)
    t.me.bonuses = [BONUS[Goal.PROJECTS]]
    t.start_drawing(TENT, CABIN).draw(TENT, TENT, to=0)
    t.draw(CABIN, to=1)
    assert t.me.step is Step.DRAW
    assert sorted(GAME.strategy.holdings(t.state, 0)) == [
        ("Amenity", "Pool"),
        ("Bonus card", "PROJECTS"),
        ("Plan", "cabin"),
        ("Project", "wifi"),
    ]


def test_nine_opening_hands_in_ten_can_build_in_season_1():
    deck = GAME.cards.amenities
    blocked = sum(card.season > 1 or card.needs is not None for card in deck)
    assert comb(blocked, 3) / comb(len(deck), 3) <= 0.1


def test_animals_come_in_pairs_as_on_the_rulebooks_icon():
    cards = (*GAME.cards.amenities, *GAME.cards.new_seasons)
    assert {card.adds.get(ANIMAL, 0) % 2 for card in cards} == {0}


def test_the_amenity_deck_has_every_ability_and_all_that_bonus_cards_count():
    deck = GAME.cards.amenities
    assert {card.season for card in deck} >= {1, 2, 3, 4, 5}
    assert {card.needs for card in deck} == {None, Project.PICNIC, Project.WATER, Project.STAFF}
    assert {(card.ability, card.amount) for card in deck} == {
        *((Ability.CAPACITY, amount) for amount in (1, 2)),
        *((Ability.CASH, amount) for amount in (10, 15, 20)),
        *((income, 5) for income in Ability if income.endswith("income")),
        (Ability.REMOVE, 2),
        (Ability.EXCHANGE, 1),
    }
