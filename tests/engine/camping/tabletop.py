"""A table for the rule tests: a small fixed card set, and luck that a test can call in advance.

Only the rulebook's values come from the shipped card file, so tuning the rest breaks no test.
"""

from dataclasses import dataclass, field

import pytest

from engine.camping import actions as act
from engine.camping.cards import Cards, Goal, Project, Token
from engine.camping.state import Sitting, Step, Tile
from engine.chance import Chance
from engine.game import Options, Refused
from engine.games import GAMES

GAME = GAMES["camping"]
RESTROOMS, TRASH, LAWNS, ROADS, POWER, PLUMBING = range(6)


def _amenity(ability="capacity", amount=1, *, season=1, stars=0, needs=None, **adds):
    return {
        "ability": ability,
        "amount": amount,
        "season": season,
        "stars": stars,
        "needs": needs,
        "adds": adds or {"tent": 1},
    }


_AMENITIES = {
    "Pool": _amenity(season=2, stars=2, premium=3, maintenance=2),
    "Room 1": _amenity(stars=1),
    "Room 2": _amenity(amount=2, stars=4),
    "Camper rent": _amenity("camper income", 5),
    "Camper rent again": _amenity("camper income", 5),
    "Premium rent": _amenity("premium income", 5),
    "Cabin rent": _amenity("cabin income", 5),
    "Remover": _amenity("remove tokens", 2, animal=1),
    "Exchanger": _amenity("exchange bonus"),
    **{f"Cash {amount}": _amenity("cash", amount) for amount in (10, 15, 20)},
    **{f"Season {season}": _amenity(season=season) for season in (3, 4, 5)},
    **{f"Needs {need}": _amenity(needs=need) for need in ("picnic", "water", "staff", "solar")},
    "Late water": _amenity(season=2, needs="water"),
}
CARD = {name: number for number, name in enumerate(_AMENITIES)}
BONUS = {goal: number for number, goal in enumerate(Goal)}
BONUS_POINTS = 7
SAMPLE_SEASON = {"tent": 2, "camper": 2, "project": 1, "maintenance": 1, "animal": 2}


def card_set(**changes):
    shipped = GAME.cards.model_dump()
    ours = {
        "start": shipped["start"] | {"tiles": []},
        "rulings": {"pet_friendly_uses": 1},
        "projects": dict.fromkeys(Project, 2) | {Project.STAFF: shipped["projects"]["staff"]},
        "small_projects": [
            shipped["small_projects"][0],
            *({"name": f"Small {price}", "price": price} for price in (25, 30, 35)),
        ],
        "maintenance": [
            shipped["maintenance"][0],
            *({"name": f"Track {n}", "prices": [5, 5]} for n in range(4)),
            {"name": "Plumbing", "prices": [10, 25]},
        ],
        "amenities": [{"name": name, **card} for name, card in _AMENITIES.items()],
        "new_seasons": [{"name": f"Season {n}", "adds": {}} for n in range(6)],
        "bonuses": [{"name": goal.name, "goal": goal, "points": BONUS_POINTS} for goal in Goal],
    }
    return Cards.model_validate(shipped | ours | changes)


CARDS = card_set()


@dataclass(slots=True)
class CalledLuck(Chance):
    called: dict[str, list[int]] = field(default_factory=dict)

    def below(self, stream, limit):
        if self.called.get(stream):
            return self.called[stream].pop(0)
        return Chance.below(self, stream, limit)


def dealt(players=2, cards=CARDS, seed="test"):
    return GAME.setup(cards, Options(), players, seed)[0]


def nth_in(bag, token):
    return sum(bag[other] for other in list(bag)[: list(bag).index(token)])


