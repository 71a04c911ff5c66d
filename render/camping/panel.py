"""A player's private panel: one picture, a question and the moves, on one screen of a phone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.camping import bonuses
from engine.camping.cards import MAINTENANCE
from engine.camping.state import Sitting, Step
from engine.camping.view import View
from engine.game import Offer
from render.camping import terms
from render.camping.controls import controls
from render.camping.pictures import campground, cards, players, tiles
from render.camping.pictures.strips import NOTHING, Strip, picture
from render.camping.prompts import prompt
from render.camping.terms import viewer
from render.presenter import Names, Panel, Scene

_CARDS_SHOWN = 5


def panel(view: View, offers: Sequence[Offer], names: Names) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    scene = Scene("", [picture(*strips(view, names))])
    return Panel([scene], prompt(view, legal), controls(view, legal))


def strips(view: View, names: Names) -> list[Strip]:
    """What the viewer's present decision depends on."""
    return [campground.standing(view, viewer(view).seat), *_subject(view, names)]


def _subject(view: View, names: Names) -> list[Strip]:
    deck, me, camp = view.cards, viewer(view), viewer(view).camp
    if campground.has_guests(view):
        return _summer(view)
    guests = campground.guests(deck, camp, prices=me.step is Step.UPKEEP)
    hand, goals = cards.hand(deck, me, view.season), cards.goals(deck, me)
    match me.step:
        case Step.UPKEEP:
            worn = campground.maintenance(deck, camp) if any(camp.trackers) else NOTHING
            return [guests, worn, campground.progress(deck, camp), hand, goals]
        case Step.BONUS | Step.EXCHANGE | Step.GIVE_UP:
            held = me.bonuses + me.offered
            return [*[cards.bonus(deck, n, bonuses.points(deck, camp, n)) for n in held], hand]
        case Step.AMENITY | Step.DISCARD:
            return [*_hand(view), guests, goals]
        case Step.MARKET:
            rivals = [
                players.holding(seat, names[seat], rival.camp.bag | {MAINTENANCE: 0})
                for seat, rival in enumerate(view.seats)
                if seat != me.seat
            ]
            return [*rivals, guests]
        case Step.REMOVE:
            assert me.choice.card is not None
            after, sealed = camp.copy(), view.sitting is Sitting.WINTER
            after.add(deck.amenities[me.choice.card].adds if sealed else {})
            after.add({token: -n for token, n in Counter(me.choice.removals).items()})
            goals = cards.goals(deck, replace(me, camp=after))
            return [campground.guests(deck, after, prices=False), campground.bag(after.bag), goals]
    chosen = NOTHING if me.choice.card is None else cards.amenity(deck, me.choice.card)
    return [chosen, guests, goals]


def _hand(view: View) -> list[Strip]:
    """The cards that can be built come first."""
    deck, me = view.cards, viewer(view)
    lacking = {
        card: terms.needs(deck.amenities[card], view.season, me.camp.completed)
        for card in me.hand
        if card != me.discarding
    }
    shown = sorted(lacking, key=lambda card: bool(lacking[card]))[:_CARDS_SHOWN]
    rows = [cards.amenity(deck, n, lacking[n], locked=bool(lacking[n])) for n in shown]
    return [*rows, cards.more(len(lacking) - len(shown))]


def _summer(view: View) -> list[Strip]:
    deck, me, camp = view.cards, viewer(view), viewer(view).camp
    placing = me.step is Step.PLACE and camp.drawn is not MAINTENANCE
    # The first season names the tokens, so that their icons are enough afterwards.
    bag = campground.odds if view.season == 1 else campground.bag
    return [
        NOTHING if me.step is Step.DIE else tiles.tiles(deck, camp),
        campground.takings(deck, camp),
        NOTHING if placing else campground.maintenance(deck, camp),
        NOTHING if me.step in (Step.ROLL, Step.DONE) else bag(camp.bag),
    ]
