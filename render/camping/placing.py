"""What each place for a drawn token would earn, or spoil."""

from engine.camping import scoring
from engine.camping.actions import Spot
from engine.camping.cards import ANIMAL, GUESTS, SEASONS, Token
from engine.camping.state import SITES, Tile
from engine.camping.view import View
from render.camping.phrases import EMOJI, viewer
from render.camping.terms import TOKENS, money
from render.kit.words import count
from render.presenter import Label


def label(view: View, where: int | Spot) -> Label:
    token = viewer(view).camp.drawn
    assert token
    match where:
        case Spot.OVERFLOW:
            return Label("Overflow", "No money or points, and it still uses 1 capacity", "🚫")
        case Spot.BAG:
            return Label("Put back in the bag", "Uses Pet Friendly; it may come out again", "🔄")
        case Spot.ASIDE:
            return _aside(view, token)
        case _:
            return _on_tile(view, token, where)


def _aside(view: View, token: Token) -> Label:
    if token is ANIMAL:
        return Label("Set aside", "The Animal leaves and scores nothing", "🚫")
    if token is Token.MAINTENANCE:
        return Label("Set aside and roll", "The die wears one maintenance item", "🎲")
    prize = "a Project token" if token is Token.PROJECT else "an Amenity card"
    worth = "1 point at the end" if view.season == SEASONS else f"{prize} next winter"
    return Label("Set aside and keep", f"Gives you {worth}", EMOJI[token])


def _on_tile(view: View, token: Token, index: int) -> Label:
    camp = viewer(view).camp
    after = camp.copy()
    tile, filled = camp.tiles[index], after.tiles[index]
    if token in GUESTS:
        filled.guests.append(token)
    else:
        filled.animals += 1
    now, then = (scoring.tally(view.cards, each, most_premiums=False) for each in (camp, after))
    rent, gain = then.income - now.income, f"+{then.points - now.points}pt"

    name, effect = f"{TOKENS[tile.kind]} tile {index + 1}", _set_bonus(tile, filled)
    if token is ANIMAL:
        blocked = tile.open_sites - filled.open_sites
        effect += f"; blocks {count(blocked, 'site')}" if blocked else ""
        return Label(f"{name} · {gain}", effect, EMOJI[tile.kind])
    if not scoring.pays(token, tile.kind):
        effect = f"Wrong kind, so no rent. {effect}"
    # "+1pt" is one word, so that someone who types "tile 1" does not match it.
    return Label(f"{name} · {money(rent)}, {gain}", effect, EMOJI[tile.kind])


def _set_bonus(before: Tile, after: Tile) -> str:
    def spoiled(tile: Tile) -> bool:
        return bool(tile.animals) or any(guest is not tile.kind for guest in tile.guests)

    bonus = f"the +{scoring.CORRECT_TILE} for {SITES} {TOKENS[before.kind]}s here"
    if after.filled_correctly:
        return f"Includes {bonus}"
    if spoiled(before):
        return "Nothing left to spoil here"
    return f"Spoils {bonus}" if spoiled(after) else f"{after.open_sites} short of {bonus}"
