"""What `hard` searches in Camping Season, where its playouts stop, and how they are judged.

Unlike `normal`, it forecasts the whole table. So it sees that Fundraising pays whoever trails, and
that an early point can cost more than it brings.
"""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.actions import Spot
from engine.camping.cards import ANIMAL, TENT
from engine.camping.policies import summer, winter
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.forecast import Forecast, play_out
from engine.camping.seasons import waiting
from engine.camping.state import Phase, Sitting, State, Step
from engine.camping.view import View, phase_of
from engine.camping.view import view as view_of
from engine.game import Action, Dilemma

CANDIDATES = 4  # in winter, where one playout each is enough unless `normal` would buy a card
PLAYOUTS = 8
EARLY = 3  # the last season in which a point can cost more than it brings


def dilemma(view: View, legal: Sequence[Action]) -> Dilemma | None:
    assert view.me
    if view.me.step is Step.UPKEEP:
        candidates = _upkeep(view, legal)
        playouts = PLAYOUTS if candidates[0] == act.BuyAmenity() else len(candidates)
    elif view.me.step is Step.PLACE and view.season <= EARLY:
        candidates, playouts = _places(view, legal), PLAYOUTS
    else:
        return None
    return Dilemma(view.me.seat, candidates, playouts) if len(candidates) > 1 else None


def _upkeep(view: View, legal: Sequence[Action]) -> list[Action]:
    merits = winter.merits(Advisor(view), legal)
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    # One playout would judge a new card by the luck of a single draw.
    others = [a for a in ranked[1:] if merits[a] > winter.NEVER and a != act.BuyAmenity()]
    return [ranked[0], *others][:CANDIDATES]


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


def playout_seat(state: State, root: View) -> int | None:
    """A winter playout ends with the seat's own upkeep, and a summer one with the season."""
    assert root.me
    if root.sitting is Sitting.SUMMER:
        return waiting(state)[0] if state.sitting is Sitting.SUMMER else None
    return None if state.players[root.me.seat].step is Step.AMENITY else root.me.seat


def evaluate(state: State, seat: int) -> float:
    table = []
    for player in state.players:
        held = player.bonuses if player.seat == seat else ()
        table.append(Forecast(state.cards, player.camp, state.season, held))
        if phase_of(player, state.sitting) is Phase.UPKEEP:
            table[-1].winter()
    play_out(table, state.season)
    totals = [forecast.total for forecast in table]
    if state.players[seat].step is Step.AMENITY:
        totals[seat] += _unfinished_business(Advisor(view_of(state, seat)))
    # The more opponents there are, the less it gains by holding one of them back.
    return totals.pop(seat) - max(totals, default=0) / max(1, len(totals))


def _unfinished_business(advisor: Advisor) -> float:
    """What a forecast leaves out: the cards in hand, and the projects under way."""
    now, winters = advisor.next_build, advisor.seasons_left - 1
    kept = [winter.in_hand(advisor, card) for card in advisor.hand if card != now]
    worth = sum(sorted(kept, reverse=True)[:winters]) + (0 if now is None else advisor.hand[now])
    for project, tokens in advisor.camp.progress.items():
        share = tokens / advisor.cards.projects[project]
        worth += advisor.project(project) * share * winters / advisor.seasons_left
    return worth
