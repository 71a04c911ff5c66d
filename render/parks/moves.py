"""A move's label: where it goes, which hiker, and all that the site would give."""

from engine.parks import actions as act
from engine.parks import prices, purchases, supply, trail
from engine.parks.cards import YIELDS, Site
from engine.parks.view import View
from render.kit.words import count, listed
from render.parks import terms
from render.parks.phrases import viewer
from render.parks.terms import tokens
from render.presenter import Label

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

_CHOICES = {
    Site.VISTA: "Canteen or Photo",
    Site.WILDLIFE: "swap 1 token",
    Site.LODGE: "trade 2 for 2",
    Site.LOOKOUT: "Park or Gear",
    Site.RIVER: "copy a site",
    Site.TRAIL_END: "Park or Gear",
}


def brief(site: Site) -> str:
    return _CHOICES.get(site) or tokens(YIELDS[site])


def label(view: View, action: act.Move | act.Tent) -> Label:
    site = action.to if isinstance(action, act.Move) else action.site
    ahead = trail.prospect(view, viewer(view), site)
    weather = (ahead.weather,) if ahead.weather else ()
    if site in YIELDS:
        gain = tokens(ahead.tokens + weather + ahead.bonus)
    else:
        gain = f"{tokens(weather)}, then {brief(site)}" if weather else brief(site)
    notes = _notes(view, site, ahead)
    if isinstance(action, act.Tent):
        detail = " · ".join(["Uses your Campfire", *notes])
        return Label(f"Tent at {site.title()}: {gain}", detail, "⛺")
    which = _which_hiker(view, action.hiker)
    tags = ", ".join(filter(None, [which, "Campfire" * ahead.occupied]))
    start = f"From {terms.the(action.hiker)}"
    return Label(
        f"{site.title()}: {gain}" + (f" ({tags})" if tags else ""),
        " · ".join([start, *["uses your Campfire"] * ahead.occupied, *notes]),
        "🔥" if ahead.occupied else EMOJI[site],
    )


def _which_hiker(view: View, start: Site) -> str:
    """Empty unless the two could go different ways."""
    back, front = viewer(view).hikers
    if front in (back, view.end):
        return ""
    return "back hiker" if view.trail[back] is start else "front hiker"


def _notes(view: View, site: Site, ahead: trail.Prospect) -> list[str]:
    me, notes = viewer(view), []
    if site in (Site.LOOKOUT, Site.TRAIL_END):
        notes.append(_within_means(view, site, ahead))
    elif site is Site.VISTA:
        price = count(prices.photo_price(view, me), "token")
        notes.append(f"a Canteen is free; a Photo costs {price}")
    elif site not in YIELDS:
        notes.append(terms.site(site))
    others = [supply.available(view, view.cards.gear[gear].tokens) for gear in ahead.instead]
    notes += [f"or {tokens(instead)} instead" for instead in others if instead]
    if ahead.bottles and me.canteens:
        notes.append("fill a Canteen free")
    if ahead.photos:
        notes.append("may buy a Photo")
    if ahead.weather:
        notes.append(f"{tokens([ahead.weather])} is weather")
    if ahead.bonus:
        notes.append(f"{tokens(ahead.bonus)} is the Season's")
    if site is Site.TRAIL_END:
        notes.append("ends this hiker's season")
    return notes


def _within_means(view: View, site: Site, ahead: trail.Prospect) -> str:
    me = viewer(view).after((ahead.weather,) if ahead.weather else ())
    kinds = [type(action) for action, refusal in purchases.offers(view, me, site) if not refusal]
    parks, gear = kinds.count(act.Visit), kinds.count(act.Buy)
    affords = [count(parks, "Park")] * bool(parks) + [f"{gear} Gear"] * bool(gear)
    if affords:
        return f"you can afford {listed(affords)}"
    return "you could only reserve" if kinds else "you could do nothing"
