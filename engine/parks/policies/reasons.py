"""Why `normal` makes a choice, as data: the motive, and the figures that it weighed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.game import Action
from engine.parks import actions as act
from engine.parks import purchases, trail
from engine.parks.cards import WATER, Site, Tokens
from engine.parks.policies import normal
from engine.parks.policies.advisor import Advisor
from engine.parks.policies.route import Route
from engine.parks.view import View

_NOTICEABLE = 0.05  # points


class Motive(Enum):
    SAVING = auto()  # the tokens go towards `park`
    CANTEEN = auto()  # the stop's Water fills one
    WEATHER = auto()
    SHORT_STEP = auto()  # no free site is passed
    LONG_STEP = auto()  # the stop outweighs the sites that are passed
    SHOPPING = auto()  # `park` can be visited at the stop
    GEAR = auto()  # can be bought at the stop
    GOING_HOME = auto()
    MARKER = auto()
    YEAR = auto()
    GAIN = auto()  # the action is worth more than it costs
    LEAST_LOSS = auto()
    CHEAPEST = auto()  # of the ways to pay or discard
    NOTHING_GAINS = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    motive: Motive
    worth: float  # in points: of the stop or the action, less what it costs
    lead: float  # in points, over the best other choice; 0 with none
    park: int | None = None


def reason(view: View, legal: Sequence[Action], action: Action) -> Reason:
    assert view.me
    forward = [each for each in legal if not isinstance(each, act.Back)]
    # A Canteen that is filled before the site's action is ranked first, whatever it is worth.
    merits = {
        each: merit - normal.FIRST if merit >= normal.FIRST else merit
        for each, merit in zip(forward, normal.merits(view, forward), strict=True)
    }
    worth = merits.pop(action)
    rivals = [merit for each, merit in merits.items() if not _pays_otherwise(each, action)]
    lead = worth - max(rivals, default=worth)
    advisor = Advisor(view, view.players[view.me.seat], view.me.year)
    if isinstance(action, act.Move | act.Tent):
        return _for_a_stop(advisor, action, lead)
    return Reason(_motive(advisor, action, worth), worth, lead)


def _pays_otherwise(other: Action, action: Action) -> bool:
    return isinstance(other, act.PayFor) and other.purchase == action


def _motive(advisor: Advisor, action: Action, worth: float) -> Motive:
    match action:
        case act.KeepYear():
            return Motive.YEAR
        case act.Pay() | act.Discard():
            return Motive.CHEAPEST
        case act.Done():
            return Motive.NOTHING_GAINS
        case act.Reserve() if advisor.table.turn.site is Site.TRAIL_END and advisor.marker():
            return Motive.MARKER
    return Motive.LEAST_LOSS if worth < 0 else Motive.GAIN


def _for_a_stop(advisor: Advisor, action: act.Move | act.Tent, lead: float) -> Reason:
    table, player, route = advisor.table, advisor.player, Route(advisor)
    start, site = (action.hiker, action.to) if isinstance(action, act.Move) else (action.site,) * 2
    ahead = trail.prospect(table, player, site)
    worth = route.site(site, ahead.weather)
    if site in (Site.TRAIL_END, Site.LOOKOUT):
        best = route.desk(site)
        if (park := _visit_worth(advisor, best)) is not None:
            return Reason(Motive.SHOPPING, worth, lead, park)
        if best > (advisor.marker() if site is Site.TRAIL_END else 0):
            return Reason(Motive.GEAR, worth, lead)
    if site is Site.TRAIL_END:
        return Reason(Motive.GOING_HOME, worth, lead)
    gained = ahead.tokens + ahead.bonus + ((ahead.weather,) if ahead.weather else ())
    passed = set(range(table.trail.index(start) + 1, table.trail.index(site)))
    if worth < 0:
        motive = Motive.LEAST_LOSS
    elif (park := _saved_for(advisor, gained)) is not None:
        return Reason(Motive.SAVING, worth, lead, park)
    elif WATER in gained and route.sips and site is not Site.RIVER:
        motive = Motive.CANTEEN
    elif ahead.weather:
        motive = Motive.WEATHER
    else:
        motive = Motive.LONG_STEP if passed - set(trail.occupied(table)) else Motive.SHORT_STEP
    return Reason(motive, worth, lead)


def _visit_worth(advisor: Advisor, least: float) -> int | None:
    """The Park whose visit gains most, if it gains at least so much."""
    offers = purchases.visit_offers(advisor.table, advisor.player)
    gains = {
        action.park: advisor.visit(action.park, advisor.best_payment(action))
        for action, refusal in offers
        if isinstance(action, act.Visit) and not refusal
    }
    park = max(gains, key=gains.__getitem__, default=None)
    return park if park is not None and gains[park] >= least else None


def _saved_for(advisor: Advisor, gained: Tokens) -> int | None:
    """The Park that adds most to the worth of these tokens, if any does."""
    table, player = advisor.table, advisor.player

    def without(park: int) -> float:
        row = [None if each == park else each for each in table.park_row]
        reserved = tuple([each for each in player.reserved if each != park])
        other = Advisor(replace(table, park_row=row), replace(player, reserved=reserved), None)
        return other.change(gained)

    park = min((*table.parks_on_show, *player.reserved), key=without, default=None)
    if park is None or advisor.change(gained) - without(park) < _NOTICEABLE:
        return None
    return park
