"""A campground in words, a line or a few for each part of it."""

from collections import Counter

from engine.camping import scoring
from engine.camping.campground import capacity, expansion_price, extra_capacity_price
from engine.camping.cards import ANIMAL, GUESTS, Cards, Token
from engine.camping.maintenance import on_warning
from engine.camping.state import SITES, Campground, Sheet, Sitting, Tile
from engine.camping.view import View
from render.camping import terms
from render.camping.phrases import EMOJI, points
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.words import lines, short, within


def has_guests(view: View) -> bool:
    return view.sitting in (Sitting.SUMMER, Sitting.OVER)


def standing(view: View, camp: Campground) -> str:
    room = capacity(view.cards, camp)
    guests = f"{camp.seated} of {room} guests" if has_guests(view) else f"capacity {room}"
    return f"{points(camp.score)} · {money(camp.money)} · {guests}"


def _contents(tile: Tile) -> str:
    if not (held := tile.guests + [ANIMAL] * tile.animals):
        return "empty"
    return terms.tokens(held) + (f", {tile.open_sites} open" if tile.open_sites else ", full")


def tiles(camp: Campground) -> str:
    if not camp.tiles:
        return "**Tiles:** none"
    kinds = terms.tokens(tile.kind for tile in camp.tiles)
    new = [tile.kind for tile in camp.tiles if tile.new]
    recent = f"; new this winter: {terms.tokens(new)}" if new else ""
    return f"**Tiles:** {kinds} ({SITES * len(camp.tiles)} sites){recent}"


def sites(camp: Campground, limit: int) -> str:
    """Who is on each tile."""
    alike: dict[tuple[Token, str], list[str]] = {}
    for number, tile in enumerate(camp.tiles, 1):
        alike.setdefault((tile.kind, _contents(tile)), []).append(str(number))
    rows = [
        f"{EMOJI[kind]} {TOKENS[kind]} tile{'s' * (len(numbers) > 1)} {', '.join(numbers)}: {held}"
        for (kind, held), numbers in alike.items()
    ]
    return within(rows, limit) or tiles(camp)


def off_tiles(cards: Cards, camp: Campground) -> str:
    return lines(
        f"**Drawn:** {TOKENS[camp.drawn]}" if camp.drawn else "",
        "" if camp.die is None else f"**Rolled:** {short(cards.maintenance[camp.die].name)}",
        f"**Overflow:** {terms.tokens(camp.overflow)}" if camp.overflow else "",
        f"**Set aside:** {terms.tokens(camp.aside)}" if camp.aside else "",
    )


def maintenance(cards: Cards, camp: Campground) -> str:
    def state(track: int, space: int) -> str:
        if track in camp.unkempt:
            return "**unkempt**"
        return terms.wear(cards.maintenance[track], space) + " ⚠️" * on_warning(cards, camp, track)

    worn = [
        f"{short(cards.maintenance[track].name)} {state(track, space)}"
        for track, space in enumerate(camp.trackers)
        if space
    ]
    tidy = f"{camp.trackers.count(0)} of {len(camp.trackers)} tidy"
    return f"**Maintenance:** {within([tidy, *worn], 260, ' · ')}"


def projects(cards: Cards, camp: Campground) -> str:
    done = [f"{PROJECTS[project]} ✓" for project in camp.completed]
    begun = [f"{PROJECTS[p]} {n}/{cards.projects[p]}" for p, n in camp.progress.items() if n]
    return f"**Projects:** {', '.join(done + begun)}" if done or begun else ""


def built(cards: Cards, camp: Campground, limit: int) -> str:
    amenities = [cards.amenities[card] for card in camp.built]
    names = [f"{short(amenity.name)} {amenity.stars}★" for amenity in amenities]
    return f"**Built:** {within(names, limit, ', ')}" if names else ""


def odds(camp: Campground) -> str:
    """The bag, with each token's chance of coming out next."""
    total = sum(camp.bag.values())
    chances = [
        f"{n} {TOKENS[token]} {terms.chance(n, total)}"
        for token, n in Counter(camp.bag).most_common()
        if n
    ]
    return f"**Bag ({total}), next draw:** {' · '.join(chances)}" if total else "**Bag:** empty"


def breakdown(sheet: Sheet) -> str:
    parts = {
        "guests": sheet.sites,
        "Cabins": sheet.cabins,
        "correct tiles": sheet.correct_tiles,
        "most Premiums": sheet.most_premiums,
        "Animals": sheet.animals,
        "tidy": sheet.tidy,
        "unkempt": sheet.unkempt,
    }
    return " · ".join(f"{what} {n:+}" for what, n in parts.items() if n).replace("-", "−")


def scored(sheet: Sheet) -> str:
    why = f" ({parts})" if (parts := breakdown(sheet)) else ""
    cash = f"{money(sheet.income)} rent"
    cash += f" + {money(sheet.fundraising)} Fundraising" if sheet.fundraising else ""
    return f"{points(sheet.points)}{why}, making {sheet.score} · {cash}"


def takings(cards: Cards, camp: Campground) -> str:
    """The award for most Premiums is left out, as it waits for everyone."""
    sheet = scoring.tally(cards, camp, most_premiums=False)
    return f"**This summer:** {money(sheet.income)} and {points(sheet.points)} so far"


def prices(cards: Cards, camp: Campground) -> str:
    """What this player would pay next."""
    asked = {f"{TOKENS[kind]} tile": expansion_price(cards, camp, kind) for kind in GUESTS}
    asked["Extra Capacity"] = extra_capacity_price(cards, camp)
    on_sale = [f"{what} {money(price)}" for what, price in asked.items() if price is not None]
    return f"**Next prices:** {', '.join(on_sale) or 'all sold out'}"
