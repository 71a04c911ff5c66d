"""The vocabulary of PARKS, as plain text for messages and pictures alike."""

from collections import Counter
from collections.abc import Iterable

from engine.parks.cards import (
    YIELDS,
    Ability,
    Canteen,
    Climate,
    Gear,
    Goal,
    Half,
    Season,
    Sip,
    Site,
    Tier,
    Token,
    Twist,
    Year,
)
from render.kit.words import count

_SITES = {
    Site.TRAILHEAD: "the start",
    Site.VISTA: "a Canteen or a Photo",
    Site.WILDLIFE: "swap 1 token for a Wildlife",
    Site.LODGE: "trade 2 tokens for 2 others",
    Site.LOOKOUT: "visit or reserve a Park, or buy Gear",
    Site.RIVER: "pay 1 Water to copy a hiker's site",
    Site.TRAIL_END: "visit or reserve a Park, or buy Gear",
}

_ABILITIES = {
    Ability.PARK_DISCOUNT: "Parks cost {tokens} less",
    Ability.GEAR_DISCOUNT: "Gear costs 1 Sun less",
    Ability.INSTEAD: "At the {site}, may take {tokens} instead",
    Ability.BOTTLE: "Comes with a Canteen; fill one free at the {site}",
    Ability.LENS: "May buy a Photo when bought, and at the {site}",
    Ability.PARK_PASS: "After visiting a Park, may visit a second",
    Ability.STAND_IN: "{token} may pay for {icon} on Parks",
    Ability.TENT: "Spend your Campfire to use a hiker's site again",
}

_SIPS = {
    Sip.GAIN: "gain {tokens}",
    Sip.SWAP: "swap up to 2 tokens for other kinds",
    Sip.WILDLIFE_OR_RESERVE: "swap a token for a Wildlife, or reserve a Park",
}

_CLIMATES = {
    Climate.PARK_DISCOUNT: "Parks cost 1 {token} less",
    Climate.GEAR_DISCOUNT: "Gear costs 1 Sun less",
    Climate.BONUS: "+1 {token} on a turn you gain {trigger}",
    Climate.CANTEEN_BONUS: "+1 {token} with each new Canteen",
    Climate.PARK_TOKENS: "1 {token} is put on each Park on show",
}

_GOALS = {
    Goal.PARKS_WITH: "visited Parks that cost {token}",
    Goal.ICONS: "{token} icons on visited Parks",
    Goal.ANY_ICONS: "icons of one kind on visited Parks",
    Goal.PARKS_WORTH: "visited Parks worth {worth} points",
    Goal.GEAR_COST: "the printed cost of all your Gear",
}

_TWISTS = {
    Twist.LOSE_TOKENS: "lose {tokens}",
    Twist.LOSE_CAMERA: "lose the Camera",
    Twist.LOSE_RESERVATION: "lose your oldest reserved Park",
    Twist.DOUSE: "your Campfire goes out",
    Twist.RELIGHT: "your Campfire is relit",
    Twist.SPOIL_CANTEEN: "an empty Canteen fills, to no effect",
    Twist.CLEAR_WEATHER: "all {kinds} leaves the trail",
    Twist.NEW_PARKS: "the Parks on show are replaced",
    Twist.CLEAR_GEAR: "the Gear on show is put away",
    Twist.RANGER_ON: "the Ranger goes on {sites}",
    Twist.RANGER_BACK: "the Ranger goes back {sites}",
    Twist.FRONT_HIKER_ON: "your front hiker is pushed on {sites}",
    Twist.BACK_HIKER_ON: "your back hiker is pushed on {sites}",
}


def tokens(some: Iterable[Token]) -> str:
    """Such as "2 Forest + 1 Sun"."""
    return " + ".join(f"{n} {token.title()}" for token, n in Counter(some).items()) or "nothing"


def the(where: Site) -> str:
    special = {Site.TRAIL_END: "Trail End", Site.WILDLIFE: "the Wildlife site"}
    return special.get(where, f"the {where.title()}")


def site(where: Site) -> str:
    return _SITES.get(where) or tokens(YIELDS[where])


def gear(card: Gear) -> str:
    return _ABILITIES[card.ability].format(
        tokens=tokens(card.tokens),
        site=card.site.title(),
        token=card.token.title(),
        icon=card.icon.title(),
    )


def canteen(card: Canteen) -> str:
    return _SIPS[card.effect].format(tokens=tokens(card.tokens))


def season(card: Season) -> str:
    return _CLIMATES[card.effect].format(token=card.token.title(), trigger=card.trigger.title())


def goal(card: Year) -> str:
    """What a Year card counts."""
    worth = " or ".join(map(str, card.worth))
    return _GOALS[card.goal].format(token=card.token.title(), worth=worth)


def tally(card: Year, number: int, photos: int | None) -> str:
    """Such as "6 icons + 3 Photos"."""
    if card.goal is Goal.GEAR_COST:
        counted = f"{number} Sun of Gear"
    else:
        counted = count(number, "icon" if card.goal in (Goal.ICONS, Goal.ANY_ICONS) else "Park")
    return counted if photos is None else f"{counted} + {count(photos, 'Photo')}"


def tier(card: Year, needs: Tier) -> str:
    return tally(card, needs.count, needs.photos or None)


def twist(half: Half) -> str:
    kinds = " and ".join(dict.fromkeys(token.title() for token in half.tokens))
    sites = count(half.sites, "site")
    return _TWISTS[half.effect].format(tokens=tokens(half.tokens), kinds=kinds, sites=sites)


def sentence(text: str) -> str:
    """With a capital first letter, and the rest left alone."""
    return text[:1].upper() + text[1:]
