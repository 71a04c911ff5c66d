"""Hints' reasons, and the guided first game."""

import re

import pytest

from engine.camping import actions as act
from engine.camping.cards import CAMPER, MAINTENANCE, PROJECT, TENT, Token
from engine.camping.policies import normal
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.reasons import Why, reason
from engine.camping.policies.weights import NORMAL
from engine.camping.state import Step, Tile
from engine.game import Options
from render.kit.words import plain
from tests.render import pseudo
from tests.render.camping.tables import GAME, NAMES, SHOWN, Seated, played


def advice(state, seat):
    view, legal = GAME.view(state, seat), GAME.legal(state, seat)
    return view, legal, normal.choose(view, GAME.without_take_backs(legal))


def decisions():
    states = [state for state, *_rest in [*played(2, "normal"), *played(5)[::2]]]
    return [advice(state, seat) for state in states for seat in GAME.waiting(state)[:1]]


def test_every_hint_has_one_short_sentence_whose_figures_favour_its_move():
    kinds = set()
    for decision in decisions():
        why, figure, other = reason(*decision)
        kinds.add(why)
        assert re.fullmatch(r"[^\n]{20,100}\.", SHOWN.reason(*decision))
        assert why is not Why.BEST or figure >= other
        assert why not in (Why.BEST_BUY, Why.SALE) or figure > 0
    assert len(kinds) >= 10


def test_a_purchase_is_explained_by_its_gain_and_its_price():
    view, legal, action = Seated().view, GAME.legal(Seated().state, 0), act.Expand(CAMPER)
    gain = Advisor(view, NORMAL).gain(Advisor(view, NORMAL).after(action))
    assert f"about {round(gain, 1):g} points more than saving the $30k" in SHOWN.reason(
        view, legal, action
    )


def test_stopping_is_explained_by_what_the_bag_holds():
    bag = dict.fromkeys(Token, 0) | {TENT: 2, PROJECT: 2, MAINTENANCE: 5}
    view, legal, action = advice(
        Seated(Step.DRAW, tiles=[Tile(TENT, guests=[TENT] * 3)], bag=bag).state, 0
    )
    assert action == act.Done()
    assert "2 useful tokens against 5 Maintenance" in SHOWN.reason(view, legal, action)


def test_turning_a_guest_away_is_explained_by_fundraising():
    state = Seated(Step.PLACE, tiles=[Tile(TENT)], drawn=TENT).state
    rival = state.players[1]
    rival.step, rival.camp.tiles, rival.camp.overflow = Step.DONE, [Tile(TENT)], [TENT] * 3
    view, legal, action = advice(state, 0)
    assert action == act.Place(act.Spot.OVERFLOW)
    assert "Fundraising pays $5k" in SHOWN.reason(view, legal, action)


def lessons(*, rival_first):
    """Each lesson, with the state in which it is shown."""
    guided = SHOWN.tutorial()
    state, _ = GAME.setup(GAME.cards, Options(), guided.players, guided.seed)
    for lesson in guided.lessons:
        while 1 in GAME.waiting(state) and (rival_first or 0 not in GAME.waiting(state)):
            GAME.apply(state, 1, advice(state, 1)[2])
        yield lesson, state
        GAME.apply(state, 0, lesson.action)
        while routine := GAME.routine(GAME.view(state, 0), GAME.legal(state, 0)):
            GAME.apply(state, 0, routine)


@pytest.mark.parametrize("rival_first", [False, True])
def test_each_lesson_is_short_and_names_a_legal_move(rival_first):
    assert 15 <= len(SHOWN.tutorial().lessons) <= 22
    for lesson, state in lessons(rival_first=rival_first):
        assert lesson.action in GAME.legal(state, 0)
        assert SHOWN.label(GAME.view(state, 0), lesson.action, NAMES).text in plain(lesson.text)
        assert len(plain(lesson.text)) <= 220


def test_what_the_lessons_say_of_the_position_is_true():
    claims = {
        r"bag.* holds (\d+) Campers": lambda camp, n: camp.bag[CAMPER] == int(n) == 4,
        r"bag also holds (\d+) Tents": lambda camp, n: camp.bag[TENT] == int(n) == 4,
        r"so you have (\d+)": lambda camp, n: int(n) == 3 + len(camp.tiles),
        r"You have (one) to place": lambda camp, _: camp.loose == 1,
        r"keep this \$(\d+)k": lambda camp, n: camp.money == int(n) == 100 - 30 - 20 - 20,
        r"now shows a (wrench)": lambda camp, _: sum(camp.trackers) == 1,
        r"You drew 1 (\w+)\.": lambda camp, kind: camp.drawn == kind.lower(),
        r"(Tent) sites are full": lambda camp, _: not camp.tiles[1].open_sites,
        r"first season scored (\d+)": lambda camp, n: camp.score == int(n),
        r"guests paid \$(\d+)k": lambda camp, n: camp.sheets[0].income == int(n),
    }
    for lesson, state in lessons(rival_first=False):
        for claim in list(claims):
            if found := re.search(claim, lesson.text):
                assert claims.pop(claim)(state.players[0].camp, found[1]), lesson.text
    assert not claims


def test_lessons_and_reasons_come_through_the_catalogue():
    english = SHOWN.tutorial()
    with pseudo.checking() as check:
        guided = SHOWN.tutorial()
        check(guided.summary, *[lesson.text for lesson in guided.lessons])
        check(*[SHOWN.reason(*decision) for decision in decisions()[::3]])
    assert [each.action for each in guided.lessons] == [each.action for each in english.lessons]
