import pytest

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.actions import Verdict
from engine.camping.cards import MAINTENANCE, TENT, Project
from engine.camping.state import Step
from engine.game import NoSuchChoice, NotNow
from tests.engine.camping.tabletop import LAWNS, PLUMBING, RESTROOMS, TRASH, Tabletop

ACCEPT, REROLL, IGNORE = (act.Die(v) for v in (Verdict.ACCEPT, Verdict.REROLL, Verdict.IGNORE))


def draw_maintenance(t, track):
    t.call_die(track)
    t.draw(MAINTENANCE)


@pytest.mark.parametrize("track", range(6))
def test_a_roll_moves_its_tracker_one_space(t, track):
    t.end_winter()
    t.roll(track)
    assert t.camp.trackers == [int(other == track) for other in range(6)]
    assert t.camps[1].trackers == [0] * 6


def test_the_die_shows_each_of_the_six_items():
    faces = set()
    for seed in range(40):
        t = Tabletop(1, seed=str(seed))
        t.end_winter()
        faces |= {e.track for e in t.do(act.Roll(), act.Roll()) if isinstance(e, ev.Rolled)}
    assert faces == set(range(6))


def test_summer_opens_with_exactly_two_rolls(t):
    t.end_winter()
    t.roll(TRASH)
    assert t.refusal(act.Draw()) == t.refusal(act.Done()) == NotNow()
    t.roll(LAWNS)
    assert t.refusal(act.Roll()) == NotNow()
    assert act.Draw() in t.legal()


def test_the_third_unpaid_hit_flips_a_tracker_and_a_fourth_does_nothing(t):
    t.end_winter()
    t.roll(RESTROOMS, RESTROOMS)
    assert (t.camp.trackers[RESTROOMS], t.camp.unkempt) == (2, [])
    for _ in range(2):
        draw_maintenance(t, RESTROOMS)
        assert (t.camp.trackers[RESTROOMS], t.camp.unkempt) == (2, [RESTROOMS])


@pytest.mark.parametrize(
    ("track", "spaces", "price"),
    [(RESTROOMS, 1, 5), (RESTROOMS, 2, 10), (PLUMBING, 1, 25), (PLUMBING, 2, 35)],
)
def test_from_the_last_space_a_repair_pays_for_each_space_it_crosses(t, track, spaces, price):
    t.camp.trackers[track] = 2
    assert t.cost(act.Repair(track, spaces)) == price
    assert t.camp.trackers[track] == 2 - spaces


def test_repair_all_mends_every_track_that_is_not_flipped(t):
    t.camp.trackers = [2, 1, 2, 0, 0, 0]
    t.end_winter()
    t.roll(LAWNS)
    assert t.cost(act.Repair()) == 15
    assert t.camp.trackers == [0, 0, 2, 0, 0, 0]


def test_repairs_open_after_each_roll_and_close_at_the_next_draw(t):
    t.camp.trackers[TRASH] = 2
    t.end_winter()
    repair = act.Repair(TRASH, 1)
    assert repair not in t.legal()
    for _ in range(2):
        t.roll(RESTROOMS)
        assert repair in t.legal()
    t.draw(TENT)
    assert repair not in t.legal()
    draw_maintenance(t, LAWNS)
    assert repair in t.legal()


def test_there_is_no_chance_to_repair_between_the_last_guest_and_scoring(t):
    t.start_drawing(capacity=3).draw(TENT, TENT, TENT)
    assert t.legal() == []


def test_a_last_token_that_is_maintenance_still_allows_repairs(t):
    t.start_drawing(TENT).fill_bag(maintenance=1)
    draw_maintenance(t, LAWNS)
    t.do(act.Repair(), act.Done())
    assert t.end_season().tidy == 3


def test_a_flipped_tracker_is_frozen_but_a_harmless_roll_still_opens_repairs(t):
    t.camp.trackers[:2] = [2, 1]
    t.end_winter()
    t.roll(RESTROOMS, RESTROOMS)
    assert t.refusal(act.Repair(RESTROOMS, 1)) == NoSuchChoice()
    assert act.Repair(TRASH, 1) in t.legal()


def test_winter_turns_a_flipped_tracker_back_for_free_on_its_last_space(t):
    t.camp.trackers[RESTROOMS] = 2
    t.end_winter()
    t.roll(RESTROOMS)
    assert t.end_season().unkempt == -3
    assert (t.camp.trackers[RESTROOMS], t.camp.unkempt) == (2, [])
    assert act.Repair(RESTROOMS, 2) in t.legal()
    assert t.end_season().unkempt == 0


def test_hire_staff_ignores_one_roll_after_seeing_it_and_repairs_still_open(t):
    t.complete(Project.STAFF)
    t.camp.trackers[RESTROOMS] = 2
    t.end_winter()
    t.roll(RESTROOMS)
    assert t.legal() == [ACCEPT, IGNORE]  # and no paying to escape the flip
    t.do(IGNORE)
    assert (t.camp.trackers[RESTROOMS], t.camp.unkempt, t.me.step) == (2, [], Step.ROLL)
    assert act.Repair(RESTROOMS, 1) in t.legal()


def test_reliable_wifi_rerolls_once_and_the_new_result_stands(t):
    t.complete(Project.WIFI)
    t.end_winter()
    t.roll(RESTROOMS)
    assert t.legal() == [ACCEPT, REROLL]
    t.call_die(TRASH)
    t.do(REROLL)
    assert (t.camp.trackers, t.me.step) == ([0, 1, 0, 0, 0, 0], Step.ROLL)


def test_a_reroll_can_then_be_ignored(t):
    t.complete(Project.WIFI, Project.STAFF)
    t.end_winter()
    t.roll(RESTROOMS)
    t.do(REROLL)
    assert t.legal() == [ACCEPT, IGNORE]
    t.do(IGNORE)
    assert t.camp.trackers == [0] * 6


@pytest.mark.parametrize(("project", "use"), [(Project.WIFI, REROLL), (Project.STAFF, IGNORE)])
def test_wifi_and_staff_work_once_a_season_across_both_summer_phases(t, project, use):
    t.complete(project)
    t.end_winter()
    t.do(act.Roll(), use, act.Roll())
    draw_maintenance(t, TRASH)
    assert t.me.step is Step.DRAW
    t.end_season()
    t.end_winter()
    t.do(act.Roll(), ACCEPT, act.Roll(), ACCEPT)
    draw_maintenance(t, TRASH)
    assert use in t.legal()


def test_the_table_is_told_of_each_space_worn_and_of_the_flip(t):
    t.camp.trackers[TRASH] = 1
    t.end_winter()
    worn = [event for event in t.roll(TRASH, TRASH) if isinstance(event, ev.Worn)]
    assert worn == [ev.Worn(0, TRASH, 2, unkempt=False), ev.Worn(0, TRASH, 2, unkempt=True)]
