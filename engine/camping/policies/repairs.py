"""A regular's maintenance. Early money grows, so early on a flip is cheaper than a repair."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.actions import Verdict
from engine.camping.cards import MAINTENANCE, Cards
from engine.camping.maintenance import on_warning, repair_price
from engine.camping.scoring import TIDY_TRACKS, is_tidy
from engine.camping.state import Campground, Step
from engine.camping.view import View
from engine.game import Action

# Rules of thumb, in points.
MONEY = (0.6, 0.4, 0.3, 0.2, 0.12, 0.05, 0.02)  # $1k after this many summers
FLIP_PUT_OFF = 0.9  # far less than the penalty, since the track may be rolled again
TIDY_REGAINED = 2


def worth_repairing(price: int, summers: int) -> bool:
    return price * MONEY[summers] <= FLIP_PUT_OFF


def choose(view: View, legal: Sequence[Action]) -> Action | None:
    """Wins back the tidy bonus, and backs trackers off the warning space, where that pays."""
    assert view.me
    cards, camp, step = view.cards, view.me.camp, view.me.step
    tracks = {a: a.track for a in legal if isinstance(a, act.Repair) and a.track is not None}
    if not tracks:
        return None
    summers = view.season - (step is Step.UPKEEP)
    prices = {repair: repair_price(cards, camp, repair) for repair in tracks}
    if step is Step.DRAW and not is_tidy(camp):
        whole = [a for a, track in tracks.items() if a.spaces == camp.trackers[track]]
        missing = TIDY_TRACKS - camp.trackers.count(0)
        cheapest = sorted(whole, key=prices.__getitem__)[:missing]
        limit = min(camp.money, TIDY_REGAINED / MONEY[summers])
        if len(cheapest) == missing and sum([prices[repair] for repair in cheapest]) <= limit:
            return cheapest[0]
    if step is Step.DRAW and not camp.bag[MAINTENANCE]:
        return None
    urgent = [a for a, track in tracks.items() if a.spaces == 1 and on_warning(cards, camp, track)]
    wise = [repair for repair in urgent if worth_repairing(prices[repair], summers)]
    return min(wise, key=prices.__getitem__, default=None)


def verdict(cards: Cards, camp: Campground, legal: Sequence[Action]) -> Action:
    """Overrules a roll that would flip a tracker or spoil the tidy bonus."""
    assert camp.die is not None
    spoils_tidy = camp.trackers[camp.die] == 0 and camp.trackers.count(0) == TIDY_TRACKS
    if not (spoils_tidy or on_warning(cards, camp, camp.die)):
        return act.Die(Verdict.ACCEPT)
    return act.Die(Verdict.REROLL if act.Die(Verdict.REROLL) in legal else Verdict.IGNORE)
