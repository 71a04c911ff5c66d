"""A campground in words, a line or a few for each part of it."""

from collections import Counter

from engine.camping import scoring
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL, Cards, Token
from engine.camping.maintenance import on_warning
from engine.camping.state import Campground, Sitting, Tile
from engine.camping.view import View
from render.camping import terms
from render.camping.phrases import EMOJI, points
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.words import count, lines, short, within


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


def tiles(view: View, camp: Campground, limit: int) -> str:
    if not camp.tiles:
        return "**Tiles:** none"
    if not has_guests(view):
        return f"**Tiles:** {terms.tokens(tile.kind for tile in camp.tiles)}"
    alike: dict[tuple[Token, str], list[str]] = {}
    for number, tile in enumerate(camp.tiles, 1):
        alike.setdefault((tile.kind, _contents(tile)), []).append(str(number))
    rows = [
        f"{EMOJI[kind]} {TOKENS[kind]} tile{'s' * (len(numbers) > 1)} {', '.join(numbers)}: {held}"
        for (kind, held), numbers in alike.items()
    ]
    return within(rows, limit)


def off_tiles(camp: Campground) -> str:
    return lines(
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
    return f"**Maintenance:** {' · '.join([tidy, *worn])}"


def projects(cards: Cards, camp: Campground) -> str:
    done = [f"{PROJECTS[project]} ✓" for project in camp.completed]
    begun = [f"{PROJECTS[p]} {n}/{cards.projects[p]}" for p, n in camp.progress.items() if n]
    loose = [f"{count(camp.loose, 'token')} to place"] if camp.loose else []
    return f"**Projects:** {', '.join(done + begun + loose) or 'none'}"


def built(cards: Cards, camp: Campground, limit: int) -> str:
    amenities = [cards.amenities[card] for card in camp.built]
    names = [f"{short(amenity.name)} {amenity.stars}★" for amenity in amenities]
    return f"**Built:** {within(names, limit, ', ')}" if names else ""


def bag(camp: Campground) -> str:
    return f"**Bag ({sum(camp.bag.values())}):** {terms.tokens(camp.bag)}"


def odds(camp: Campground) -> str:
    """The bag, with each token's chance of coming out next."""
    total = sum(camp.bag.values())
    chances = [
        f"{n} {TOKENS[token]} {n / total:.0%}" for token, n in Counter(camp.bag).most_common() if n
    ]
    return f"**Bag ({total}), next draw:** {' · '.join(chances)}" if total else "**Bag:** empty"


def takings(cards: Cards, camp: Campground) -> str:
    """The summer so far. The award for most Premiums waits for everyone."""
    sheet = scoring.tally(cards, camp, most_premiums=False)
    return f"{money(sheet.income)} and {points(sheet.points)}"
