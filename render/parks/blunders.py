"""Warnings about legal moves that a newcomer would plainly regret."""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks import purchases, trail
from engine.parks.cards import SEASONS, WILDLIFE, Site
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View
from render.kit.words import count
from render.parks.phrases import Section, viewer
from render.parks.terms import sentence, the

_MANY_SITES = 3


def blunder(view: View, action: Action) -> str:
    """A short plain sentence, or nothing."""
    match action:
        case act.Move(start, Site.TRAIL_END):
            return _rush(view, start)
        case act.Move(_, site):
            return _overload(view, site)
        case act.Reserve() | act.Buy() if _last_chance(view):
            return "This is your last stop of the game, and you can afford a Park"
        case act.Discard(token) if token is WILDLIFE:
            others = viewer(view).tokens > viewer(view).pack[WILDLIFE]
            return "Keep Wildlife: it pays for any token" * others
    return ""


def warnings(view: View, actions: Sequence[Action]) -> Section:
    found = dict.fromkeys(filter(None, [blunder(view, action) for action in actions]))
    return Section("", [f"⚠️ {warning}." for warning in found])


def _can_visit(view: View, site: Site) -> bool:
    offers = purchases.offers(view, viewer(view), site)
    return any(isinstance(action, act.Visit) and not refusal for action, refusal in offers)


def _rush(view: View, start: Site) -> str:
    ahead = set(range(view.trail.index(start) + 1, view.end)) - set(trail.occupied(view))
    if len(ahead) < _MANY_SITES or _can_visit(view, Site.TRAIL_END):
        return ""
    return f"Trail End skips {len(ahead)} free sites, for no Park"


def _overload(view: View, site: Site) -> str:
    me = viewer(view)
    ahead = trail.prospect(view, me, site)
    over = me.tokens + len(ahead.tokens + ahead.bonus) + bool(ahead.weather) - TOKEN_LIMIT
    if over <= 0 or not ahead.tokens:
        return ""
    return f"{sentence(the(site))} puts you {count(over, 'token')} over the limit of {TOKEN_LIMIT}"


def _last_chance(view: View) -> bool:
    last_stop = view.turn.step is Step.TRAIL_END and viewer(view).hikers[0] == view.end
    return view.season == SEASONS and last_stop and _can_visit(view, Site.TRAIL_END)
