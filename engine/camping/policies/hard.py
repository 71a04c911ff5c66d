"""What `hard` searches in Camping Season, where its playouts stop, and how they are judged.

Unlike `normal`, it forecasts the whole table. So it sees that Fundraising pays whoever trails, and
that an early point can cost more than it brings.
"""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.cards import ANIMAL
from engine.camping.policies import summer, winter
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.forecast import Forecast, play_out
from engine.camping.seasons import waiting
from engine.camping.state import Phase, Sitting, State, Step
from engine.camping.view import View, phase_of
from engine.camping.view import view as view_of
from engine.game import Action, Dilemma

CANDIDATES = 5
WINTER_PLAYOUTS = 12
SUMMER_PLAYOUTS = 12
RIVALRY = 0.3  # how much the best opponent's points count against it
HAND = 0.8
PROGRESS = 1.0


def dilemma(view: View, legal: Sequence[Action]) -> Dilemma | None:
    assert view.me
    if view.sitting is Sitting.SUMMER:
        candidates, playouts = _summer_candidates(view, legal), SUMMER_PLAYOUTS
    elif view.me.step is Step.UPKEEP:
        candidates = _winter_candidates(view, legal)
        playouts = WINTER_PLAYOUTS if act.BuyAmenity() in candidates[:3] else len(candidates)
    else:
        return None
    return Dilemma(view.me.seat, candidates, playouts) if len(candidates) > 1 else None


def _winter_candidates(view: View, legal: Sequence[Action]) -> list[Action]:
    merits = winter.merits(Advisor(view), legal)
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    return [action for action in ranked[:CANDIDATES] if merits[action] > winter.NEVER]


def _summer_candidates(view: View, legal: Sequence[Action]) -> list[Action]:
    """Whether points are worth having: an Animal's, a stranger's on a tile, or a repair's."""
    assert view.me
    camp, usual = view.me.camp, summer.choose(view, legal)
    match usual:
        case act.Place(int(where)) if camp.drawn is not camp.tiles[where].kind:
            spot = act.Spot.ASIDE if camp.drawn is ANIMAL else act.Spot.OVERFLOW
            return [usual, act.Place(spot)]
        case act.Repair():
            return [usual, summer.go_on(camp, legal)]
    return [usual]


def playout_seat(state: State, root: View) -> int | None:
    """A winter playout ends with the seat's own upkeep, and a summer one with the season."""
    assert root.me
    if root.sitting is Sitting.SUMMER:
        return waiting(state)[0] if state.sitting is Sitting.SUMMER else None
    return None if state.players[root.me.seat].step is Step.AMENITY else root.me.seat


def evaluate(state: State, seat: int) -> float:
    if state.finals:
        totals = [float(final.total) for final in state.finals]
    else:
        totals = _forecasts(state, seat)
        if state.players[seat].step is Step.AMENITY:
            totals[seat] += _unfinished_business(Advisor(view_of(state, seat)))
    return totals.pop(seat) - RIVALRY * max(totals, default=0)


def _forecasts(state: State, seat: int) -> list[float]:
    table = []
    for player in state.players:
        held = player.bonuses if player.seat == seat else ()
        table.append(Forecast(state.cards, player.camp, state.season, held))
        if phase_of(player, state.sitting) is Phase.UPKEEP:
            table[-1].winter()
    play_out(table, state.season)
    return [forecast.total for forecast in table]


def _unfinished_business(advisor: Advisor) -> float:
    """What a forecast leaves out: the cards in hand, and projects that are under way."""
    now, seasons = advisor.next_build, advisor.seasons_left - 1
    worth = 0 if now is None else advisor.hand[now]
    kept = [winter.in_hand(advisor, card) for card in advisor.hand if card != now]
    worth += HAND * sum(sorted(kept, reverse=True)[:seasons])
    for project, tokens in advisor.camp.progress.items():
        share = tokens / advisor.cards.projects[project]
        worth += PROGRESS * advisor.project(project) * share * seasons / advisor.seasons_left
    return worth
