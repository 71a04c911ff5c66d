"""Camping Season's vocabulary, as plain text for messages and pictures alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from engine.camping import amenities, bonuses, campground, projects, scoring
from engine.camping.cards import (
    SEASONS,
    Ability,
    Amenity,
    Bonus,
    Cards,
    Goal,
    NewSeason,
    Project,
    SmallProject,
    Token,
    Track,
)
from engine.camping.state import Phase, Player
from engine.camping.view import View
from render.text import N_, _, card_name, ngettext
from render.text.cache import phrase

Named = Amenity | Bonus | NewSeason | SmallProject | Track

EMOJI = dict(zip(Token, "⛺🚐💎🏠🔧🚧🎡🐾", strict=True))

TOKENS = {
    # Translators: A kind of guest, and the kind of tile that it pays on.
    Token.TENT: N_("Tent"),
    # Translators: A kind of guest and tile: a caravan or camper van, not a person.
    Token.CAMPER: N_("Camper"),
    # Translators: A kind of guest and tile: a luxury motorhome.
    Token.PREMIUM: N_("Premium"),
    Token.CABIN: N_("Cabin"),
    Token.MAINTENANCE: N_("Maintenance"),
    Token.PROJECT: N_("Project"),
    # Translators: An attraction at a campground, such as a pool. It is a kind of card.
    Token.AMENITY: N_("Amenity"),
    Token.ANIMAL: N_("Animal"),
}

GUEST_PLURALS = {
    Token.TENT: N_("Tents"),
    Token.CAMPER: N_("Campers"),
    Token.PREMIUM: N_("Premiums"),
    Token.CABIN: N_("Cabins"),
}

_COUNTED: dict[Token, Callable[[int], str]] = {
    Token.TENT: lambda n: ngettext("{count} Tent", "{count} Tents", n),
    Token.CAMPER: lambda n: ngettext("{count} Camper", "{count} Campers", n),
    Token.PREMIUM: lambda n: ngettext("{count} Premium", "{count} Premiums", n),
    Token.CABIN: lambda n: ngettext("{count} Cabin", "{count} Cabins", n),
    Token.MAINTENANCE: lambda n: ngettext("{count} Maintenance", "{count} Maintenance", n),
    Token.PROJECT: lambda n: ngettext("{count} Project token", "{count} Project tokens", n),
    Token.AMENITY: lambda n: ngettext("{count} Amenity token", "{count} Amenity tokens", n),
    Token.ANIMAL: lambda n: ngettext("{count} Animal", "{count} Animals", n),
}

PHASES = {
    Phase.UPKEEP: N_("Winter Upkeep"),
    Phase.AMENITY: N_("Amenities"),
    Phase.NEW_SEASON: N_("New Season"),
    Phase.MAINTENANCE: N_("Maintenance"),
    Phase.GUESTS: N_("Guests Arrive"),
    Phase.SCORING: N_("Money and Points"),
}

_PROJECTS = {
    Project.PICNIC: (N_("Picnic Areas"), N_("Tents on Tent tiles pay {rent} more")),
    Project.PETS: (N_("Pet Friendly"), N_("Put {uses} back in the bag each season")),
    Project.WIFI: (N_("Reliable Wifi"), N_("Re-roll the die once a season")),
    Project.MARKETING: (N_("Online Marketing"), N_("Take {taken} random tokens from a rival")),
    Project.APP: (N_("Mobile App"), N_("Gain a second Bonus card")),
    Project.WATER: (N_("Water Infrastructure"), N_("Cabins may use Premium tiles")),
    Project.SOLAR: (N_("Solar Storage"), N_("{tile} off tiles, {improvement} off improvements")),
    Project.STAFF: (N_("Hire Staff"), N_("Ignore one roll a season")),
    Project.RV: (N_("RV Delivery"), N_("+{amount} capacity")),
}

_ABILITIES = {
    # Translators: Capacity is how many guests a player draws each summer.
    Ability.CAPACITY: N_("+{amount} capacity"),
    Ability.CAMPER_INCOME: N_("Campers pay +{money}"),
    Ability.PREMIUM_INCOME: N_("Premiums pay +{money}"),
    Ability.CABIN_INCOME: N_("Cabins pay +{money}"),
    Ability.EXCHANGE: N_("Swap a Bonus card"),
    Ability.CASH: N_("Gain {money}"),
}

_GOALS = {
    Goal.EARLY_AMENITIES: N_("{points} per season 1 or 2 Amenity built"),
    Goal.SEASON_4_AMENITIES: N_("{points} per season 4 Amenity built"),
    Goal.SEASON_5_AMENITIES: N_("{points} per season 5 Amenity built"),
    Goal.PROJECT_AMENITIES: N_("{points} per Amenity built that needs Picnic, Water or Staff"),
    Goal.TENT_TOKENS: N_("{points} per Tent in your bag"),
    Goal.CAMPER_TOKENS: N_("{points} per Camper in your bag"),
    Goal.MAINTENANCE_TOKENS: N_("{points} per Maintenance token in your bag"),
    Goal.TENT_EXPANSIONS: N_("{points} per Tent tile bought"),
    Goal.CAMPER_EXPANSIONS: N_("{points} per Camper tile bought"),
    Goal.CABIN_EXPANSIONS: N_("{points} per Cabin tile bought"),
    Goal.IMPROVEMENTS: N_("{points} per tile improved"),
    Goal.FEW_TILES: N_("{points} if you end with {tiles} tiles or fewer"),
    Goal.FEW_AMENITIES: N_("{points} if you end with {amenities} Amenities or fewer"),
    Goal.PROJECTS: N_("{points} per completed project"),
    Goal.SOLAR_AND_PETS: N_("{points} if you complete Solar Storage and Pet Friendly"),
    Goal.NO_SMALL_PROJECTS: N_("{points} if you buy no small project"),
    Goal.EXTRA_CAPACITY: N_("{points} per Extra Capacity bought"),
    Goal.NO_EXTRA_CAPACITY: N_("{points} if you buy no Extra Capacity"),
}
_GROUPED_GOALS = {
    Goal.TENT_TOKENS: N_("{points} per {count} Tents in your bag"),
    Goal.CAMPER_TOKENS: N_("{points} per {count} Campers in your bag"),
    Goal.MAINTENANCE_TOKENS: N_("{points} per {count} Maintenance tokens in your bag"),
}


def viewer(view: View) -> Player:
    assert view.me, "a spectator has no moves or secrets"
    return view.me


def can_build(view: View) -> bool:
    me, deck = viewer(view), view.cards.amenities
    return any(not amenities.obstacle(deck[card], view.season, me.camp) for card in me.hand)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def pair(name: str, value: object) -> str:
    # Translators: A name, and what is said of it, such as "Ann: 12 points".
    return _("{name}: {value}", name=name, value=value)


def money(thousands: int) -> str:
    # Translators: Thousands of dollars. Keep it short.
    return _("${thousands}k", thousands=thousands) if thousands else _("$0")


def points(number: int) -> str:
    text = ngettext("{count} point", "{count} points", abs(number))
    return f"−{text}" if number < 0 else text


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def season(number: int) -> str:
    return _("Season {number} of {last}", number=number, last=SEASONS)


def kind(token: Token) -> str:
    return _(TOKENS[token])


def tile(token: Token) -> str:
    # Translators: A piece of land with three sites. {kind} is Tent, Camper, Premium or Cabin.
    return _("{kind} tile", kind=kind(token))


def counted(some: Mapping[Token, int] | Iterable[Token]) -> dict[Token, int]:
    """How many there are of each kind, always in the same order."""
    counts = some if isinstance(some, Mapping) else Counter(some)
    return {token: counts[token] for token in TOKENS if counts.get(token)}


def tokens(some: Mapping[Token, int] | Iterable[Token]) -> str:
    """Such as "2 Tents, 1 Cabin"."""
    return ", ".join([_COUNTED[token](n) for token, n in counted(some).items()]) or _("nothing")


def told_apart(names: Sequence[str], index: int) -> str:
    """A name, numbered if another in the list is the same."""
    name = names[index]
    return name if names.count(name) == 1 else f"{name} ({names[:index].count(name) + 1})"


def title(entries: Sequence[Named], index: int) -> str:
    """The name of an entry in a card file, told apart from its namesakes."""
    name = entries[index].name
    return card_name(name) + told_apart([each.name for each in entries], index)[len(name) :]


def project(which: Project) -> str:
    return _(_PROJECTS[which][0])


@phrase
def effect(cards: Cards, which: Project, players: int = 0) -> str:
    if which is Project.MARKETING and players == 1:
        return _("No effect in a solo game")
    return _(
        _PROJECTS[which][1],
        rent=money(scoring.PICNIC_INCOME),
        uses=ngettext("{count} token", "{count} tokens", cards.rulings.pet_friendly_uses),
        taken=projects.POACHED_TOKENS,
        tile=money(campground.SOLAR_EXPANSION),
        improvement=money(campground.SOLAR_IMPROVEMENT),
        amount=campground.RV_CAPACITY,
    )


def ability(amenity: Amenity) -> str:
    amount = amenity.amount
    if amenity.ability is Ability.REMOVE:
        return ngettext("Remove up to {count} token", "Remove up to {count} tokens", amount)
    return _(_ABILITIES[amenity.ability], amount=amount, money=money(amount))


def gives(amenity: Amenity) -> str:
    adds = _("adds {tokens}", tokens=tokens(amenity.adds)) if amenity.adds else ""
    return dotted(f"{amenity.stars}★", ability(amenity), adds)


def needs(amenity: Amenity, now: int = 1, completed: Sequence[Project] = ()) -> str:
    """What still stands in the way of building it in season `now`, if anything."""
    lacking = amenity.needs if amenity.needs not in completed else None
    return dotted(
        # Translators: A card can be built in this season or any later one. Keep it short.
        _("season {number}+", number=amenity.season) if amenity.season > now else "",
        _("needs {project}", project=project(lacking)) if lacking else "",
    )


@phrase
def goal(bonus: Bonus) -> str:
    if bonus.per > 1:
        return _(_GROUPED_GOALS[bonus.goal], points=points(bonus.points), count=bonus.per)
    few = {"tiles": bonuses.FEW_TILES, "amenities": bonuses.FEW_AMENITIES}
    return _(_GOALS[bonus.goal], points=points(bonus.points), **few)


def wear(track: Track, space: int) -> str:
    # Translators: The state of a maintenance item, such as the Restrooms: "worn 1/2".
    return _("worn {space}/{last}", space=space, last=len(track.prices))
