from random import Random

import pytest

from render.games import PRESENTERS
from render.kit.words import keywords
from render.presenter import Label
from render.reading import Unreadable
from render.reading.choices import meant, suggested, suggestion
from tests.engine.playing import playthrough, spread, tables

TRAIL = {
    "wildlife": Label("Wildlife: swap 1 token", number=3),
    "valley": Label("Valley: 3 Sun", number=4),
    "waterfall": Label("Waterfall: 1 Mountain", number=5, aliases=["ocean to waterfall"]),
}
TILES = {"tent": Label("Tent tile · $10k"), "cabin": Label("Cabin tile · $30k")}
IMPROVEMENTS = {"up": Label("Tent to Camper · $5k"), "on": Label("Camper to Cabin · $9k")}
PARKS = {
    "arches": Label("Visit Arches (+2): pay 2 Sun", aliases=["Arches"]),
    "glacier": Label("Visit Glacier (+3): free", aliases=["Glacier"]),
    "bay": Label("Visit Glacier Bay (+4): free", aliases=["Glacier Bay"]),
}


def read(typed, labels, english=None):
    try:
        return meant(typed, labels, english)
    except Unreadable:
        return None


@pytest.mark.parametrize(
    ("labels", "typed", "action"),
    [
        (TRAIL, "3", "wildlife"),
        (TRAIL, "#4", "valley"),
        (TRAIL, "4. Valley", "valley"),
        (TRAIL, "valey", "valley"),
        (TRAIL, "1", None),
        (TRAIL, "3 valley", None),
        (TRAIL, "mountain", None),
        (TRAIL, "w", None),
        (TRAIL, "ocean waterfal", "waterfall"),
        (TRAIL, "ocean", None),
        (TILES, "tents", "tent"),
        (TILES, "a tent tile", "tent"),
        (TILES, "ＣＡＢ", "cabin"),
        (TILES, "10", None),
        (TILES, "tile", None),
        (TILES, "the", None),
        (TILES, "?", None),
        (IMPROVEMENTS, "tent to camper", "up"),
        (IMPROVEMENTS, "camper to tent", None),
        (PARKS, "Arches", "arches"),
        (PARKS, "glacier", "glacier"),
        (PARKS, "glac", None),
        (PARKS, "glacier bya", None),
    ],
)
def test_a_typed_choice_plays_what_it_names_or_nothing(labels, typed, action):
    assert read(typed, labels) == action


def test_an_unclear_choice_lists_what_it_could_mean():
    with pytest.raises(Unreadable, match=r"several things: Tent tile.*; Cabin tile"):
        meant("tile", TILES)


def test_a_choice_is_read_in_the_readers_language_and_in_english():
    german = {"tent": Label("Zeltplatz · 10k"), "cabin": Label("Hütte · 30k")}
    assert read("hutte", german, TILES) == read("cabin", german, TILES) == "cabin"
    assert suggested("ten", german, TILES) == ["tent"]


def test_autocomplete_lists_the_named_choice_before_those_that_mention_it():
    assert suggested("3", TRAIL) == ["wildlife", "valley"]
    assert suggested("", TRAIL) == list(TRAIL)


def choices_in(table):
    """The labels that each command offers, at moments throughout a seeded game."""
    game, shown = table.game, PRESENTERS[table.game.key]
    names = [f"Player{'abcdef'[seat]}" for seat in range(table.players)]
    for moment in spread(playthrough(table), each=1):
        state = moment.state()
        for seat in game.waiting(state)[:2]:
            view, by_kind = game.view(state, seat), {}
            for action, _ in game.offers(state, seat):
                by_kind.setdefault(type(action), {})[action] = shown.label(view, action, names)
            yield from by_kind.values()


def stems(text):
    return {word[:4] for word in keywords(text) if len(word) > 3}


LARGEST = [tables(shown.game)[-1] for shown in PRESENTERS.values()]


@pytest.mark.parametrize("table", LARGEST, ids=str)
def test_every_label_name_and_number_plays_its_own_move_or_none(table):
    seen = list({repr(labels): labels for labels in choices_in(table)}.values())
    by_kind = {}
    for labels in seen:
        for action, label in labels.items():
            by_kind.setdefault(type(action), set()).update(label.aliases)
    luck = Random(0)
    for labels in seen:
        for action, label in labels.items():
            assert read(label.text, labels) == read(suggestion(label), labels) == action
            for name in (label.text.lower(), *label.aliases):
                assert read(name, labels) in (action, None), name
        for number in range(13):
            if action := read(str(number), labels):
                assert labels[action].number == number
        # A name from another moment plays only a move that shows it, or is called by it.
        others = sorted(by_kind[type(next(iter(labels)))])
        for name in luck.sample(others, min(8, len(others))):
            if action := read(name, labels):
                label = labels[action]
                assert stems(name) <= stems(label.text) or stems(name) in map(stems, label.aliases)
