"""The vocabulary of PARKS, as plain text for messages and pictures alike."""

from collections import Counter
from collections.abc import Iterable

from engine.parks.cards import (
    SEASONS,
    YIELDS,
    Ability,
    Canteen,
    CanteenEffect,
    Card,
    EventEffect,
    Gear,
    Goal,
    Half,
    Park,
    Season,
    SeasonEffect,
    Site,
    Tier,
    Token,
    Year,
)
from engine.parks.scoring import Progress
from render.text import N_, _, card_name, ngettext
from render.text.cache import phrase
from render.text.formats import listed

EMOJI = dict(zip(Token, ("🌲", "⛰️", "☀️", "💧", "🐾"), strict=True))

_TOKENS = {
    Token.FOREST: N_("Forest"),
    Token.MOUNTAIN: N_("Mountain"),
    Token.SUN: N_("Sun"),
    Token.WATER: N_("Water"),
    Token.WILDLIFE: N_("Wildlife"),
}

_SITES = {
    Site.TRAILHEAD: N_("Trailhead"),
    Site.FOREST: N_("Forest"),
    Site.MOUNTAIN: N_("Mountain"),
    Site.VALLEY: N_("Valley"),
    Site.OCEAN: N_("Ocean"),
    Site.WATERFALL: N_("Waterfall"),
    Site.VISTA: N_("Vista"),
    Site.WILDLIFE: N_("Wildlife"),
    Site.LODGE: N_("Lodge"),
    Site.LOOKOUT: N_("Lookout"),
    Site.RIVER: N_("River"),
    Site.TRAIL_END: N_("Trail End"),
}

# Translators: what a site offers, in about 14 letters.
_BRIEF = {
    Site.VISTA: N_("Canteen or Photo"),
    Site.WILDLIFE: N_("Swap 1 token"),
    Site.LODGE: N_("Trade tokens"),
    Site.LOOKOUT: N_("Park or Gear"),
    Site.RIVER: N_("Copy a site"),
    Site.TRAIL_END: N_("Park or Gear"),
}

_ACTIONS = {
    Site.TRAILHEAD: N_("Every hiker begins each season here"),
    Site.VISTA: N_("Draw a Canteen, or pay for a Photo"),
    Site.WILDLIFE: N_("Swap 1 token for a Wildlife"),
    Site.LODGE: N_("Trade tokens, one for one"),
    Site.LOOKOUT: N_("Visit or reserve a Park, or buy Gear"),
    Site.RIVER: N_("Pay 1 Water to copy a hiker's site"),
    Site.TRAIL_END: N_("Visit or reserve a Park, or buy Gear"),
}

_ABILITIES = {
    Ability.PARK_DISCOUNT: N_("Parks cost {tokens} less"),
    Ability.GEAR_DISCOUNT: N_("Gear costs 1 Sun less"),
    Ability.INSTEAD: N_("At {site}, may take {tokens} instead"),
    Ability.BOTTLE: N_("Draw a Canteen. At {site}, fill one free"),
    Ability.LENS: N_("May buy a Photo now, and at {site}"),
    Ability.PARK_PASS: N_("May visit 2 Parks at one stop"),
    Ability.STAND_IN: N_("{token} may pay for {icon} on Parks"),
    Ability.TENT: N_("Spend your Campfire to use a site again"),
}

_SIPS = {
    CanteenEffect.GAIN: N_("Take {tokens}"),
    CanteenEffect.SWAP: N_("Swap up to 2 tokens for other kinds"),
    CanteenEffect.WILDLIFE_OR_RESERVE: N_("Swap a token for a Wildlife, or reserve a Park"),
}

_CLIMATES = {
    SeasonEffect.PARK_DISCOUNT: N_("Parks cost {tokens} less"),
    SeasonEffect.GEAR_DISCOUNT: N_("Gear costs 1 Sun less"),
    SeasonEffect.BONUS: N_("+{tokens} on a turn you gain {trigger}"),
    SeasonEffect.CANTEEN_BONUS: N_("+{tokens} with each new Canteen"),
    SeasonEffect.PARK_TOKENS: N_("The first 3 Parks come with {tokens}"),
}

# Translators: what a Year card counts.
_GOALS = {
    Goal.PARKS_WITH: N_("Visited Parks that cost {token}"),
    Goal.ICONS: N_("{token} icons on visited Parks"),
    Goal.ANY_ICONS: N_("Icons of one kind on visited Parks"),
    Goal.PARKS_WORTH: N_("Visited Parks worth {worth} points"),
    Goal.GEAR_COST: N_("The printed cost of your Gear"),
}

