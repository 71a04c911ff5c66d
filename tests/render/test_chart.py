from random import Random

import pytest

from render.kit.chart import lead, lead_chart
from render.kit.palette import SEATS
from tests.render import pseudo
from tests.render.legibility import assert_legible, words

LONG = "W" * 32


def climbing(players, moments, most):
    luck, history = Random(players), [[0] * players]
    for _ in range(moments):
        history.append([score + luck.randrange(most) for score in history[-1]])
    return history


@pytest.mark.parametrize(
    "history",
    [climbing(1, 6, 60), climbing(2, 90, 2), climbing(6, 6, 400), climbing(5, 300, 2), [[0] * 6]],
    ids=["solo", "duel", "high scores", "long", "nobody scores"],
)
def test_the_chart_reads_on_a_phone(history):
    assert_legible(lead(history, [LONG] * len(history[0])), may_shorten=[LONG])


def test_the_leaders_line_is_on_top_and_the_key_is_in_finishing_order():
    chart = lead([[0, 0], [9, 1], [10, 30]], ["ann", "bob"])
    assert words(chart)[-2:] == ["bob", "ann"]

    def down(x):
        column = [chart.image.getpixel((x, y)) for y in range(150, 550)]
        return sorted(range(2), key=lambda seat: column.index(SEATS[seat].colour))

    assert (down(400), down(690)) == ([0, 1], [1, 0])


@pytest.mark.parametrize(
    ("history", "says"),
    [
        ([[0, 0], [2, 1], [2, 2], [3, 2]], "Only ann ever held it"),
        ([[0, 0], [2, 1], [2, 3], [4, 3]], "2 times: ann → b\\*b → ann."),
        ([[0, 0], [1, 1]], "nobody ever held alone"),
        ([[0], [0], [4], [9]], "0, 4, 9."),
    ],
)
def test_the_chart_is_told_in_words(history, says):
    assert says in lead_chart(history, ["ann", "b*b"][: len(history[0])]).description


@pytest.mark.parametrize("players", [1, 2, 6])
def test_the_chart_is_translated_and_fits_longer_words(players):
    names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"][:players]
    with pseudo.checking(names, may_shorten=()) as check:
        chart = lead_chart(climbing(players, 90, 3), names)
        check(chart.description)
        chart.draw()
