"""The computer players make the plain choices that a person would, and finish any game."""

import pickle
import tomllib
from random import Random

import pytest

from engine.computer import computer
from engine.parks import actions as act
from engine.parks.cards import Ability, Cards
from engine.parks.state import Hand, Step
from tests.engine.parks.hike import (
    CARDS,
    END,
    FOREST,
    GAME,
    HEAD,
    LODGE,
    LOOKOUT,
    MOUNTAIN,
    RIVER,
    VISTA,
    WILDLIFE,
    A,
    Hike,
    S,
    gear,
    park,
    setup,
    year,
)
from tests.engine.playing import MOST_MOVES


def choice(hike, level="normal"):
    return computer(GAME, level, "seed")(hike.view, hike.legal())


def finish_turn(hike, level="normal"):
    while hike.seat == 0:
        hike.do(choice(hike, level))
    return hike


def last_season(hike):
    hike.state.seasons *= 4
    return hike


def play(levels, rules="basic", seed="seed", cards=CARDS):
    """As the host does: a new policy for each decision, and every move checked."""
    state, _ = setup(len(levels), rules, seed, cards)
    for number in range(MOST_MOVES):
        if not (waiting := GAME.waiting(state)):
            return state
        seat = waiting[0]
        policy = computer(GAME, levels[seat], f"{seed}/{number}")
        GAME.apply(state, seat, policy(GAME.view(state, seat), GAME.legal(state, seat)))
    raise AssertionError("play goes in circles")


def odd_cards(rng):
    """The fewest Parks, a thin supply, few Photos, and Gear that gives and saves anything."""
    data = tomllib.loads(GAME.card_source)
    data["parks"] = rng.sample(data["parks"], rng.choice((3, 8)))
    data["supply"] = {token: rng.choice((1, 3, 20)) for token in data["supply"]}
    data["photos"] = rng.choice((0, 2))
    for card in data["gear"] + data["canteens"]:
        if "tokens" in card:
            card["tokens"] = rng.choices(list(data["supply"]), k=rng.randint(1, 4))
    return Cards.model_validate(data)


@pytest.mark.parametrize("rules", ["basic", "published"])
@pytest.mark.parametrize("players", GAME.players)
def test_they_play_any_card_file_to_the_end(players, rules):
    rng = Random(f"{players}{rules}")
    levels = rng.choices(("easy", "normal"), k=players - 1)
    assert play(["normal", *levels], rules, cards=odd_cards(rng)).finals


def test_each_level_outscores_the_one_below():
    games = [play(("normal", "easy", "random"), seed=str(n)) for n in range(6)]
    normal, easy, random = map(sum, zip(*map(GAME.scores, games), strict=True))
    assert normal > easy > random


def test_normal_reaches_the_solo_bands():
    scores = [GAME.scores(play(["normal"], seed=str(n)))[0] for n in range(10)]
    assert sum(scores) / len(scores) >= 20


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_they_visit_the_best_park_they_can_pay_for(level):
    hike = Hike("FFMSSSS").go(END)
    assert choice(hike, level) == act.Visit(park("Zion"))


def test_normal_walks_past_nothing_that_it_needs():
    assert choice(Hike("F")) == act.Move(HEAD, FOREST)


def test_normal_fills_a_canteen_for_a_token_that_it_lacks():
    hike = Hike("F", canteens=["Forest"])
    hike.weather(MOUNTAIN, "W")
    assert finish_turn(hike.go(MOUNTAIN)).pack == "FFM"


def test_normal_pays_for_a_photo_with_what_no_park_needs():
    hike = Hike("SSSSWW")
    hike.show("Gateway Arch", "Saguaro", "Joshua Tree")
    finish_turn(hike.go(VISTA))
    assert (hike.me.photos, hike.pack) == (1, "SSSS")


def test_normal_trades_at_the_lodge_for_what_a_park_lacks():
    hike = Hike("FFSW")
    hike.show("Sequoia", "Denali", "Mount Rainier")
    assert finish_turn(hike.go(LODGE)).pack == "FFFF"


def test_normal_gives_its_spare_token_for_wildlife():
    hike = Hike("FFFS")
    hike.show("Sequoia", "Olympic", "Congaree")
    assert choice(hike.go(WILDLIFE)) == act.Swap(S, A)


def test_normal_buys_a_discount_early_but_takes_the_marker_at_the_end():
    journal = next(
        card.name for card in CARDS.gear if card.ability is Ability.PARK_DISCOUNT and card.cost == 3
    )
    early, late = Hike("SS"), last_season(Hike("SS"))
    late.put(0, RIVER, END)
    for hike in early, late:
        hike.stock(journal)
    assert choice(early.go(END)) == act.Buy(gear(journal))
    assert isinstance(choice(late.go(END)), act.Reserve)


def test_normal_takes_a_lesser_park_that_completes_its_year():
    hike = last_season(Hike("FFMSSSS"))
    hike.show("Arches (Winter)", "Zion", "Denali")
    hike.me.visited = tuple(
        map(park, ("Acadia", "Biscayne", "Congaree", "Olympic", "Mammoth Cave"))
    )
    hike.state.hands[0] = Hand(0, (), year("Year of Travel"))
    hike.put(0, RIVER, END)
    assert choice(hike.go(END)) == act.Visit(park("Arches (Winter)"))


def test_hard_takes_the_park_that_its_rival_is_about_to_visit():
    """Either Park scores 4, and the rival can pay only for Denali."""
    hike = last_season(Hike("FFFFMMMM"))
    hike.show("Sequoia", "Denali", None)
    hike.state.park_deck.cards.clear()
    hike.give("MMMM", seat=1)
    hike.put(0, LOOKOUT, END)
    hike.put(1, RIVER, END)
    hike.go(END)
    assert hike.step is Step.TRAIL_END
    view = pickle.loads(pickle.dumps(hike.view))
    assert computer(GAME, "hard", "seed")(view, hike.legal()) == act.Visit(park("Denali"))
    assert choice(hike) == act.Visit(park("Sequoia"))


def test_holdings_name_what_a_seat_ended_with():
    hike = Hike("FF", own=["Tent"], canteens=["Forest"]).go(END, act.Visit(park("Congaree")))
    hike.state.hands[0] = Hand(0, (), year("Year of Gear"))
    assert GAME.strategy.holdings(hike.state, 0) == [
        ("Park", "Congaree"),
        ("Gear", "Tent"),
        ("Canteen", "Forest Canteen"),
        ("Year", "Year of Gear"),
    ]