_TWISTS = {
    EventEffect.LOSE_TOKENS: N_("You lose {tokens}"),
    EventEffect.LOSE_CAMERA: N_("You lose the Camera"),
    EventEffect.LOSE_RESERVATION: N_("You lose your oldest reserved Park"),
    EventEffect.DOUSE: N_("Your Campfire goes out"),
    EventEffect.RELIGHT: N_("Your Campfire is relit"),
    EventEffect.SPOIL_CANTEEN: N_("An empty Canteen fills, to no effect"),
    EventEffect.CLEAR_WEATHER: N_("The trail loses all its {kinds}"),
    EventEffect.NEW_PARKS: N_("The Parks on show are replaced"),
    EventEffect.CLEAR_GEAR: N_("The Gear on show is put away"),
    EventEffect.RANGER_ON: N_("The Ranger goes on {sites}"),
    EventEffect.RANGER_BACK: N_("The Ranger goes back {sites}"),
    EventEffect.FRONT_HIKER_ON: N_("Your front hiker is pushed on {sites}"),
    EventEffect.BACK_HIKER_ON: N_("Your back hiker is pushed on {sites}"),
}


def name(card: Card) -> str:
    return card_name(card.name)


def token(kind: Token) -> str:
    return _(_TOKENS[kind])


@phrase
def site(where: Site) -> str:
    return _(_SITES[where])


def amount(kind: Token, count: int) -> str:
    match kind:
        case Token.FOREST:
            return ngettext("{count} Forest", "{count} Forest", count)
        case Token.MOUNTAIN:
            return ngettext("{count} Mountain", "{count} Mountain", count)
        case Token.SUN:
            return ngettext("{count} Sun", "{count} Sun", count)
        case Token.WATER:
            return ngettext("{count} Water", "{count} Water", count)
        case Token.WILDLIFE:
            return ngettext("{count} Wildlife", "{count} Wildlife", count)


def tokens(some: Iterable[Token]) -> str:
    """Such as "2 Forest + 1 Sun"."""
    return " + ".join([amount(*each) for each in Counter(some).items()]) or any_tokens(0)


def signs(some: Iterable[Token]) -> str:
    """Such as "2🌲 1☀️", where words would not fit."""
    return " ".join([f"{n}{EMOJI[kind]}" for kind, n in Counter(some).items()]) or any_tokens(0)


def icons(some: Iterable[Token]) -> str:
    """Such as "🌲🌲☀️", which no line break can make misleading."""
    return "".join([EMOJI[kind] for kind in sorted(some)])


def any_tokens(count: int) -> str:
    return ngettext("{count} token", "{count} tokens", count)


@phrase
def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


@phrase
def photos(count: int) -> str:
    return ngettext("{count} Photo", "{count} Photos", count)


def parks(count: int) -> str:
    return ngettext("{count} Park", "{count} Parks", count)


def gear_cards(count: int) -> str:
    return ngettext("{count} Gear card", "{count} Gear cards", count)


@phrase
def season_number(number: int) -> str:
    return _("Season {number} of {total}", number=number, total=SEASONS)


@phrase
def brief(where: Site) -> str:
    return tokens(YIELDS[where]) if where in YIELDS else _(_BRIEF[where])


@phrase
def action(where: Site) -> str:
    if where in YIELDS:
        return _("Take {tokens}", tokens=tokens(YIELDS[where]))
    return _(_ACTIONS[where])


def _for(score: int, price: str) -> str:
    # Translators: such as "3 points for 2 Forest + 1 Sun", or "2 points for 6 Parks".
    return _("{points} for {price}", points=points(score), price=price)


def park(card: Park, price: Iterable[Token] | None = None) -> str:
    return _for(card.points, tokens(card.icons if price is None else price))


@phrase
def gear(card: Gear) -> str:
    kinds = {"token": token(card.token), "icon": token(card.icon)}
    return _(_ABILITIES[card.ability], tokens=tokens(card.tokens), site=site(card.site), **kinds)


@phrase
def canteen(card: Canteen) -> str:
    return _(_SIPS[card.effect], tokens=tokens(card.tokens))


@phrase
def season(card: Season) -> str:
    return _(_CLIMATES[card.effect], tokens=amount(card.token, 1), trigger=token(card.trigger))


@phrase
def twist(half: Half) -> str:
    kinds = listed([token(kind) for kind in dict.fromkeys(half.tokens)])
    sites = ngettext("{count} site", "{count} sites", half.sites)
    return _(_TWISTS[half.effect], tokens=tokens(half.tokens), kinds=kinds, sites=sites)


@phrase
def goal(card: Year) -> str:
    worth = listed([str(each) for each in card.worth], "or")
    return _(_GOALS[card.goal], token=token(card.token), worth=worth)


def tier(card: Year, needs: Tier) -> str:
    """Such as "6 icons + 3 Photos"."""
    if card.goal is Goal.GEAR_COST:
        counted = amount(Token.SUN, needs.count)
    elif card.goal in (Goal.ICONS, Goal.ANY_ICONS):
        counted = ngettext("{count} icon", "{count} icons", needs.count)
    else:
        counted = parks(needs.count)
    return f"{counted} + {photos(needs.photos)}" if needs.photos else counted


@phrase
def tiers(card: Year) -> str:
    return "; ".join([_for(each.points, tier(card, each)) for each in card.tiers])


def target(card: Year, progress: Progress) -> Tier:
    """The tier that a player is working towards, or else the best, which they have reached."""
    return progress.next_tier or max(card.tiers, key=lambda each: each.points)


@phrase
def comes_with(kind: Token) -> str:
    """Said of a Park that has a token on it."""
    return _("Comes with {tokens}", tokens=amount(kind, 1))
