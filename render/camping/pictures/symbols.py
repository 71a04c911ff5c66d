"""The colour and icon that stand for each thing in the game."""

import re
from typing import NamedTuple

from engine.camping.cards import Project, Token
from engine.camping.state import Phase
from render.kit import palette as ink
from render.kit.palette import Colour


class Look(NamedTuple):
    icon: str
    colour: Colour
    tint: Colour


TOKENS = {
    Token.TENT: Look("tent", ink.FOREST, ink.LEAF),
    Token.CAMPER: Look("caravan", ink.LAKE, ink.SKY),
    Token.PREMIUM: Look("rv-truck", ink.GOLD, ink.BUTTER),
    Token.CABIN: Look("home", ink.RED, ink.ROSE),
    Token.MAINTENANCE: Look("wrench", ink.SLATE, ink.STONE),
    Token.PROJECT: Look("hammer", ink.ORANGE, ink.PEACH),
    Token.AMENITY: Look("cards", ink.PLUM, ink.LILAC),
    Token.ANIMAL: Look("paw", ink.BARK, ink.TAN),
}

PROJECTS = {
    Project.PICNIC: "table-picnic",
    Project.PETS: "dog",
    Project.WIFI: "wifi",
    Project.MARKETING: "bullhorn",
    Project.APP: "cellphone",
    Project.WATER: "water",
    Project.SOLAR: "solar-power",
    Project.STAFF: "account-hard-hat",
    Project.RV: "truck-delivery",
}

THEMES = {
    Phase.UPKEEP: ink.WINTER,
    Phase.AMENITY: ink.SPRING,
    Phase.NEW_SEASON: ink.DAWN,
    Phase.MAINTENANCE: ink.DUSK,
    Phase.GUESTS: ink.SUMMER,
    Phase.SCORING: ink.AUTUMN,
}

MONEY = "cash-multiple"
CAPACITY = "account-group"
POINTS = "trophy"

# Card files hold no artwork, so a card is illustrated by the first of these that begins a word
# of its name.
_SUBJECTS = {
    "horseshoe": "horseshoe",
    "hammock": "sleep",
    "hik|walk": "hiking",
    "stove": "fireplace",
    "firewood": "axe",
    "fire": "campfire",
    "bike": "bike",
    "star|meteor": "telescope",
    "dump|trash": "trash-can",
    "propane|gas": "propane-tank",
    "play": "slide",
    "sign": "sign-direction",
    "lane|road|paved|gravel": "road-variant",
    "laundry": "washing-machine",
    "volley": "volleyball",
    "ice": "snowflake",
    "dog": "dog",
    "gate": "boom-gate",
    "cable": "television-classic",
    "disc": "disc",
    "golf cart": "golf-cart",
    "golf": "golf",
    "coffee": "coffee",
    "wash": "car-wash",
    "porch|patio": "umbrella-beach",
    "linen": "bed",
    "fish": "fish",
    "book": "book-open-page-variant",
    "bird": "bird",
    "tool": "tools",
    "suggestion": "mailbox",
    "store": "store",
    "swim|pool": "swim",
    "canoe|kayak": "kayaking",
    "picnic": "table-picnic",
    "game": "gamepad-variant",
    "breakfast": "silverware-fork-knife",
    "bath|shower": "shower",
    "nature": "leaf",
    "pickleball|tennis": "tennis",
    "splash": "sprinkler-variant",
    "sauna|tub": "hot-tub",
    "food": "food",
    "cinema": "movie-open",
    "amphi|theat": "drama-masks",
    "horse": "horse-variant",
    "concierge": "room-service",
    "climb|zip": "carabiner",
    "market": "basket",
    "wildlife|lookout": "binoculars",
    "river|lake": "waves",
    "tree": "forest",
    "restroom|toilet": "toilet",
    "lawn|grass": "grass",
    "power|electric": "lightning-bolt",
    "plumb|water": "water-pump",
}
_PATTERNS = [
    (re.compile(rf"\b(?:{start})", re.IGNORECASE), icon) for start, icon in _SUBJECTS.items()
]


def subject(name: str, otherwise: str) -> str:
    """The icon that suits a name from the card file."""
    return next((icon for pattern, icon in _PATTERNS if pattern.search(name)), otherwise)