class Tabletop:
    """Winter of season 1, with Bonus cards picked, hands empty and no loose Project token."""

    def __init__(self, players=2, cards=CARDS, seed="test"):
        self.state = state = dealt(players, cards, seed)
        state.chance = CalledLuck(state.chance.seed, state.chance.counters)
        for player in state.players:
            self.do(act.KeepBonus(player.offered[0]), seat=player.seat)
            state.amenity_deck.cards += player.hand
            player.hand, player.camp.loose = [], 0
        self.me, self.camp = state.players[0], state.players[0].camp
        self.camps = [player.camp for player in state.players]

    def do(self, *actions, seat=0):
        return [event for action in actions for event in GAME.apply(self.state, seat, action)]

    def legal(self, kind=None, seat=0):
        return [a for a in GAME.legal(self.state, seat) if kind in (None, type(a))]

    def refusal(self, action, seat=0):
        with pytest.raises(Refused) as refused:
            self.do(action, seat=seat)
        return refused.value.reason

    def cost(self, *actions):
        """What the actions take from a purse that can afford them."""
        self.camp.money = 1000
        self.do(*actions)
        return 1000 - self.camp.money

    def _take(self, names):
        for name in names:
            self.state.amenity_deck.cards.remove(CARD[name])
        return [CARD[name] for name in names]

    def hold(self, *names, seat=0):
        self.state.players[seat].hand += self._take(names)

    def own(self, *names, seat=0):
        """Amenities as if built in earlier seasons."""
        self.camps[seat].built += self._take(names)

    def lay(self, *kinds, seat=0):
        """Tiles as if bought in earlier seasons, but without their capacity."""
        self.camps[seat].tiles += [Tile(kind) for kind in kinds]

    def fill_bag(self, seat=0, **tokens):
        self.camps[seat].bag = {token: tokens.get(token, 0) for token in Token}

    def complete(self, *projects, seat=0):
        for project in projects:
            self.camps[seat].loose += self.state.cards.projects[project]
            self.do(act.Work(project, self.state.cards.projects[project]), seat=seat)

    def build(self, name, *then):
        """Seat 0 builds and the others pass."""
        self.hold(name)
        return self.do(act.Done(), act.Build(CARD[name]), *then) + self.end_winter()

    def end_winter(self):
        events = []
        for player in self.state.players:
            for step, action in ((Step.UPKEEP, act.Done()), (Step.AMENITY, act.Pass())):
                if player.step is step:
                    events += self.do(action, seat=player.seat)
        return events

    def call_die(self, *tracks, seat=0):
        self.state.chance.called[f"die {seat}"] = list(tracks)

    def call_tokens(self, *tokens, seat=0):
        """The next tokens out of a bag, if none of them goes back."""
        bag, calls = self.camps[seat].bag.copy(), []
        for token in tokens:
            assert bag[token], f"no {token} in the bag"
            calls.append(nth_in(bag, token))
            bag[token] -= 1
        self.state.chance.called[f"bag {seat}"] = calls

    def roll(self, *tracks, seat=0):
        self.call_die(*tracks, seat=seat)
        return self.do(*[act.Roll()] * len(tracks), seat=seat)

    def start_drawing(self, *tiles, capacity=12, seat=0):
        """On to the first draw, with nine of every token and a campground short of tidy."""
        self.end_winter()
        self.lay(*tiles, seat=seat)
        self.fill_bag(seat, **dict.fromkeys(Token, 9))
        camp = self.camps[seat]
        camp.extra_capacity, camp.trackers, camp.rolls = capacity - 3, [1, 1, 1, 0, 0, 0], 2
        self.state.players[seat].step = Step.DRAW
        return self

    def draw(self, *tokens, to=None, seat=0):
        events = []
        for token in tokens:
            self.call_tokens(token, seat=seat)
            events += self.do(act.Draw(), seat=seat)
            if to is not None:
                events += self.do(act.Place(to), seat=seat)
        return events

    def places(self):
        return [action.where for action in self.legal(act.Place)]

    def end_season(self):
        """Cuts every seat's summer short, and returns seat 0's score sheet."""
        if self.state.sitting is Sitting.WINTER:
            self.end_winter()
        for seat in GAME.waiting(self.state):
            GAME.perform(self.state, seat, act.Done())
        return self.camp.sheets[-1]

    def end_game(self):
        """Makes this season the sixth and ends it. Returns seat 0's final score."""
        self.state.season = 6
        self.end_season()
        return self.state.finals[0]
