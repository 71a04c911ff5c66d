"""Standing orders: an answer to every decision outside the winter sitting.

What is obvious is left to the routine, so the player is asked only where the routine would stop.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Self

from engine.camping import actions as act
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import ANIMAL, GUESTS, MAINTENANCE, SEASONS
from engine.camping.maintenance import on_warning, repair_price
from engine.camping.policies import normal, repairs, summer
from engine.camping.routine import routine
from engine.camping.scoring import TIDY_TRACKS, pays
from engine.camping.state import Campground, Player, Sitting, Step
from engine.camping.view import View
from engine.game import Action
from engine.orders import Followed, Orders


class Topic(StrEnum):
    REPAIRS = "repairs"
    GUESTS = "guests"  # those with no site of their own kind
    ANIMALS = "animals"
    ROLLS = "rolls"
    PETS = "pets"
    STOPPING = "stopping"
    FOLLOW_UPS = "follow-ups"


class Order(StrEnum):
    JUDGE = "judge"  # as the `normal` computer player would
    ALWAYS = "always"
    NEVER = "never"
    ASK = "ask"
    UP_TO_10 = "up to 10"
    UP_TO_20 = "up to 20"
    FLIPS = "flips"  # only against a flip
    GUESTS = "guests"  # only for a guest


JUDGE, ALWAYS, NEVER, ASK = Order.JUDGE, Order.ALWAYS, Order.NEVER, Order.ASK
BUDGETS = {NEVER: 0, Order.UP_TO_10: 10, Order.UP_TO_20: 20}  # for one summer's repairs
CHOICES = {
    Topic.REPAIRS: (JUDGE, Order.UP_TO_10, Order.UP_TO_20, ALWAYS, NEVER, ASK),
    Topic.GUESTS: (JUDGE, ALWAYS, NEVER, ASK),
    Topic.ANIMALS: (JUDGE, ALWAYS, NEVER, ASK),
    Topic.ROLLS: (JUDGE, Order.FLIPS, NEVER, ASK),
    Topic.PETS: (JUDGE, Order.GUESTS, Order.FLIPS, NEVER, ASK),
    Topic.STOPPING: (JUDGE, ALWAYS, NEVER, ASK),
    Topic.FOLLOW_UPS: (JUDGE, NEVER, ASK),
}

_PUT_BACK = act.Place(Spot.BAG)


def _me(view: View) -> Player:
    assert view.me, "a spectator gives no orders"
    return view.me


class StandingOrders(Orders):
    until: int = 0  # the last season in which they hold
    refined: dict[Topic, Order] = {}  # noqa: RUF012  # kept while the orders are off
    spent: tuple[int, int] = (0, 0)  # a season, and what they paid for repairs in it

    def on(self, topic: Topic) -> Order:
        return self.refined.get(topic, JUDGE)

    def hold(self, view: View) -> bool:
        return view.season <= self.until and view.sitting is not Sitting.OVER

    def spent_this_season(self, view: View) -> int:
        season, money = self.spent
        return money if season == view.season else 0

    def switches(self, view: View) -> dict[str, Self]:
        """On for all seasons, on for this one, and off."""
        if view.sitting is Sitting.OVER:
            return {}
        ends = [SEASONS] if _me(view).step is Step.DONE else [SEASONS, view.season]
        found = {f"{view.season}/until/{n}": self.but(until=n) for n in ends if n != self.until}
        return (found | {"off": self.but(until=0)}) if self.hold(view) else found

    def refinements(self, view: View, topic: Topic) -> dict[str, Self]:
        """They never switch orders on, so they can be made before a summer is played."""
        return {
            f"{view.season}/{topic}/{order}": self.but(refined=self.refined | {topic: order})
            for order in CHOICES[topic]
            if view.sitting is not Sitting.OVER
        }

    def edits(self, view: View) -> dict[str, Self]:
        found = self.switches(view)
        for topic in Topic:
            found |= self.refinements(view, topic)
        return found

    def follow(self, view: View, legal: Sequence[Action]) -> Followed:
        if view.sitting is Sitting.WINTER or not self.hold(view):
            return Followed(None, self)
        action = self._decide(view, legal)
        if not isinstance(action, act.Repair):
            return Followed(action, self)
        spent = self.spent_this_season(view) + repair_price(view.cards, _me(view).camp, action)
        return Followed(action, self.but(spent=(view.season, spent)))

    def _decide(self, view: View, legal: Sequence[Action]) -> Action | None:
        if view.sitting is Sitting.FOLLOW_UP:
            return self._follow_up(view, legal)
        if _me(view).step is Step.DIE:
            return _obvious(view, legal) or self._judge_roll(view, legal)
        if _me(view).step is Step.PLACE:
            return self._place(view, legal)
        others = [action for action in legal if not isinstance(action, act.Repair)]
        if self.on(Topic.REPAIRS) is ASK:
            return self._go_on(view, others) if _obvious(view, legal) else None
        return self._repair(view, legal) or self._go_on(view, others)

    def _follow_up(self, view: View, legal: Sequence[Action]) -> Action | None:
        order, me = self.on(Topic.FOLLOW_UPS), _me(view)
        if order is NEVER:
            return act.ExchangeBonus(me.offered[0]) if me.step is Step.GIVE_UP else act.Pass()
        return None if order is ASK else normal.choose(view, legal)

    def _judge_roll(self, view: View, legal: Sequence[Action]) -> Action | None:
        order, camp = self.on(Topic.ROLLS), _me(view).camp
        assert camp.die is not None
        if order is NEVER or (order is Order.FLIPS and not on_warning(view.cards, camp, camp.die)):
            return act.Die(Verdict.ACCEPT)
        return None if order is ASK else repairs.verdict(view.cards, camp, legal)

    def _place(self, view: View, legal: Sequence[Action]) -> Action | None:
        token, pets = _me(view).camp.drawn, self.on(Topic.PETS)
        paying = _paying_places(_me(view).camp, legal)
        if _PUT_BACK in legal:
            if pets is JUDGE and summer.choose(view, legal) == _PUT_BACK:
                return _PUT_BACK
            if token is not ANIMAL and not _obvious(view, legal):
                if pets is ASK:
                    return None
                if pets is (Order.FLIPS if token is MAINTENANCE else Order.GUESTS) and not paying:
                    return _PUT_BACK
        places = [a for a in legal if isinstance(a, act.Place) and a != _PUT_BACK]
        if obvious := _obvious(view, places):
            return obvious
        tiles = [place for place in places if not isinstance(place.where, Spot)]
        if not tiles:
            return places[0]
        order = self.on(Topic.GUESTS if token in GUESTS else Topic.ANIMALS)
        if order is NEVER and paying:
            return summer.choose(view, paying)
        if order is NEVER:
            return next(place for place in places if place not in tiles)
        return None if order is ASK else summer.choose(view, tiles if order is ALWAYS else places)

    def _repair(self, view: View, legal: Sequence[Action]) -> Action | None:
        order, camp = self.on(Topic.REPAIRS), _me(view).camp
        if order is JUDGE:
            return repairs.choose(view, legal)
        budget = BUDGETS[order] - self.spent_this_season(view) if order in BUDGETS else camp.money
        return _needed_repair(view, legal, min(budget, camp.money))

    def _go_on(self, view: View, others: Sequence[Action]) -> Action | None:
        """Never by `DrawUntil`, after which the routine would draw past an order to stop."""
        order = self.on(Topic.STOPPING)
        if act.Draw() not in others:
            return act.Roll() if act.Roll() in others else act.Done()
        if act.Done() not in others or order is NEVER:
            return act.Draw()
        if order is ALWAYS:
            return act.Done()
        return None if order is ASK else summer.go_on(_me(view).camp, others)


def _paying_places(camp: Campground, legal: Sequence[Action]) -> list[act.Place]:
    """The drawn guest's own kind of tile and, with Water Infrastructure, a Cabin's Premium ones."""
    assert camp.drawn
    return [
        action
        for action in legal
        if isinstance(action, act.Place)
        and isinstance(action.where, int)
        and pays(camp.drawn, camp.tiles[action.where].kind)
    ]


def _obvious(view: View, legal: Sequence[Action]) -> Action | None:
    """What "Draw until I must choose" would do, leaving aside whether to stop drawing."""
    return routine(replace(view, me=replace(_me(view), drawing_on=True, past_full=True)), legal)


def _needed_repair(view: View, legal: Sequence[Action], budget: int) -> Action | None:
    """Backs a tracker off the warning space, or else wins back the tidy bonus, within a budget."""
    camp, step = _me(view).camp, _me(view).step
    tracks = {a: a.track for a in legal if isinstance(a, act.Repair) and a.track is not None}
    prices = {repair: repair_price(view.cards, camp, repair) for repair in tracks}
    by_price = sorted(tracks, key=prices.__getitem__)
    if step is Step.ROLL or camp.bag[MAINTENANCE]:
        for repair in by_price:
            if on_warning(view.cards, camp, tracks[repair]) and prices[repair] <= budget:
                return repair
    short = TIDY_TRACKS - camp.trackers.count(0)
    whole = [a for a in by_price if a.spaces == camp.trackers[tracks[a]]][:short]
    if (
        step is Step.DRAW
        and 0 < short == len(whole)
        and sum(map(prices.__getitem__, whole)) <= budget
    ):
        return whole[0]
    return None
