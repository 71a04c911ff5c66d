"""Any card file that passes the check can be played to the end, shown and drawn."""

import random

import pytest

from engine.cardfile import read_toml
from engine.chance import derive_seed
from engine.computer import computer
from engine.mistakes import BadCards
from render.games import PRESENTERS
from tests.engine.playing import MOST_MOVES, random_move

NAMES = ["W" * 32, "@everyone **x**", "露营", "🏕️", "."]
NUMBERS = [0, 1, 2, 3, 6, 8, 9, 20, 30, 99, 500]
EDITS = 120
WITH_CARDS = {key: shown for key, shown in PRESENTERS.items() if shown.game.cards_type}


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def mutated(game, rng):
    """The built-in file after many random edits, of which only those that pass are kept."""
    data = read_toml(game.card_source)
    for _ in range(EDITS):
        # By section first, or the big decks would take nearly every edit.
        section = rng.choice(list(data))
        inside = list(places(data[section])) if isinstance(data[section], dict | list) else []
        holder, key = rng.choice(inside) if inside and rng.random() < 0.8 else (data, section)
        old = holder[key]
        if isinstance(old, int):
            holder[key] = rng.choice(NUMBERS)
        elif isinstance(old, list):
            holder[key] = rng.choice([rng.sample(old, rng.randint(0, len(old))), old + old[:1]])
        elif isinstance(old, dict):
            holder[key] = dict(rng.sample(list(old.items()), rng.randint(0, len(old))))
        elif key == "name":
            holder[key] = rng.choice(NAMES)
        try:
            game.cards_type.check(data)
        except BadCards:
            holder[key] = old
    return game.cards_type.check(data)


def show(shown, state, seat, events, names, *, draw):
    view, offers = shown.game.view(state, seat), shown.game.offers(state, seat)
    assert all(shown.label(view, action, names).text.strip() for action, _ in offers)
    public = [event for event in events if event.visible_to(None)]
    scenes = [*shown.panel(view, offers, names).scenes, *shown.recap(view, public, names)]
    if draw:
        scenes += [shown.table(view, names), shown.board(view, seat, names), shown.secrets(view)]
        assert all(p.draw().startswith(b"\x89PNG") for scene in scenes for p in scene.pictures)


@pytest.mark.parametrize("number", range(4))
@pytest.mark.parametrize("shown", WITH_CARDS.values(), ids=WITH_CARDS)
def test_a_file_that_passes_plays_to_the_end_and_is_drawn(shown, number):
    game, rng = shown.game, random.Random(number)
    cards = mutated(game, rng)
    assert cards != game.cards
    players = (game.players[0], 2, 3, game.players[-1])[number % 4]
    names = [f"Player {seat + 1}" for seat in range(players)]
    state, _ = game.setup(cards, game.options_type(), players, derive_seed(number))
    normal = computer(game, "normal", derive_seed(number))
    for move in range(MOST_MOVES):
        seat, action = random_move(game, state, players, rng)
        if seat % 2 and seat in game.waiting(state):
            action = normal(game.view(state, seat), game.legal(state, seat))
        events = game.apply(state, seat, action)
        over = game.result(state) is not None
        if over or move % 7 == 0:
            show(shown, state, seat, events, names, draw=over or move % 140 == 0)
        if over:
            return
    pytest.fail("the game never ended")
