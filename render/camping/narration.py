"""The log: a line for each event."""

from collections.abc import Iterable

from engine.camping import events as ev
from engine.camping import scoring, winter
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import GUESTS, Amenity, Bonus, Token
from engine.camping.state import Phase
from engine.camping.view import View
from engine.game import Event
from render.camping import phrases, terms
from render.camping.phrases import EMOJI, a, points
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.words import bold, count, escape, listed, short, within
from render.presenter import Names

_LIST = 300
_ASIDE = {Token.MAINTENANCE: "it means a roll", Token.ANIMAL: "it wandered off"}


def narrate(view: View, event: Event, names: Names) -> str | None:
    match event:
        case ev.SeasonOpened(season):
            return f"❄️ **Season {season}** begins."
        case ev.PhasePassed(then):
            return _phase(then, names)
        case ev.Worn(worn_seat):
            return f"🔧 {_whose(view, worn_seat, names, 'Your')} {_wear(view, event)}."
        case ev.Drew() | ev.HandPlayed():
            return None  # `Placed` and `Played` say it all
    seat: int = event.seat  # type: ignore[attr-defined]
    deed = _winter(view, event, names) or _cards(view, event) or _summer(view, event)
    return f"{_who(view, seat, names)} {deed}."


def _who(view: View, seat: int, names: Names) -> str:
    return "You" if view.me and view.me.seat == seat else bold(names[seat])


def _whose(view: View, seat: int, names: Names, mine: str) -> str:
    return mine if view.me and view.me.seat == seat else f"{bold(names[seat])}'s"


def _wear(view: View, worn: ev.Worn) -> str:
    track = view.cards.maintenance[worn.track]
    unkempt = f"**unkempt** for this season ({points(scoring.UNKEMPT_POINTS)}, once)"
    return f"{escape(track.name)}: {unkempt if worn.unkempt else terms.wear(track, worn.space)}"


def _phase(then: View, names: Names) -> str | None:
    if then.phase is Phase.NEW_SEASON:
        return phrases.season_card(then)
    if then.phase is Phase.SCORING:
        scores = (
            f"{short(name)}: {points(seat.camp.sheets[-1].points)}"
            for name, seat in zip(names, then.seats, strict=True)
        )
        return f"🏁 Season {then.season} is scored. {' · '.join(scores)}"
    return None


def _winter(view: View, event: Event, names: Names) -> str | None:
    match event:
        case ev.Expanded(_, tile, price):
            return f"bought {a(tile)} tile for {money(price)}"
        case ev.Improved(_, old, new, price):
            return f"improved {a(old)} tile to {TOKENS[new]} for {money(price)}"
        case ev.CapacityBought(_, price):
            return f"bought Extra Capacity for {money(price)}"
        case ev.SmallProjectBought(_, number):
            small = view.cards.small_projects[number]
            gain = "+1 capacity and a Project token"
            return f"bought {escape(small.name)} for {money(small.price)}: {gain}"
        case ev.Worked(_, project, tokens) if tokens < 0:
            return f"took {count(-tokens, 'Project token')} back from {PROJECTS[project]}"
        case ev.Worked(_, project, tokens):
            return f"put {count(tokens, 'Project token')} on {PROJECTS[project]}"
        case ev.Completed(_, project):
            return f"completed **{PROJECTS[project]}**: {terms.project_effect(project, len(names))}"
        case ev.Poached(_, opponent, taken):
            whose = _whose(view, opponent, names, "your")
            return f"took {terms.tokens(taken)} from {whose} bag with Online Marketing"
        case ev.TokensKept(_, kept):
            return f"kept {terms.tokens(kept)}"
        case ev.TokensRemoved(_, removed):
            return f"removed {terms.tokens(removed)} from the bag"
    return None


def _named(cards: Iterable[Amenity | Bonus]) -> str:
    return within([bold(card.name) for card in cards], _LIST, ", ")


def _cards(view: View, event: Event) -> str | None:
    amenities, bonuses = view.cards.amenities, view.cards.bonuses
    match event:
        case ev.AmenityBought():
            return f"bought an Amenity card for {money(winter.AMENITY_PRICE)}"
        case ev.AmenitiesDealt(_, (card,)):
            return f"drew {bold(amenities[card].name)}: {phrases.card_face(amenities[card])}"
        case ev.AmenitiesDealt(_, dealt):
            return f"drew the Amenity cards {_named(amenities[card] for card in dealt)}"
        case ev.AmenitiesDiscarded(_, pair):
            return f"discarded {_named(amenities[card] for card in pair)}"
        case ev.PairTraded():
            return "traded two Amenity cards for a Project token"
        case ev.AmenityRemoved(_, card):
            return f"removed {bold(amenities[card].name)} and gained {money(winter.AMENITY_REFUND)}"
        case ev.BonusesDrawn(_, drawn):
            return f"drew from the Bonus deck: {_named(bonuses[card] for card in drawn)}"
        case ev.BonusDiscarded(_, card):
            return f"gave up the Bonus card {bold(bonuses[card].name)}"
        case ev.Sealed(_, choice):
            return f"chose, in secret, to {phrases.choice(view.cards, choice)}"
        case ev.Played(_, int(card), _):
            return f"built {bold(amenities[card].name)}"
        case ev.Played(_, _, guest):
            return f"could build nothing, and invited {a(guest)}" if guest else "built nothing"
    return None


def _summer(view: View, event: Event) -> str:
    tracks = view.cards.maintenance
    match event:
        case ev.Repaired(_, repaired, price):
            return (
                f"repaired {listed([short(tracks[t].name) for t in repaired])} for {money(price)}"
            )
        case ev.Rolled(_, track):
            return f"rolled 🎲 {escape(tracks[track].name)}"
        case ev.Overruled(_, Verdict.REROLL):
            return "re-rolled with Reliable Wifi"
        case ev.Overruled():
            return "ignored the roll with Hire Staff"
        case ev.Placed(_, token, where):
            return f"drew {EMOJI[token]} {TOKENS[token]}: {_place(token, where)}"
        case ev.Stopped():
            return "finished drawing"
    raise ValueError(f"no words for {event}")


def _place(token: Token, where: int | Spot) -> str:
    match where:
        case Spot.OVERFLOW:
            return "sent to overflow"
        case Spot.BAG:
            return "put back with Pet Friendly"
        case Spot.ASIDE:
            return _ASIDE.get(token, "kept for after the summer")
        case _:
            # The tile may since have been improved, so its kind is not known.
            return f"{'seated' if token in GUESTS else 'settled'} on tile {where + 1}"
