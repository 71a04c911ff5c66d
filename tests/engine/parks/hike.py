"""A game laid out by hand, for tests of single rules.

Tokens are written as letters: F, M, S, W, and A for Wildlife.
"""

import pytest

from engine.game import Refused
from engine.parks import actions as act
from engine.parks.cards import TOKENS, Site
from engine.parks.game import Parks, ParksOptions
from engine.parks.seasons import lay_tokens
from engine.parks.state import Hand, Step, Turn
from engine.parks.supply import put_back

GAME = Parks()
CARDS = GAME.cards
(
    HEAD,
    FOREST,
    MOUNTAIN,
    VALLEY,
    OCEAN,
    WATERFALL,
    VISTA,
    WILDLIFE,
    LODGE,
    LOOKOUT,
    RIVER,
    END,
) = TRAIL = tuple(Site)
LETTERS = dict(zip("FMSWA", TOKENS, strict=True))
F, M, S, W, A = TOKENS


def tokens(letters):
    return tuple(LETTERS[letter] for letter in letters)


def letters(some):
    return "".join(letter * list(some).count(token) for letter, token in LETTERS.items())


def _finder(deck):
    return lambda name: [card.name for card in deck].index(name)


park, gear, canteen, season, year = map(
    _finder, (CARDS.parks, CARDS.gear, CARDS.canteens, CARDS.seasons, CARDS.years)
)


def setup(players=2, rules="basic", seed="seed", cards=CARDS):
    return GAME.setup(cards, ParksOptions(rules=rules), players, seed)


class Hike:
    """Seat 0 is to move, on a trail of all ten sites in `TRAIL`'s order.

    There is no weather, no Season effect and no Canteen unless asked for. The last seat holds the
    marker and the Camera. Acadia, Congaree and Zion are on show, and Gear of cost 1, 2 and 3.
    """

    def __init__(self, pack="", *, players=2, rules="basic", own=(), canteens=(), of=None):
        self.state = state = setup(players, rules)[0]
        state.hands = [Hand(h.seat, h.dealt, h.dealt[0]) for h in state.hands]
        state.choosing, state.turn = (), Turn(0, Step.MOVE, 1)
        state.marker = state.camera = players - 1
        state.supply = dict(CARDS.supply)
        state.trail, state.weather, state.park_tokens = TRAIL, [None] * len(TRAIL), [None] * 3
        state.seasons = (season(f"Season of {of or 'Rain'}"),)
        for player in state.players:
            player.canteens = ()
        self.show("Acadia", "Congaree", "Zion")
        if players > 1:
            self.stock("Flashlight", "Park Pass", "Tent")
        if of:
            lay_tokens(state)
            for token in state.weather:
                put_back(state, token)
            state.weather = [None] * len(TRAIL)
        self.me = state.players[0]
        self.me.gear = tuple(map(gear, own))
        self.me.canteens = tuple(canteen(f"{name} Canteen") for name in canteens)
        self.give(pack)
        self.events = []

    def give(self, pack, seat=0):
        for token in tokens(pack):
            self.state.players[seat].pack[token] += 1
            self.state.supply[token] -= 1

    def show(self, *names):
        self.state.park_row = row = [name and park(name) for name in names]
        self.state.park_deck.cards = [n for n in range(len(CARDS.parks)) if n not in row]

    def stock(self, *names):
        self.state.gear_row = [(gear(name),) for name in names]

    def put(self, seat, *sites):
        self.state.players[seat].hikers = tuple(sorted(map(TRAIL.index, sites)))

    def weather(self, site, letter):
        self.state.weather[TRAIL.index(site)] = LETTERS[letter]
        self.state.supply[LETTERS[letter]] -= 1

    def do(self, *actions):
        """As whoever's turn it is."""
        for action in actions:
            self.events += GAME.apply(self.state, self.seat, action)
        return self

    def go(self, site, *actions):
        """Moves the back hiker."""
        return self.do(self.move(site), *actions)

    def move(self, site):
        return act.Move(self.state.trail[self.state.players[self.seat].hikers[0]], site)

    def again(self):
        """Gives seat 0 the next turn too."""
        self.state.turn = Turn(0, Step.MOVE, self.state.turn.number + 1)
        return self

    def refusal(self, action):
        with pytest.raises(Refused) as refused:
            self.do(action)
        return refused.value.reason

    def legal(self, kind=object):
        return [a for a in GAME.legal(self.state, self.seat) if isinstance(a, kind)]

    def ways(self, item, which=0):
        """Every payment that `PayFor` lists, the natural one first."""
        ways = [letters(pay.tokens) for pay in self.do(act.PayFor(item, which)).legal(act.Pay)]
        self.do(act.Back())
        return ways

    def seen(self, kind):
        return [e for e in self.events if isinstance(e, kind)]

    @property
    def view(self):
        return GAME.view(self.state, 0)

    @property
    def seat(self):
        return self.state.turn.seat

    @property
    def step(self):
        return self.state.turn.step

    @property
    def pack(self):
        return "".join(letter * self.me.pack[token] for letter, token in LETTERS.items())

    @property
    def turn_passed(self):
        return (self.seat, self.step) == (1, Step.MOVE)
