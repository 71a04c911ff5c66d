"""What one viewer may know, and a guess at the rest."""

from dataclasses import dataclass, fields
from operator import attrgetter

from engine.chance import Chance, Deck
from engine.parks.cards import YEARS_DEALT
from engine.parks.state import Hand, Rangers, State, Table, Turn

_public = attrgetter(*[field.name for field in fields(Table)])
_turn = attrgetter(*[field.name for field in fields(Turn)])


@dataclass(slots=True)
class View(Table):
    me: Hand | None = None  # None for a spectator


def view(state: State, viewer: int | None) -> View:
    seen = View(*_public(state))
    if viewer is not None:
        seen.me = state.hands[viewer]
    return seen


def sample(view: View, seed: str) -> State:
    chance, me = Chance(seed), view.me
    shown = [final.year for final in view.finals]
    known = [*shown, *(me.dealt if me else ())]
    unseen = [year for year in range(len(view.cards.years)) if year not in known]
    hands = []
    for seat in range(len(view.players)):
        if me and me.seat == seat:
            hands.append(me)
            continue
        dealt = shown[seat : seat + 1]
        dealt += [chance.take("years", unseen) for _ in range(YEARS_DEALT - len(dealt))]
        hands.append(Hand(seat, tuple(dealt), None if seat in view.choosing else dealt[0]))
    return _detached(State(*_public(view), chance=chance, hands=hands))


def _detached(table: State) -> State:
    """Gives a table its own copy of every part that play changes in place."""
    table.players = [player.after() for player in table.players]
    table.turn = Turn(*_turn(table.turn))
    table.supply = table.supply.copy()
    table.park_deck = _copy(table.park_deck)
    table.gear_deck = _copy(table.gear_deck)
    table.canteen_deck = _copy(table.canteen_deck)
    table.park_row = table.park_row.copy()
    table.park_tokens = table.park_tokens.copy()
    table.gear_row = table.gear_row.copy()
    table.weather = table.weather.copy()
    if r := table.rangers:
        table.rangers = Rangers(
            _copy(r.deck), r.event, r.tracker.copy(), r.places, r.slots, r.reserve_closed
        )
    return table


def _copy(deck: Deck) -> Deck:
    return Deck(deck.stream, deck.cards.copy(), deck.discards.copy())
