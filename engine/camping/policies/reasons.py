"""Why `normal` makes a move, as the figures that it used."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from engine.camping import actions as act
from engine.camping.cards import AMENITY, MAINTENANCE, PROJECT
from engine.camping.maintenance import on_warning, repair_price
from engine.camping.policies import normal, rates, summer, winter
from engine.camping.policies.advisor import Advisor
from engine.camping.scoring import FUNDRAISING, TIDY_TRACKS
from engine.camping.state import Campground, Step
from engine.camping.view import View
from engine.camping.winter import AMENITY_PRICE
from engine.game import Action


class Why(Enum):
    """Each comment says what `Reason.figure` and `Reason.other` are."""

    BEST_BUY = auto()  # points gained, and the price
    SALE = auto()  # points gained
    PROJECT = auto()  # points for each token
    TRADE = auto()  # points for the token
    NOTHING_PAYS = auto()  # the money kept
    BEST = auto()  # its points, and the next best choice's
    LEAST_MISSED = auto()  # the points of the card given up
    FUNDRAISING = auto()  # the money for each point behind
    NO_GAIN = auto()
    NO_RISK = auto()
    LEADER = auto()  # the rival's score
    AVOIDS_FLIP = auto()  # the price
    REGAINS_TIDY = auto()  # the price
    COSTLY_ROLL = auto()
    CHEAP_ROLL = auto()
    LAST_ROLL = auto()
    BAG_ODDS = auto()  # Project and Amenity tokens in the bag, and Maintenance tokens
    NO_REPAIR_PAYS = auto()
    GO_ON = auto()


class Reason(NamedTuple):
    why: Why
    figure: float = 0
    other: float = 0


def reason(view: View, legal: Sequence[Action], action: Action) -> Reason:
    assert view.me
    camp, weights = view.me.camp, normal.weights_for(view)
    match action:
        case act.Repair(track, spaces):
            urgent = track is not None and spaces == 1 and on_warning(view.cards, camp, track)
            price = repair_price(view.cards, camp, action)
            return Reason(Why.AVOIDS_FLIP if urgent else Why.REGAINS_TIDY, price)
        case act.Die(verdict):
            return Reason(_roll(view, camp, verdict))
        case act.Place():
            places = [each for each in legal if isinstance(each, act.Place)]
            if rates.point(weights, view) < 0 and summer.choose(view, places) != action:
                return Reason(Why.FUNDRAISING, FUNDRAISING)
            gains = {each: summer.merit(view, camp, each.where, weights) for each in places}
            return _best(gains, action)
    if view.me.step in (Step.ROLL, Step.DRAW):
        if act.Done() not in legal:
            repairs = any(isinstance(each, act.Repair) for each in legal)
            return Reason(Why.NO_REPAIR_PAYS if repairs else Why.GO_ON)
        return Reason(Why.BAG_ODDS, camp.bag[PROJECT] + camp.bag[AMENITY], camp.bag[MAINTENANCE])
    advisor = Advisor(view, weights)
    merits = winter.merits(advisor, [each for each in legal if not isinstance(each, act.Back)])
    if view.me.step is Step.UPKEEP:
        return _upkeep(advisor, action, merits[action])
    match action:
        case act.Pass():
            return Reason(Why.NO_GAIN)
        case act.ExchangeBonus(None):
            return Reason(Why.NO_RISK)
        case act.ExchangeBonus() | act.Discard():
            return Reason(Why.LEAST_MISSED, -merits[action])
        case act.Market(opponent):
            return Reason(Why.LEADER, view.seats[opponent].camp.score)
    return _best(merits, action)


def _best(merits: Mapping[Any, float], action: Action) -> Reason:
    others = [merit for each, merit in merits.items() if each != action]
    return Reason(Why.BEST, merits[action], max(others, default=0))


def _roll(view: View, camp: Campground, verdict: act.Verdict) -> Why:
    assert camp.die is not None
    if verdict is act.Verdict.ACCEPT:
        return Why.CHEAP_ROLL
    spoils_tidy = not camp.trackers[camp.die] and camp.trackers.count(0) == TIDY_TRACKS
    costly = spoils_tidy or on_warning(view.cards, camp, camp.die)
    return Why.COSTLY_ROLL if costly else Why.LAST_ROLL


def _upkeep(advisor: Advisor, action: Action, merit: float) -> Reason:
    """The merit of a purchase or sale is in points for each $1k."""
    match action:
        case act.Done():
            return Reason(Why.NOTHING_PAYS, advisor.camp.money)
        case act.Work(project):
            return Reason(Why.PROJECT, advisor.tokens[project])
        case act.Discard():
            return Reason(Why.TRADE, advisor.token)
        case act.BuyAmenity():
            return Reason(Why.BEST_BUY, merit * AMENITY_PRICE, AMENITY_PRICE)
    price = advisor.camp.money - advisor.after(action).money
    why = Why.SALE if isinstance(action, act.RemoveAmenity) else Why.BEST_BUY
    return Reason(why, merit * max(1, abs(price)), price)
