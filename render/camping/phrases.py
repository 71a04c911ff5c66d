"""Pieces of text that several of Camping Season's messages share."""

from collections.abc import Sequence

from engine.camping.cards import SEASONS, Amenity, Bonus, Cards, Project, SmallProject, Token, Track
from engine.camping.state import Choice, Player
from engine.camping.view import View
from render.camping import terms
from render.kit.words import bold, count

EMOJI = {
    Token.TENT: "⛺",
    Token.CAMPER: "🚐",
    Token.PREMIUM: "💎",
    Token.CABIN: "🏠",
    Token.MAINTENANCE: "🔧",
    Token.PROJECT: "🚧",
    Token.AMENITY: "🎡",
    Token.ANIMAL: "🐾",
}


def viewer(view: View) -> Player:
    assert view.me, "a spectator has no moves or secrets"
    return view.me


def told_apart(names: Sequence[str], index: int) -> str:
    """Two players, or two entries of a card file, may share a name."""
    name = names[index]
    return name if names.count(name) == 1 else f"{name} ({names[:index].count(name) + 1})"


def name_of(entries: Sequence[Amenity | Bonus | SmallProject | Track], index: int) -> str:
    return told_apart([entry.name for entry in entries], index)


def points(number: int) -> str:
    return count(number, "point") if number >= 0 else f"−{points(-number)}"


def a(token: Token) -> str:
    """Such as "a Tent" or "an Animal"."""
    name = terms.TOKENS[token]
    return f"{'an' if name[0] == 'A' else 'a'} {name}"


def season(view: View) -> str:
    return f"Season {view.season} of {SEASONS}"


def season_card(view: View) -> str:
    card = view.cards.new_seasons[view.new_seasons[-1]]
    return f"☀️ {bold(card.name)} added {terms.tokens(card.adds)} to every bag."


def gives(amenity: Amenity) -> str:
    adds = f" · adds {terms.tokens(amenity.adds)}" if amenity.adds else ""
    return f"{amenity.stars}★ · {terms.ability(amenity)}{adds}"


def needs(amenity: Amenity, season: int = 1, completed: Sequence[Project] = ()) -> str:
    """What still stands in the way of building it, if anything."""
    wants = [f"season {amenity.season}+"] if amenity.season > season else []
    wants += (
        [terms.PROJECTS[amenity.needs]] if amenity.needs and amenity.needs not in completed else []
    )
    return f"needs {' and '.join(wants)}" if wants else ""


def card_face(amenity: Amenity) -> str:
    return " · ".join(filter(None, [gives(amenity), needs(amenity)]))


def choice(cards: Cards, chosen: Choice) -> str:
    """A sealed choice, as markdown."""
    if chosen.card is None:
        return f"invite {a(chosen.guest)}" if chosen.guest else "build nothing"
    removals = f" and remove {terms.tokens(chosen.removals)}" if chosen.removals else ""
    return f"build {bold(cards.amenities[chosen.card].name)}{removals}"
