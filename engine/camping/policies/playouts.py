"""Where a review's playout of Camping Season stops, and how it is judged.

A playout runs to the end of its sitting, and a forecast stands in for the rest of the game: played
out, the luck of the later summers would swamp what one decision is worth.
"""

from dataclasses import replace

from engine.camping import amenities
from engine.camping.cards import SEASONS
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.forecast import forecast
from engine.camping.policies.weights import REVIEW, Weights
from engine.camping.policies.winter import in_hand
from engine.camping.seasons import waiting
from engine.camping.state import Sitting, State, Step
from engine.camping.view import View, view


def playout_seat(state: State, root: View) -> int | None:
    """Everyone plays a summer out, for Fundraising. In winter, the others make no difference."""
    assert root.me
    seats, summer = waiting(state), state.sitting is Sitting.SUMMER
    if root.sitting is Sitting.SUMMER:
        return seats[0] if summer else None
    return root.me.seat if root.me.seat in seats and not summer else None


def evaluate(state: State, seat: int, weights: Weights = REVIEW) -> float:
    """The final score that the seat can expect."""
    if state.finals:
        return state.finals[seat].total
    advisor = Advisor(view(_revealed(state, seat), seat), weights)
    cards, me, camp = state.cards, advisor.me, advisor.camp
    total = camp.score + forecast(cards, weights, camp, state.season, me.step is Step.UPKEEP)
    total += sum([cards.amenities[card].stars for card in camp.built])
    total += sum(map(advisor.bonus, me.bonuses)) + weights.exchange * (me.step is Step.EXCHANGE)
    total += advisor.seasons_left * sum([getattr(weights, done) for done in camp.completed])
    total += advisor.token * camp.loose + max([in_hand(advisor, c) for c in me.hand], default=0)
    if state.season < SEASONS:
        for project, tokens in camp.progress.items():
            total += weights.later * advisor.project(project) * tokens / cards.projects[project]
    return total


def margin(view: View) -> float:
    """It grows with the seasons that are forecast, and most for winter's lasting changes."""
    left = SEASONS - view.season
    return 1 + (left / 2 if view.sitting is Sitting.SUMMER else left)


def _revealed(state: State, seat: int) -> State:
    """With the seat's sealed choice, if it has one, carried out on a copy."""
    player = state.players[seat]
    if state.sitting is not Sitting.WINTER or player.step is not Step.READY:
        return state
    copy = replace(state, sitting=Sitting.FOLLOW_UP, players=state.players.copy())
    copy.players[seat] = replace(player, camp=player.camp.copy(), hand=player.hand.copy())
    list(amenities.reveal(copy, copy.players[seat]))
    return copy
