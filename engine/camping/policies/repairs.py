"""Maintenance: which repairs pay, how much cash to keep for them, and when to overrule a roll."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from engine.camping import actions as act
from engine.camping.actions import Verdict
from engine.camping.campground import capacity
from engine.camping.cards import MAINTENANCE, Cards
from engine.camping.maintenance import on_warning, repair_price
from engine.camping.policies import rates
from engine.camping.policies.odds import arrivals, at_least, capped, guests_in
from engine.camping.policies.weights import ORDERS, Weights
from engine.camping.scoring import TIDY_TRACKS, is_tidy
from engine.camping.state import Campground, Step
from engine.camping.view import OPENING_ROLLS, View
from engine.game import Action


def choose(view: View, legal: Sequence[Action], weights: Weights = ORDERS) -> Action | None:
    """Backs trackers off the warning space, and wins back the tidy bonus, where that pays."""
    assert view.me
    cards, camp, step = view.cards, view.me.camp, view.me.step
    tracks = {a: a.track for a in legal if isinstance(a, act.Repair) and a.track is not None}
    if not tracks:
        return None
    prices = {repair: repair_price(cards, camp, repair) for repair in tracks}
    by_price = sorted(tracks, key=prices.__getitem__)
    point_price = rates.point(weights, view) / rates.money(weights, view.season)
    rolling = _another_roll(cards, camp) if step is Step.DRAW else 1
    for repair in by_price:
        urgent = repair.spaces == 1 and on_warning(cards, camp, tracks[repair])
        if urgent and prices[repair] < rolling * weights.flip * point_price:
            return repair
    if step is Step.DRAW and not is_tidy(camp):
        missing = TIDY_TRACKS - camp.trackers.count(0)
        whole = [a for a in by_price if a.spaces == camp.trackers[tracks[a]]][:missing]
        price = sum([prices[repair] for repair in whole])
        if len(whole) == missing and price <= min(camp.money, weights.tidy * point_price):
            return whole[0]
    return None


def _another_roll(cards: Cards, camp: Campground) -> float:
    """The chance of a Maintenance token before the summer's last guest."""
    tokens, draws = camp.bag[MAINTENANCE], capacity(cards, camp) - camp.seated
    return at_least(1, tokens, tokens + guests_in(camp), draws)


def cash_kept(view: View, weights: Weights, camp: Campground) -> float:
    """What the cash that is left after winter gains by paying for this summer's repairs."""
    cards = view.cards
    price = _usual_price(cards)
    gain = weights.repair * rates.point(weights, view) - price * rates.money(weights, view.season)
    if gain <= 0 or not price:
        return 0
    tokens = camp.bag[MAINTENANCE] + arrivals(cards)[MAINTENANCE]
    rolls = OPENING_ROLLS + tokens * min(1, capacity(cards, camp) / (guests_in(camp) + 1))
    due = max(0, rolls + sum(camp.trackers) - (len(camp.trackers) - TIDY_TRACKS))
    # Repairs that there is no cash for are the loss.
    return gain * (capped(due, rolls, max(0, camp.money) / price) - due)


@lru_cache(maxsize=32)
def _usual_price(cards: Cards) -> float:
    return fmean([fmean(track.prices) for track in cards.maintenance])


def verdict(cards: Cards, camp: Campground, legal: Sequence[Action]) -> Action:
    """Overrules a roll that would flip a tracker or spoil the tidy bonus.

    Failing that, it uses what it has left before the summer ends.
    """
    assert camp.die is not None
    if camp.die in camp.unkempt:
        return act.Die(Verdict.ACCEPT)
    spoils_tidy = camp.trackers[camp.die] == 0 and camp.trackers.count(0) == TIDY_TRACKS
    harms = spoils_tidy or on_warning(cards, camp, camp.die)
    if harms and act.Die(Verdict.REROLL) in legal:
        return act.Die(Verdict.REROLL)
    last = camp.rolls >= OPENING_ROLLS and _another_roll(cards, camp) < 1 / 2
    if (harms or last) and act.Die(Verdict.IGNORE) in legal:
        return act.Die(Verdict.IGNORE)
    return act.Die(Verdict.ACCEPT)
