from bot.core.matching import best_match
from bot.store.searches import Search
from bot.store.times import DAY, HOUR

NOW = 10 * DAY


def search(user, waited=0, players=None, pace=None, rated=None):
    return Search(user, 1, 1, "1", "parks", players, pace, rated, None, NOW - waited, 2 * NOW, None)


def matched(*searches, ratings=None):
    match = best_match(searches, [], {"parks": ratings or {}}, "daily", NOW)
    return match and [each.user_id for each in match.searches]


def test_the_longest_wait_goes_before_the_nearest_rating():
    ratings = {1: 1500, 2: 900, 3: 1490}
    first = search(1, 3 * HOUR, players=2)
    assert matched(first, search(2, 2 * HOUR), search(3, HOUR), ratings=ratings) == [1, 2]
    assert matched(first, search(2, 2000), search(3, 1000), ratings=ratings) == [1, 3]


def test_any_size_is_as_many_as_there_are_up_to_four():
    assert matched(search(1)) is None
    assert matched(*map(search, range(3))) == [0, 1, 2]
    assert matched(*map(search, range(6))) == [0, 1, 2, 3]
    assert matched(search(0, players=5), *map(search, range(1, 6))) == [0, 1, 2, 3, 4]


def test_a_search_for_anything_does_not_join_two_that_disagree():
    assert matched(search(1, players=3), search(2, pace="live"), search(3, pace="daily")) is None
    assert matched(search(1, players=3), search(2, rated=True), search(3, rated=False)) is None


def test_computers_fill_a_table_of_the_usual_size_unless_another_was_asked_for():
    for asked, seats in ((None, 4), (2, 2), (5, 5)):
        alone = search(1, players=asked)
        alone.computers = True
        assert best_match([alone], [], {}, "daily", NOW).players == seats
