"""The card file, and what its schema promises."""

import json
import random
import tomllib
from collections import Counter

import pytest

from engine.mistakes import BadCards, Mistake, WrongDeckSize
from engine.parks import actions as act
from engine.parks.cards import Cards, EventEffect, deck_of
from render.cardfiles.wording import describe
from tests.engine.parks.hike import (
    CARDS,
    END,
    GAME,
    WATERFALL,
    A,
    F,
    M,
    S,
    W,
    setup,
)
from tests.engine.parks.probe import ledger
from tests.engine.playing import play_out


def test_the_box_holds_its_cards_and_tokens():
    decks = (CARDS.parks, CARDS.gear, CARDS.canteens, CARDS.seasons, CARDS.years, CARDS.events)
    assert [len(deck_of(deck)) for deck in decks] == [48, 36, 15, 10, 12, 8]
    assert (CARDS.supply, CARDS.photos) == ({F: 15, M: 15, S: 30, W: 30, A: 12}, 28)


def test_the_parks_total_54_icons_of_each_kind_and_162_points():
    assert Counter(icon for p in CARDS.parks for icon in p.icons) == dict.fromkeys((F, M, S, W), 54)
    assert sum(p.points for p in CARDS.parks) == 162
    assert Counter(p.points for p in CARDS.parks) == {2: 11, 3: 12, 4: 21, 5: 4}
    assert all(p.points == p.forest + p.mountain + (p.sun + p.water) / 2 for p in CARDS.parks)
    assert len({p.icons for p in CARDS.parks}) == 48


def test_the_gear_has_its_printed_costs_and_counts():
    deck = [CARDS.gear[n] for n in deck_of(CARDS.gear)]
    assert Counter((card.name.split(" (")[0], card.cost) for card in deck) == {
        ("Trail Map", 1): 4,
        ("Binoculars", 1): 4,
        ("Flashlight", 1): 1,
        ("Compass", 2): 3,
        ("Sleeping Bag", 2): 2,
        ("Water Filter", 2): 2,
        ("Water Bottle", 2): 4,
        ("Wide Angle Lens", 2): 4,
        ("Park Pass", 2): 1,
        ("Journal", 3): 6,
        ("Sunscreen", 3): 2,
        ("Rain Gear", 3): 2,
        ("Tent", 3): 1,
    }


def test_none_of_our_events_helps_the_player():
    effects = {half.effect for card in CARDS.events for half in (card.sun, card.water)}
    assert not effects & {EventEffect.RELIGHT, EventEffect.RANGER_BACK}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Zion", forest = 1', '"Zion", forest = 4', "should add up to 1 to 8"),
        ('"Zion"', '"acadia"', '#48 "acadia", name: given twice'),
        ('"Tent", cost = 3', '"Tent", cost = 4', "from 1 to 3"),
        ('ability = "tent"', 'ability = "lens"', '"lens" takes exactly these fields: site'),
        (
            'ability = "tent"',
            'ability = "tent", site = "ocean"',
            'site: "tent" takes no further field',
        ),
        ('"lens", site = "ocean"', '"lens", site = "river"', "should be one of forest, mountain"),
        ('["water", "sun", "water"]', '["forest"]', "should be one of sun, water"),
        ("copies = 2", "copies = 21", "from 1 to 20"),
        ("wildlife = 12", "wildlife = 0", "from 1 to 99"),
    ],
)
def test_a_mistake_in_a_card_file_is_named(old, new, message):
    assert old in GAME.card_source
    with pytest.raises(BadCards) as caught:
        Cards.parse(GAME.card_source.replace(old, new))
    assert message in describe(caught.value.mistakes[0])


def test_too_few_years_to_deal_five_players_are_refused():
    data = tomllib.loads(GAME.card_source)
    with pytest.raises(BadCards) as caught:
        Cards.check(data | {"years": data["years"][:9]})
    assert caught.value.mistakes == (Mistake(WrongDeckSize(10, 100), ("years",)),)


def odd_cards(rng):
    """A file at the schema's edges: tiny decks, a starved or lavish supply, runs of one effect."""
    data = tomllib.loads(GAME.card_source)
    data["photos"] = rng.choice([0, 1, 99])
    data["supply"] = {token: rng.choice([1, 2, 99]) for token in data["supply"]}
    for deck, least in {"parks": 3, "seasons": 4, "events": 1}.items():
        data[deck] = rng.sample(data[deck], least + rng.choice([0, 0, 5]))
    data["gear"] = [
        card | {"cost": rng.randint(1, 3), "copies": rng.choice([1, 1, 20])}
        for card in rng.sample(data["gear"], rng.choice([3, 5]))
    ]
    data["canteens"] = [
        card | {"copies": rng.choice([5, 20])}
        for card in rng.sample(data["canteens"], rng.choice([1, 5]))
    ]
    for card in data["gear"] + data["canteens"]:
        if "tokens" in card:
            card["tokens"] = rng.choices(list(data["supply"]), k=rng.randint(1, 4))
    return Cards.model_validate(data)


@pytest.mark.parametrize("players", range(1, 6))
def test_any_file_that_passes_plays_to_the_end_and_loses_nothing(players):
    rng = random.Random(players)
    for number in range(12):
        state, _ = setup(players, rng.choice(["basic", "published"]), str(number), odd_cards(rng))
        before = ledger(state)
        for _ in play_out(GAME, state, players, rng):
            pass
        assert GAME.result(state)
        assert ledger(state) == before


def test_actions_fit_a_slash_command_and_a_button():
    assert len(GAME.action_types) <= 25
    longest = [
        act.Move(WATERFALL, END),
        act.Swap(M, A),
        act.Trade((M, M)),
        act.Receive((M, M)),
        act.PayFor(act.Item.RIVER, WATERFALL),
        act.Pay((8, 0, 0, 0, 0)),
    ]
    assert all(len(json.dumps(GAME.actions.dump(action))) < 60 for action in longest)
