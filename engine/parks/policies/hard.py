"""What `hard` searches in PARKS, where its playouts stop, and how they are judged.

A playout runs to the end of the season. So it sees what `normal` cannot: which sites will be
blocked, who reaches a Park first, and which hiker will be called in.
"""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import scoring
from engine.parks.policies import normal
from engine.parks.policies.advisor import Advisor
from engine.parks.state import Player, State, Step
from engine.parks.view import View
from engine.strategy import Dilemma

CANDIDATES = 4
MARGIN = 1.5  # points; `normal` is seldom wrong by more
PLAYOUTS = 16
SEARCHED = frozenset({Step.MOVE, Step.TRAIL_END, Step.LOOKOUT, Step.VISTA, Step.RIVER})


def dilemma(view: View, legal: Sequence[Action]) -> Dilemma | None:
    assert view.me
    if view.turn.step not in SEARCHED:
        return None
    merits = dict(zip(legal, normal.merits(view, legal), strict=True))
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)[:CANDIDATES]
    close = [action for action in ranked if merits[action] > merits[ranked[0]] - MARGIN]
    return Dilemma(view.me.seat, close, PLAYOUTS) if len(close) > 1 else None


def playout_seat(state: State, root: View) -> int | None:
    return None if state.finals or state.season > root.season else state.turn.seat


def evaluate(state: State, seat: int) -> float:
    totals = [_outlook(state, player) for player in state.players]
    own = totals.pop(seat)
    return own - sum(totals) / max(1, len(totals))


def _outlook(state: State, player: Player) -> float:
    if state.finals:
        return state.finals[player.seat].total
    standing = Advisor(state, player, state.hands[player.seat].year).standing()
    return scoring.open_score(state, player) + standing
