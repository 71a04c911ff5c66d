"""What a campground ended with, so that self-play can show how often each card and plan wins."""

from engine.camping.cards import GUESTS, Cards
from engine.camping.scoring import pays, rent
from engine.camping.state import Player


def holdings(cards: Cards, player: Player) -> list[tuple[str, str]]:
    camp = player.camp
    held = [("Amenity", cards.amenities[card].name) for card in camp.built]
    held += [("Bonus card", cards.bonuses[card].name) for card in player.bonuses]
    held += [("Project", project.value) for project in camp.completed]
    # A plan is the kind of guest that paid the most rent in the last summer.
    paying = [guest for tile in camp.tiles for guest in tile.guests if pays(guest, tile.kind)]
    if paying:
        plan = max(GUESTS, key=lambda guest: paying.count(guest) * rent(cards, camp, guest))
        held.append(("Plan", plan.value))
    return held
