"""The log: a line for each event."""

from collections.abc import Iterable

from engine.camping import events as ev
from engine.camping import scoring, winter
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import PROJECT, Cards, Token
from engine.camping.state import Choice, Phase
from engine.camping.view import View
from engine.game import Event
from render.camping import terms
from render.camping.pictures.cards import new_season
from render.camping.terms import dotted, money, pair, tokens
from render.kit.words import bold, short, within
from render.presenter import Names
from render.text import N_, _, card_name

_LIST = 300
PLACED = {
    Spot.OVERFLOW: N_("Sent {tokens} to overflow."),
    Spot.BAG: N_("Put {tokens} back in the bag."),
    Spot.ASIDE: N_("Set {tokens} aside."),
}


def narrate(view: View, event: Event, names: Names) -> str | None:
    match event:
        case ev.SeasonOpened(season):
            return _("❄️ **Season {number}** begins.", number=season)
        case ev.PhasePassed(then) if then.phase is Phase.NEW_SEASON:
            return new_season(then.cards, then.new_seasons[-1]).words
        case ev.PhasePassed(then) if then.phase is Phase.SCORING:
            return season_scores(then, names)
    text = deed(view, event, names)
    return text and pair(bold(names[event.seat]), text)  # type: ignore[attr-defined]


def season_scores(view: View, names: Names) -> str:
    scores = [
        # Translators: The points that a player scored this season, and their score after it.
        _("{name} {gain} (total {total})", name=short(name), gain=gain, total=sheet.score)
        for name, seat in zip(names, view.seats, strict=True)
        for sheet in seat.camp.sheets[-1:]
        for gain in [terms.signed(sheet.points)]
    ]
    return _("🏁 Season {number} is scored: {scores}", number=view.season, scores=dotted(*scores))


def deed(view: View, event: Event, names: Names) -> str | None:
    """What one player did, without their name: the log puts that in front."""
    return _winter(view, event, names) or _cards(view.cards, event) or _summer(view.cards, event)


def _winter(view: View, event: Event, names: Names) -> str | None:
    match event:
        case ev.Expanded(_seat, tile, price):
            # Translators: This and its like are log entries, shown after the player's name.
            return _("Bought a {kind} tile for {price}.", kind=terms.kind(tile), price=money(price))
        case ev.Improved(_seat, old, new, price):
            kinds = {"old": terms.kind(old), "new": terms.kind(new)}
            return _("Improved {old} to {new} for {price}.", price=money(price), **kinds)
        case ev.CapacityBought(_seat, price):
            return _("Bought {item} for {price}.", item=_("Extra Capacity"), price=money(price))
        case ev.SmallProjectBought(_seat, number):
            small = view.cards.small_projects[number]
            return _("Bought {item} for {price}.", item=named([small]), price=money(small.price))
        case ev.Worked(_seat, project, count):
            text = N_("Put {tokens} on {project}.")
            text = text if count > 0 else N_("Took {tokens} back from {project}.")
            return _(text, tokens=tokens({PROJECT: abs(count)}), project=terms.project(project))
        case ev.Completed(_seat, project):
            return _("Completed **{project}**.", project=terms.project(project))
        case ev.Poached(_seat, opponent, taken):
            return _("Took {tokens} from {name}.", tokens=tokens(taken), name=bold(names[opponent]))
        case ev.TokensKept(_seat, kept):
            return _("Kept {tokens}.", tokens=tokens(kept))
        case ev.TokensRemoved(_seat, removed):
            return _("Removed {tokens} from the bag.", tokens=tokens(removed))
    return None


def named(entries: Iterable[terms.Named]) -> str:
    return within([bold(card_name(entry.name)) for entry in entries], _LIST, ", ")


def sealed(cards: Cards, choice: Choice) -> str:
    if choice.guest:
        return _("Chose in secret to invite {tokens}.", tokens=tokens([choice.guest]))
    if choice.card is None:
        return _("Chose in secret to build nothing.")
    card = named([cards.amenities[choice.card]])
    if choice.removals:
        removed = tokens(choice.removals)
        return _("Chose in secret to build {card} and remove {tokens}.", card=card, tokens=removed)
    return _("Chose in secret to build {card}.", card=card)


def _cards(cards: Cards, event: Event) -> str | None:
    amenities, bonuses = cards.amenities, cards.bonuses
    match event:
        case ev.AmenityBought():
            return _("Bought an Amenity card for {price}.", price=money(winter.AMENITY_PRICE))
        case ev.AmenitiesDealt(_seat, [card]):
            gives = terms.gives(amenities[card])
            return _("Drew {card}: {effect}.", card=named([amenities[card]]), effect=gives)
        case ev.AmenitiesDealt(_seat, dealt):
            return _("Drew {cards}.", cards=named(amenities[card] for card in dealt))
        case ev.BonusesDrawn(_seat, drawn):
            return "🎯 " + _("Drew {cards}.", cards=named(bonuses[card] for card in drawn))
        case ev.AmenitiesDiscarded(_seat, both):
            return _("Discarded {cards}.", cards=named(amenities[card] for card in both))
        case ev.BonusDiscarded(_seat, card):
            return "🎯 " + _("Discarded {cards}.", cards=named([bonuses[card]]))
        case ev.PairTraded():
            return _("Traded two cards for a Project token.")
        case ev.AmenityRemoved(_seat, card):
            name, refund = named([amenities[card]]), money(winter.AMENITY_REFUND)
            return _("Removed {card} and gained {money}.", card=name, money=refund)
        case ev.Sealed(_seat, choice):
            return sealed(cards, choice)
        case ev.Played(_seat, int(card)):
            return _("Built {card}.", card=named([amenities[card]]))
        case ev.Played(_seat, None, Token() as guest):
            return _("Invited {tokens}.", tokens=tokens([guest]))
        case ev.Played():
            return _("Built nothing.")
    return None


def _summer(cards: Cards, event: Event) -> str | None:
    tracks = cards.maintenance
    match event:
        case ev.Repaired(_seat, repaired, price):
            items = named(tracks[track] for track in repaired)
            return _("Repaired {items} for {price}.", items=items, price=money(price))
        case ev.Rolled(_seat, track):
            return _("🎲 Rolled {items}.", items=named([tracks[track]]))
        case ev.Overruled(_seat, Verdict.REROLL):
            return _("Re-rolled with Reliable Wifi.")
        case ev.Overruled():
            return _("Ignored the roll with Hire Staff.")
        case ev.Worn(_seat, track, _space, True):
            item, penalty = named([tracks[track]]), terms.points(scoring.UNKEMPT_POINTS)
            return _("🔧 {item}: unkempt, {points}.", item=item, points=penalty)
        case ev.Worn(_seat, track, space):
            return f"🔧 {pair(named([tracks[track]]), terms.wear(tracks[track], space))}"
        case ev.Placed(_seat, token, Spot() as spot):
            return _(PLACED[spot], tokens=tokens([token]))
        case ev.Placed(_seat, token, int(index)):
            return _("Put {tokens} on tile {number}.", tokens=tokens([token]), number=index + 1)
        case ev.Stopped():
            return _("Finished drawing.")
    return None
