"""Positions for the tests of Camping Season's words and pictures."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from engine.camping.cards import (
    ANIMAL,
    CABIN,
    CAMPER,
    GUESTS,
    PREMIUM,
    TENT,
    Ability,
    Cards,
    Project,
    Token,
)
from engine.camping.state import Choice, Final, Sheet, Sitting, Step, Tile
from engine.computer import computer
from engine.game import Options, Refused
from render.games import PRESENTERS

SHOWN = PRESENTERS["camping"]
GAME = SHOWN.game
NAMES = ["Ana", "Bart", "Chidi", "Наташа", "Eve", "Fox"]
LONG_TITLE = "Grand Lakeside Adventure Complex"
SUMMER = (Step.ROLL, Step.DIE, Step.DRAW, Step.PLACE, Step.DONE)


class Seated:
    """A game in which the first seat is at a given step."""

    def __init__(self, step=Step.UPKEEP, names=("Ann", "Bo"), cards=GAME.cards, **camp):
        self.names = names
        self.state, _ = GAME.setup(cards, Options(), len(names), "ab" * 32)
        self.me = self.state.players[0]
        self.play(GAME.legal(self.state, 0)[0])
        self.me.step = step
        if step in SUMMER:
            self.state.sitting, self.state.new_seasons = Sitting.SUMMER, [0]
        for name, value in {"loose": 0, **camp}.items():
            setattr(self.me.camp, name, value)

    @property
    def view(self):
        return GAME.view(self.state, 0)

    @property
    def panel(self):
        return SHOWN.panel(self.view, GAME.offers(self.state, 0), self.names)

    @property
    def text(self):
        return "\n".join([*(scene.in_words for scene in self.panel.scenes), self.panel.prompt])

    def label(self, action):
        return SHOWN.label(self.view, action, self.names)

    def play(self, action):
        return GAME.apply(self.state, 0, action)

    def refusal(self, action):
        with pytest.raises(Refused) as refused:
            self.play(action)
        return SHOWN.refusal(self.view, refused.value.reason)

    def finish(self, *totals):
        self.state.sitting = Sitting.OVER
        self.state.finals = [Final(t - 30, 2, 5, 13, ((0, 4), (3, 6)), t, 4) for t in totals]
        return GAME.view(self.state, None)


@cache
def played(players, level="random"):
    """After each move of one game: the state, the seat that moved, and the events."""
    state, _ = GAME.setup(GAME.cards, Options(), players, f"pictures {players}")
    chance, choose, moments = Random(players), computer(GAME, level, "pictures"), []
    while waiting := GAME.waiting(state):
        seat = chance.choice(waiting)
        events = GAME.apply(state, seat, choose(GAME.view(state, seat), GAME.legal(state, seat)))
        copy = replace(deepcopy(replace(state, cards=None)), cards=state.cards)
        moments.append((copy, seat, events))
    return moments


@cache
def extreme_cards():
    """A card file at every limit."""
    data = GAME.cards.model_dump()
    for deck in ("amenities", "new_seasons", "bonuses", "small_projects", "maintenance"):
        for card in data[deck]:
            card["name"] = LONG_TITLE
        data[deck][1]["name"] = "露营"
    for n, card in enumerate(data["amenities"]):
        card.update(season=n % 6 + 1, needs=list(Project)[n % 9], stars=9, amount=99)
        card.update(ability=list(Ability)[n % 7], adds=dict.fromkeys(list(Token)[n % 5 :][:4], 9))
    data["amenities"][1]["adds"] = data["new_seasons"][1]["adds"] = {}
    data["new_seasons"][0]["adds"] = dict.fromkeys(list(Token)[:6], 9)
    for card in data["bonuses"]:
        card["points"] = 30
    data.update(projects=dict.fromkeys(Project, 6), extra_capacity=[500] * 4)
    data["expansions"] = dict.fromkeys(GUESTS, (500,) * 4)
    return Cards.model_validate(data)


def fullest(step, names=NAMES, cards=GAME.cards):
    """Six players in the last season, with 16 tiles each, and 40 cards in the first one's hand."""
    game = Seated(step, names, cards)
    game.state.season, me = 6, game.me
    for seat, player in enumerate(game.state.players):
        camp = player.camp
        camp.tiles = [Tile(kind) for kind in GUESTS * 4]
        camp.expansions, camp.improvements = [*GUESTS] * 3, [*GUESTS]
        camp.money, camp.score, camp.loose = 985, 188 + 9 * seat, 9
        camp.bag = dict.fromkeys(Token, 12) | {TENT: 24}
        camp.trackers = [0, 1, *(len(track.prices) for track in cards.maintenance[2:])]
        camp.completed = [Project.PETS, Project.WIFI, Project.STAFF, Project.WATER]
        camp.progress = {Project.MARKETING: 1, Project.SOLAR: 1, Project.RV: 1, Project.APP: 1}
        camp.built, camp.played = [7 * n + seat for n in range(6)], Choice(4 + 7 * seat)
        camp.sheets = [Sheet(385, 48, 12, 32, 2, 12, 3, -18, 91, camp.score, 225)] * 6
        if step in SUMMER:
            for tile in camp.tiles[4:]:
                tile.guests = [tile.kind] * (len(camp.tiles) % 2 + 2)
            camp.tiles[1:3] = Tile(CAMPER, guests=[TENT], animals=3), Tile(PREMIUM, guests=[CAMPER])
            camp.overflow, camp.aside, camp.seated = [*GUESTS], [Token.PROJECT, ANIMAL], 20
            camp.unkempt = [3]
    me.hand, me.bonuses = list(range(40)), [0, 3]
    me.offered = [14] if step in (Step.BONUS, Step.GIVE_UP) else []
    me.discarding = 0 if step is Step.DISCARD else None
    me.choice = Choice(1, (TENT,)) if step in (Step.REMOVE, Step.READY) else Choice()
    me.camp.poached = [TENT, CABIN] if step is Step.POACHED else []
    me.camp.drawn = TENT if step is Step.PLACE else None
    me.camp.die = 0 if step in (Step.ROLL, Step.DIE, Step.DRAW) else None
    return game


def scenes_of(state, seat, events, names):
    """Every scene that one seat can be shown after a move."""
    view, public = GAME.view(state, seat), [event for event in events if event.visible_to(None)]
    return [
        *SHOWN.panel(view, GAME.offers(state, seat), names).scenes,
        *SHOWN.recap(view, public, names),
        SHOWN.table(view, names),
        SHOWN.board(view, seat, names),
        SHOWN.secrets(view),
    ]


def pictures_of(*moment):
    return [picture for scene in scenes_of(*moment) for picture in scene.pictures]
