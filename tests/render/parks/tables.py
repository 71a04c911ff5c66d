"""Tables of PARKS to draw and describe."""

from functools import cache
from random import Random

from engine.parks.actions import Back, Buy, Move, Visit
from engine.parks.cards import SUN, TOKENS, WATER, Cards, Site
from engine.parks.game import Parks, ParksOptions
from engine.parks.state import Final, Step, Turn
from render.parks.presenter import ParksPresenter

GAME = Parks()
SHOWN = ParksPresenter(GAME)
NAMES = ["Ana", "Bartholomew", "Chidi", "Наташа", "🔥🔥"]
LONG_NAMES = [
    "W" * 32,
    "Maximiliana Featherstonehaugh II",
    "Щедрый Кемпинг-Менеджер Жужжащий",
    "*_" * 16,
    "@everyone **bold** <@1234567890>",
]


def opening(players, cards=GAME.cards, seed="pictures", rules="basic"):
    return GAME.setup(cards, ParksOptions(rules=rules), players, seed)[0]


def started(players, **more):
    """With every Year kept, and seat 0 to move."""
    state = opening(players, **more)
    for seat in range(players):
        GAME.apply(state, seat, GAME.legal(state, seat)[0])
    state.turn.seat = 0
    return state


def card(deck, name):
    return [each.name for each in getattr(GAME.cards, deck)].index(name)


def table(players=2, season="Season of Wind", **pack):
    state = started(players)
    state.seasons = (card("seasons", season),)
    state.trail = (
        Site.TRAILHEAD,
        Site.FOREST,
        Site.OCEAN,
        Site.VISTA,
        Site.LODGE,
        Site.RIVER,
        Site.TRAIL_END,
    )
    state.weather = [None, None, SUN, WATER, None, None, None]
    state.park_row = [card("parks", name) for name in ("Acadia", "Congaree", "Sequoia")]
    state.park_tokens = [None] * 3
    state.players[0].canteens = ()
    state.players[0].pack.update(pack)
    return state


def panel(state, seat=0, names=NAMES):
    return SHOWN.panel(GAME.view(state, seat), GAME.offers(state, seat), names)


def public(state):
    return GAME.view(state, None)


def copy(state):
    return GAME.load(GAME.save(state), state.cards)


def _keen(chance, legal):
    """Random, but with short strides and a taste for Parks and Gear, so that packs fill."""
    visits = [action for action in legal if isinstance(action, Visit)]
    buys = [action for action in legal if isinstance(action, Buy) and chance.random() < 0.4]
    onward = [action for action in legal if not isinstance(action, Back)]
    return chance.choice(visits or buys or (onward[:3] if isinstance(legal[0], Move) else onward))


@cache
def played(players, seed=0, rules="basic"):
    """Each state of one game, with the events that led to it."""
    state, events = GAME.setup(GAME.cards, ParksOptions(rules=rules), players, f"game {seed}")
    chance, steps = Random(seed), [(copy(state), events)]
    while waiting := GAME.waiting(state):
        events = GAME.apply(state, waiting[0], _keen(chance, GAME.legal(state, waiting[0])))
        steps.append((copy(state), events))
    return steps


@cache
def extreme_cards():
    """A card file at its limits."""
    data = GAME.cards.model_dump(exclude_unset=True)
    for deck in ("parks", "gear", "canteens", "seasons", "years", "events"):
        for n, card in enumerate(data[deck]):
            card["name"] = f"Grand Lakeside Wonder *Range* {n:02}"
            if "tokens" in card:
                card["tokens"] = TOKENS[1:]
        data[deck][1]["name"] = "公园"
    for park in data["parks"]:
        park.update(forest=2, mountain=2, sun=2, water=2, points=9)
    for year in data["years"]:
        year["tiers"] = [{"count": 98 + n, "photos": 20, "points": 8 + n} for n in range(2)]
        if "worth" in year:
            year["worth"] = [6, 7, 8, 9]
    for event in data["events"]:
        for half in ("sun", "water"):
            event[half]["name"] = "Grand Lakeside Wonder *Range* II"
            if "tokens" in event[half]:
                event[half]["tokens"] = TOKENS[1:]
    return Cards.model_validate(data)


def fullest(players=5, cards=GAME.cards):
    """The longest trail in the last season, and packs with more than any real game gives."""
    state = started(players, cards=cards)
    state.seasons, state.trail = (0, 1, 2, 5), tuple(Site)
    state.weather = [None, None, *[SUN, WATER] * 4, SUN, None]
    state.park_row, state.park_tokens = [7, 17, 25], [WATER, None, WATER]
    state.gear_row = [(19,), (15,), (11,)]
    state.turn, state.camera, state.marker = Turn(0, Step.MOVE, 99), 0, 0
    for seat, player in enumerate(state.players):
        player.pack = dict(zip(TOKENS, (3, 0, 12, 4, 2), strict=True))
        player.hikers, player.campfire, player.photos = (0, 4 + seat % 2), seat % 2 == 0, 12
        player.canteens, player.filled = (0, 1, 2, 3, 4, 0, 1, 2), (3, 4)
        player.gear = (29, 6, 9, 11, 15, 19, 22, 26, 28, 3, 23, 0)
        player.reserved = (24, 31, 42, 43, 46, 47)
        player.visited = tuple(range(seat, seat + 28, 2))
    return state


def finished(state, totals):
    state.finals = tuple(Final(t - 15, 12, 0, 4 + n, 3, t) for n, t in enumerate(totals))
    state.turn.step = Step.OVER
    return state
