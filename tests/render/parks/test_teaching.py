"""Hints' reasons, and the guided game."""

import pytest

from engine.computer import computer
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks.cards import FOREST, Site
from engine.parks.game import ParksOptions
from engine.parks.policies import normal
from engine.parks.policies.reasons import Motive, reason
from render.kit.words import plain
from tests.render import pseudo
from tests.render.parks.tables import GAME, NAMES, SHOWN, card, played, table

NORMAL = computer(GAME, "normal", "")
START, END = Site.TRAILHEAD, Site.TRAIL_END


def why(state, action):
    return SHOWN.reason(GAME.view(state, 0), GAME.legal(state, 0), action)


def decisions(*games):
    for state, _ in (moment for game in games for moment in game[:-1]):
        seat = GAME.waiting(state)[0]
        view, legal = GAME.view(state, seat), GAME.legal(state, seat)
        yield view, legal, NORMAL(view, legal)


def test_every_hint_has_one_sentence_and_the_motives_vary():
    games = [played(1), played(2, rules="published"), played(3), played(5)]
    motives = set()
    with pseudo.checking() as check:
        for view, legal, action in decisions(*games):
            check(said := SHOWN.reason(view, legal, action))
            assert said.endswith(".")
            assert "-0." not in said
            motives.add(reason(view, legal, action).motive)
    assert len(motives) >= len(Motive) - 2


def test_a_stop_is_explained_by_the_park_that_it_completes():
    state = table(forest=1)
    state.park_row = [card("parks", name) for name in ("Congaree", "Denali", "Dry Tortugas")]
    assert "helps to pay for **Congaree**" in why(state, act.Move(START, Site.FOREST))
    state.park_row[0] = card("parks", "Mount Rainier")
    assert "skips no free site" in why(state, act.Move(START, Site.FOREST))


def test_the_figure_in_a_hint_is_the_one_that_the_computer_compared():
    state, visit = table(forest=2), act.Visit(card("parks", "Congaree"))
    state.gear_row = [(), (), ()]
    assert "afford **Congaree** there" in why(state, act.Move(START, END))
    GAME.apply(state, 0, act.Move(START, END))
    legal = GAME.legal(state, 0)
    merit = normal.merits(GAME.view(state, 0), legal)[legal.index(visit)]
    assert f"about {merit:.1f} points more than the tokens" in why(state, visit)


@pytest.fixture(scope="module")
def course():
    """Each lesson, with the view before its move and the events after it."""
    tutorial, found = SHOWN.tutorial(), []
    state, _ = GAME.setup(GAME.cards, ParksOptions(), tutorial.players, tutorial.seed)
    for lesson in tutorial.lessons:
        before = GAME.view(GAME.load(GAME.save(state), GAME.cards), 0)
        events = GAME.apply(state, 0, lesson.action)
        while action := GAME.routine(GAME.view(state, 0), GAME.legal(state, 0)):
            events += GAME.apply(state, 0, action)
        while 0 not in GAME.waiting(state):
            GAME.apply(state, 1, NORMAL(GAME.view(state, 1), GAME.legal(state, 1)))
        found.append((lesson, before, events))
    return found


def test_each_lesson_is_short_and_names_its_move_as_the_panel_does(course):
    assert len(course) <= 22
    for lesson, view, _ in course:
        assert SHOWN.label(view, lesson.action, NAMES).text in plain(lesson.text)
        assert len(lesson.text) < 240


def gains(source):
    return lambda _, event: isinstance(event, ev.Gained) and event.source is source


def arrives(site):
    return lambda _, event: isinstance(event, ev.Moved) and event.to is site


def happens(kind):
    return lambda _, event: isinstance(event, kind)


@pytest.mark.parametrize(
    ("claim", "borne_out"),
    [
        ("secret goal", happens(ev.YearKept)),
        ("takes what its site gives", gains(ev.Source.SITE)),
        ("is weather", gains(ev.Source.WEATHER)),
        (
            "Collect the rest",
            lambda view, event: (
                isinstance(event, ev.Gained)
                and any(
                    0 <= view.players[0].pack[event.tokens[0]] < park.icons.count(event.tokens[0])
                    for park in map(view.cards.parks.__getitem__, view.parks_on_show)
                )
            ),
        ),
        ("spend your Campfire", lambda _, event: isinstance(event, ev.Moved) and event.campfire),
        ("You just got Water", lambda _, event: isinstance(event, ev.Filled) and not event.bottle),
        ("The Vista", arrives(Site.VISTA)),
        (
            "any 2 tokens. Here it also takes the Camera",
            lambda _, e: isinstance(e, ev.PhotoTaken) and e.camera and len(e.paid) == 2,
        ),
        ("At the Lookout", arrives(Site.LOOKOUT)),
        ("Reserving a Park is free", happens(ev.Reserved | ev.ReservedFromDeck)),
        ("Go to Trail End", arrives(END)),
        ("most of your points", happens(ev.Visited)),
        (
            "It costs Sun",
            lambda _, event: isinstance(event, ev.Bought) and FOREST not in event.paid,
        ),
        ("A new season", lambda view, _: view.season == 2 and not any(view.players[0].hikers)),
    ],
)
def test_what_a_lesson_says_is_what_its_move_does(course, claim, borne_out):
    [(view, events)] = [(view, events) for lesson, view, events in course if claim in lesson.text]
    assert any(borne_out(view, event) for event in events)


def test_the_guided_game_is_translated():
    with pseudo.checking() as check:
        tutorial = SHOWN.tutorial()
        check(tutorial.summary, *[lesson.text for lesson in tutorial.lessons])
