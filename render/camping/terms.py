"""Camping Season's vocabulary, as plain text for messages and pictures alike."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.camping import bonuses, campground, projects, scoring
from engine.camping.cards import Ability, Amenity, Bonus, Goal, Project, Token, Track
from engine.camping.state import Phase

TOKENS = {token: token.title() for token in Token}

PHASES = {
    Phase.UPKEEP: "Winter Upkeep",
    Phase.AMENITY: "Amenities",
    Phase.NEW_SEASON: "New Season",
    Phase.MAINTENANCE: "Maintenance",
    Phase.GUESTS: "Guests Arrive",
    Phase.SCORING: "Money and Points",
}

PROJECTS = {
    Project.PICNIC: "Picnic Areas",
    Project.PETS: "Pet Friendly",
    Project.WIFI: "Reliable Wifi",
    Project.MARKETING: "Online Marketing",
    Project.APP: "Mobile App",
    Project.WATER: "Water Infrastructure",
    Project.SOLAR: "Solar Storage",
    Project.STAFF: "Hire Staff",
    Project.RV: "RV Delivery",
}


def money(thousands: int) -> str:
    return f"${thousands}k" if thousands else "$0"


PROJECT_EFFECTS = {
    Project.PICNIC: f"Tents on Tent tiles pay {money(scoring.PICNIC_INCOME)} more",
    Project.PETS: "Put a drawn token back each season",
    Project.WIFI: "Re-roll the die once a season",
    Project.MARKETING: f"Take {projects.POACHED_TOKENS} random tokens from a rival's bag",
    Project.APP: "Gain a second Bonus card",
    Project.WATER: "Cabins may use Premium tiles",
    Project.SOLAR: (
        f"Expansions {money(campground.SOLAR_EXPANSION)} off, "
        f"improvements {money(campground.SOLAR_IMPROVEMENT)} off"
    ),
    Project.STAFF: "Ignore one roll a season",
    Project.RV: f"+{campground.RV_CAPACITY} capacity",
}

_ABILITIES = {
    Ability.CAPACITY: "+{n} capacity",
    Ability.CAMPER_INCOME: "Campers pay +${n}k",
    Ability.PREMIUM_INCOME: "Premiums pay +${n}k",
    Ability.CABIN_INCOME: "Cabins pay +${n}k",
    Ability.REMOVE: "Remove up to {n} tokens",
    Ability.EXCHANGE: "Swap a Bonus card",
    Ability.CASH: "Gain ${n}k",
}

GOALS = {
    Goal.EARLY_AMENITIES: "per season 1 or 2 Amenity built",
    Goal.SEASON_4_AMENITIES: "per season 4 Amenity built",
    Goal.SEASON_5_AMENITIES: "per season 5 Amenity built",
    Goal.PROJECT_AMENITIES: "per Amenity built that needs Picnic, Water or Staff",
    Goal.TENT_TOKENS: "per Tent token you own",
    Goal.CAMPER_TOKENS: "per Camper token you own",
    Goal.MAINTENANCE_TOKENS: "per Maintenance token you own",
    Goal.TENT_EXPANSIONS: "per Tent expansion bought",
    Goal.CAMPER_EXPANSIONS: "per Camper expansion bought",
    Goal.CABIN_EXPANSIONS: "per Cabin expansion bought",
    Goal.IMPROVEMENTS: "per improvement bought",
    Goal.FEW_TILES: f"if you end with {bonuses.FEW_TILES} tiles or fewer",
    Goal.FEW_AMENITIES: f"if you end with {bonuses.FEW_AMENITIES} Amenities or fewer",
    Goal.PROJECTS: "per completed project",
    Goal.SOLAR_AND_PETS: "if you complete Solar Storage and Pet Friendly",
    Goal.NO_SMALL_PROJECTS: "if you buy no small project",
    Goal.EXTRA_CAPACITY: "per Extra Capacity bought",
    Goal.NO_EXTRA_CAPACITY: "if you buy no Extra Capacity",
}


def ability(amenity: Amenity) -> str:
    return _ABILITIES[amenity.ability].format(n=amenity.amount)


def goal(bonus: Bonus) -> str:
    return f"{bonus.points} {'point' if bonus.points == 1 else 'points'} {GOALS[bonus.goal]}"


def tokens(some: Mapping[Token, int] | Iterable[Token]) -> str:
    """Such as "2 Tent, 1 Cabin"."""
    return ", ".join(f"{n} {TOKENS[token]}" for token, n in Counter(some).items() if n) or "nothing"


def chance(some: int, total: int) -> str:
    return f"{max(1, round(100 * some / total))}%"


def project_effect(project: Project, players: int) -> str:
    useless = project is Project.MARKETING and players == 1
    return "No effect in a solo game" if useless else PROJECT_EFFECTS[project]


def wear(track: Track, space: int) -> str:
    return f"worn {space}/{len(track.prices)}"
