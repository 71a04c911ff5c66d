"""Warnings about legal moves that a newcomer would plainly regret."""

from engine.game import Action
from engine.parks import actions as act
from engine.parks import purchases, trail
from engine.parks.cards import SEASONS, WILDLIFE, Site
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View
from render.parks import terms
from render.parks.viewer import viewer
from render.text import _, ngettext

_MANY_SITES, _MANY_FOR_A_PARK = 3, 5


def warning(view: View, action: Action) -> str:
    """A short plain sentence, or nothing."""
    match action:
        case act.Move(start, Site.TRAIL_END):
            return _rush(view, start)
        case act.Move(to=site):
            return _overload(view, site)
        case act.Reserve() | act.Buy() if _last_chance(view):
            return _("This is your last stop, and you can afford a Park.")
        case act.Discard(token) if token is WILDLIFE:
            if viewer(view).tokens > viewer(view).pack[WILDLIFE]:
                return _("Wildlife pays in place of any token.")
    return ""


def _can_visit(view: View) -> bool:
    offers = purchases.visit_offers(view, viewer(view))
    return any(not refusal for _action, refusal in offers)


def _rush(view: View, start: Site) -> str:
    ahead = set(range(view.trail.index(start) + 1, view.end)) - set(trail.occupied(view))
    if len(ahead) < (_MANY_FOR_A_PARK if _can_visit(view) else _MANY_SITES):
        return ""
    return ngettext(
        "Trail End skips {count} free site.",
        "Trail End skips {count} free sites.",
        len(ahead),
    )


def _overload(view: View, site: Site) -> str:
    me = viewer(view)
    if me.tokens + 3 <= TOKEN_LIMIT:  # no stop gives more than three
        return ""
    ahead = trail.prospect(view, me, site)
    over = me.tokens + len(ahead.tokens + ahead.bonus) + bool(ahead.weather) - TOKEN_LIMIT
    if over <= 0 or not ahead.tokens:
        return ""
    return _(
        "{site}: {tokens} over the limit.",
        site=terms.site(site),
        tokens=terms.any_tokens(over),
    )


def _last_chance(view: View) -> bool:
    last_stop = view.turn.step is Step.TRAIL_END and viewer(view).hikers[0] == view.end
    return view.season == SEASONS and last_stop and _can_visit(view)
