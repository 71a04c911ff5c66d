"""A move's label: where it goes, and in its detail all that the site would give.

The text is short, so that two buttons share a line on a phone.
"""

from engine.parks import actions as act
from engine.parks import prices, purchases, supply, trail
from engine.parks.cards import Site, Token
from engine.parks.view import View
from render.parks import terms
from render.parks.viewer import viewer
from render.presenter import Label
from render.text import _
from render.text.formats import listed

EMOJI = {
    Site.FOREST: "🌲",
    Site.MOUNTAIN: "⛰️",
    Site.VALLEY: "☀️",
    Site.OCEAN: "🌊",
    Site.WATERFALL: "💦",
    Site.VISTA: "📷",
    Site.WILDLIFE: "🐾",
    Site.LODGE: "🏠",
    Site.LOOKOUT: "🔭",
    Site.RIVER: "🛶",
    Site.TRAIL_END: "🏁",
}


def number(view: View, site: Site) -> int | None:
    """As the board shows it. The two ends of the trail have none."""
    place = view.trail.index(site)
    return place if 0 < place < view.end else None


def numbered(view: View, site: Site) -> str:
    place = number(view, site)
    return f"{place}. {terms.site(site)}" if place else terms.site(site)


def label(view: View, action: act.Move | act.Tent) -> Label:
    site = action.to if isinstance(action, act.Move) else action.site
    ahead, name = trail.prospect(view, viewer(view), site), terms.site(site)
    notes = [_("Uses your Campfire")] * ahead.occupied + _notes(view, site, ahead)
    if isinstance(action, act.Tent):
        text = _("Tent: {site}", site=name)
        return Label(text, " · ".join(notes), "⛺", number(view, site), [name])
    start, destination = terms.site(action.hiker), _hiker(view, action, numbered(view, site))
    return Label(
        destination,
        " · ".join([*notes, _("From {site}", site=start)]),
        "🔥" if ahead.occupied else EMOJI[site],
        number(view, site),
        [name, _("{first} to {second}", first=start, second=name), _hiker(view, action, name)],
    )


def _hiker(view: View, move: act.Move, site: str) -> str:
    """`site`, with which hiker goes there if either could."""
    back, front = viewer(view).hikers
    if not back < front < view.trail.index(move.to):
        return site
    if view.trail[back] is move.hiker:
        # Translators: which of the player's two hikers goes there. Keep it very short.
        return _("{site} (back hiker)", site=site)
    return _("{site} (front hiker)", site=site)


def _notes(view: View, site: Site, ahead: trail.Prospect) -> list[str]:
    me, notes = viewer(view), []
    if site in (Site.LOOKOUT, Site.TRAIL_END):
        notes.append(_within_means(view, site, ahead))
    elif site is Site.VISTA:
        price = terms.any_tokens(prices.photo_price(view, me))
        notes.append(_("Canteen, or Photo for {tokens}", tokens=price))
    elif site is Site.LODGE and not view.lodge_swaps:
        notes.append(_("Trade 2 tokens for 2 of other kinds"))
    else:
        notes.append(terms.action(site))
    if gained := ((ahead.weather,) if ahead.weather else ()) + ahead.bonus:
        notes.append(_("Also {tokens}", tokens=terms.tokens(gained)))
    others = [supply.available(view, view.cards.gear[gear].tokens) for gear in ahead.instead]
    notes += [_("Or take {tokens}", tokens=terms.tokens(instead)) for instead in others if instead]
    if ahead.bottles and me.canteens:
        notes.append(_("Fill a Canteen free"))
    if ahead.photos:
        notes.append(_("May buy a Photo"))
    return notes


def weather(token: Token) -> str:
    return _("Weather: {tokens}", tokens=terms.amount(token, 1))


def _within_means(view: View, site: Site, ahead: trail.Prospect) -> str:
    me = viewer(view).after((ahead.weather,) if ahead.weather else ())
    kinds = [type(action) for action, refusal in purchases.offers(view, me, site) if not refusal]
    parks, gear = kinds.count(act.Visit), kinds.count(act.Buy)
    affords = [terms.parks(parks)] * bool(parks) + [terms.gear_cards(gear)] * bool(gear)
    if affords:
        return _("You can afford {cards}", cards=listed(affords))
    return _("You could only reserve a Park") if kinds else _("You could do nothing there")
