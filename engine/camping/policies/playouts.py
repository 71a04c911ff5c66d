"""Where a playout of Camping Season stops, and how it is judged."""

from engine.camping import bonuses, scoring
from engine.camping.cards import SEASONS
from engine.camping.policies.forecast import forecast
from engine.camping.policies.weights import NORMAL
from engine.camping.seasons import waiting
from engine.camping.state import Player, Sitting, State
from engine.camping.view import View


def playout_seat(state: State, root: View) -> int | None:
    """A playout ends with the summer. In the last one, only the seat's own play matters."""
    assert root.me
    seats = waiting(state) if state.sitting is Sitting.SUMMER else []
    if root.season == SEASONS:
        return root.me.seat if root.me.seat in seats else None
    return next(iter(seats), None)


def evaluate(state: State, seat: int) -> float:
    if state.season == SEASONS and state.sitting >= Sitting.SUMMER:
        camp = state.players[seat].camp
        return scoring.tally(state.cards, camp, False).points + camp.money / scoring.MONEY_PER_POINT
    totals = [_outlook(state, player) for player in state.players]
    # The more opponents there are, the less it gains by holding one of them back.
    return totals.pop(seat) - max(totals, default=0) / max(1, len(totals))


def _outlook(state: State, player: Player) -> float:
    cards, camp = state.cards, player.camp
    stars = sum([cards.amenities[card].stars for card in camp.built])
    goals = sum([bonuses.points(cards, camp, card) for card in player.bonuses])
    return camp.score + stars + goals + forecast(cards, NORMAL, camp, state.season, shopping=True)
