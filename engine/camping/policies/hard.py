"""What `hard` searches in Camping Season, where its playouts stop, and how they are judged.

Unlike `normal`, it forecasts the whole table. So it sees that Fundraising pays whoever trails, and
that an early point can cost more than it brings. In the last summer it tries out each repair.
Winter is left to `expert`, whose purchases a search does not improve.
"""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping import scoring
from engine.camping.actions import Spot
from engine.camping.cards import ANIMAL, SEASONS, TENT
from engine.camping.policies import repairs, summer
from engine.camping.policies.forecast import Forecast, play_out
from engine.camping.seasons import waiting
from engine.camping.state import Sitting, State, Step
from engine.camping.view import View
from engine.game import Action
from engine.strategy import Dilemma

EARLY = 3  # the last season in which a point can cost more than it brings
PLACE_PLAYOUTS = 8
REPAIR_PLAYOUTS = 24


def dilemma(view: View, legal: Sequence[Action]) -> Dilemma | None:
    assert view.me
    if view.me.step is Step.PLACE and view.season <= EARLY:
        candidates, playouts = _places(view, legal), PLACE_PLAYOUTS
    elif view.me.step in (Step.ROLL, Step.DRAW) and view.season == SEASONS:
        candidates, playouts = _repairs(view, legal), REPAIR_PLAYOUTS
    else:
        return None
    return Dilemma(view.me.seat, candidates, playouts) if len(candidates) > 1 else None


def _places(view: View, legal: Sequence[Action]) -> list[Action]:
    """Where `normal` puts a token and, if it brings more points than rent, off the tiles."""
    assert view.me
    camp, usual = view.me.camp, summer.choose(view, legal)
    if isinstance(usual, act.Place) and isinstance(usual.where, int):
        if camp.drawn is ANIMAL:
            return [usual, act.Place(Spot.ASIDE)]
        tile = camp.tiles[usual.where]
        cheap = camp.drawn is TENT or tile.open_sites == 1
        # Rent is only given up for a sure gap: when all hold back at a large table, all lose.
        behind = any(seat.camp.score > camp.score for seat in view.seats)
        if camp.drawn is not tile.kind or (cheap and (behind or len(view.seats) == 2)):
            return [usual, act.Place(Spot.OVERFLOW)]
    return [usual]


def _repairs(view: View, legal: Sequence[Action]) -> list[Action]:
    """The repair that `normal` would make, and keeping the cash for a better one."""
    assert view.me
    repair = repairs.choose(view, legal)
    return [repair, summer.go_on(view.me.camp, legal)] if repair else []


def playout_seat(state: State, root: View) -> int | None:
    """A playout ends with the summer. In the last one, only the seat's own play matters."""
    assert root.me
    seats = waiting(state) if state.sitting is Sitting.SUMMER else []
    if root.season == SEASONS:
        return root.me.seat if root.me.seat in seats else None
    return next(iter(seats), None)


def evaluate(state: State, seat: int) -> float:
    if state.season == SEASONS:
        camp = state.players[seat].camp
        return scoring.tally(state.cards, camp, False).points + camp.money / scoring.MONEY_PER_POINT
    table = []
    for player in state.players:
        held = player.bonuses if player.seat == seat else ()
        table.append(Forecast(state.cards, player.camp, state.season, held))
        table[-1].winter()
    play_out(table, state.season)
    totals = [forecast.total for forecast in table]
    # The more opponents there are, the less it gains by holding one of them back.
    return totals.pop(seat) - max(totals, default=0) / max(1, len(totals))
