"""Year cards, the final score and ties."""

import pytest

from engine.parks import actions as act
from engine.parks import scoring
from engine.parks.cards import tally
from engine.parks.state import Hand
from tests.engine.parks.hike import END, GAME, RIVER, A, Hike, gear, park, year


def points(name, parks=(), photos=0, own=()):
    hike = Hike(own=own)
    hike.me.visited, hike.me.photos = tuple(map(park, parks)), photos
    return scoring.year_progress(hike.view, hike.me, year(f"Year of {name}")).points


@pytest.mark.parametrize(
    ("name", "counted", "other", "two", "three"),
    [
        ("Leaves", "Sequoia", "Denali", 6, 8),
        ("Heights", "Denali", "Sequoia", 6, 8),
        ("Light", "Gateway Arch", "Dry Tortugas", 5, 7),
        ("Tides", "Dry Tortugas", "Gateway Arch", 5, 7),
        ("Travel", "Congaree", "Sequoia", 6, 8),
        ("Travel", "Olympic", "Yellowstone", 6, 8),
        ("Ascent", "Sequoia", "Olympic", 3, 5),
        ("Ascent", "Yellowstone", "Congaree", 3, 5),
    ],
)
def test_years_that_count_parks_score_only_the_better_tier(name, counted, other, two, three):
    scored = [points(name, [counted] * n + [other] * 9) for n in (two - 1, two, three - 1, three)]
    assert scored == [0, 2, 2, 3]


@pytest.mark.parametrize(
    ("name", "one_icon"),
    [("Woods", "Saguaro"), ("Peaks", "Arches"), ("Sun", "Everglades"), ("Surf", "Big Bend")],
)
def test_years_that_count_icons_need_photos_too(name, one_icon):
    cases = [(5, 5), (6, 2), (6, 3), (9, 5), (10, 4), (10, 5)]
    assert [points(name, [one_icon] * n, photos) for n, photos in cases] == [0, 0, 2, 2, 2, 3]


def test_the_year_of_plenty_counts_icons_of_any_one_kind():
    assert points("Plenty", ["Sequoia", "Sequoia", "Olympic", "Denali", "Denali"]) == 0
    assert points("Plenty", ["Denali"] * 3) == 2
    assert points("Plenty", ["Dry Tortugas"] * 4 + ["Big Bend"]) == 2
    assert points("Plenty", ["Dry Tortugas"] * 4 + ["Biscayne"]) == 3


def test_the_year_of_gear_counts_printed_costs():
    owned = [["Tent"] * 2 + ["Flashlight"] * n for n in (0, 1, 3, 4)]
    assert [points("Gear", own=own) for own in owned] == [0, 2, 2, 3]


def test_years_count_printed_icons_not_payments_spare_tokens_or_reservations():
    hike = Hike("FFFAA")
    hike.me.reserved = (park("Sequoia"),)
    hike.go(END, act.PayFor(act.Item.PARK, park("Congaree")), act.Pay(tally((A, A))))
    progress = scoring.year_progress(hike.view, hike.me, year("Year of Woods"))
    assert (progress.count, progress.next_tier.count, progress.next_tier.photos) == (2, 6, 3)


def finish(first, second, rules="basic", gears=(0, 0), photos=0):
    """Ends the game with these Parks visited. Seat 0 takes the marker; both hold Ascent."""
    hike = Hike("FFF", rules=rules)
    state, ascent = hike.state, year("Year of Ascent")
    state.seasons, state.hands = (0, 1, 2, 3), [Hand(n, (ascent, n), ascent) for n in (0, 1)]
    for player, parks, count in zip(state.players, (first, second), gears, strict=True):
        player.visited, player.gear = tuple(map(park, parks)), (gear("Flashlight"),) * count
    hike.me.photos = photos
    hike.put(0, RIVER, END)
    hike.put(1, END, END)
    return GAME.result(hike.go(END, act.Reserve()).state)


def test_the_score_is_parks_photos_the_marker_and_the_year():
    result = finish(["Sequoia", "Denali", "Yellowstone"], ["Olympic"], photos=4)
    assert result.scores == (13 + 4 + 1 + 2, 3)


def test_the_running_score_leaves_out_the_secret_year():
    hike = Hike()
    hike.state.hands[0] = Hand(0, (year("Year of Ascent"), 0), year("Year of Ascent"))
    hike.me.visited = (park("Sequoia"),) * 5
    assert GAME.scores(hike.state) == [20, 1]


@pytest.mark.parametrize("rules", ["basic", "published"])
def test_a_tie_goes_to_the_most_parks(rules):
    assert finish(["Olympic"], ["Congaree", "Arches"], rules, gears=(3, 0)).ranks == (2, 1)


@pytest.mark.parametrize(
    ("rules", "gears", "ranks"),
    [("basic", (0, 1), (2, 1)), ("basic", (1, 1), (1, 1)), ("published", (0, 1), (1, 1))],
)
def test_then_to_the_most_gear_under_the_basic_rules_and_else_is_shared(rules, gears, ranks):
    assert finish(["Olympic"], ["Sequoia"], rules, gears).ranks == ranks


def test_the_solo_bands_start_at_20_25_and_30():
    assert [scoring.rating(n) for n in (19, 20, 24, 25, 29, 30)] == [1, 2, 2, 3, 3, 4]
