"""The turn of the seasons: setup, and all that happens once nobody is waited on."""

from collections.abc import Iterator

from engine.camping import amenities, bonuses, scoring, winter
from engine.camping import events as ev
from engine.camping.cards import AMENITY, GUESTS, MAINTENANCE, PROJECT, SEASONS, Cards, Token
from engine.camping.state import (
    RULES_VERSION,
    Campground,
    Choice,
    Phase,
    Player,
    Sitting,
    State,
    Step,
    Tile,
)
from engine.camping.view import RESTING, snapshot
from engine.chance import Chance, Deck
from engine.game import Event

_RETURNING = (*GUESTS, MAINTENANCE)


def setup(cards: Cards, players: int, seed: str) -> tuple[State, list[Event]]:
    state = State(
        cards,
        Chance(seed),
        Deck("amenities", list(range(len(cards.amenities)))),
        Deck("bonuses", list(range(len(cards.bonuses)))),
        [Player(seat, _new_campground(cards), Step.BONUS, []) for seat in range(players)],
        rules_version=RULES_VERSION,
    )
    events: list[Event] = [ev.SeasonOpened(1)]
    for player in state.players:
        events += winter.deal_amenities(state, player, cards.start.amenities)
        events.append(bonuses.draw_two(state, player))
    return state, events


def _new_campground(cards: Cards) -> Campground:
    return Campground(
        money=cards.start.money,
        bag={token: cards.start.bag.get(token, 0) for token in Token},
        tiles=[Tile(kind, new=True) for kind in cards.start.tiles],
        trackers=[0] * len(cards.maintenance),
        loose=cards.start.project_tokens,
    )


def waiting(state: State) -> list[int]:
    return [player.seat for player in state.players if player.step not in RESTING]


def move_on(state: State) -> Iterator[Event]:
    """Play the phases that need no decision, once the last seat has made its own."""
    if state.sitting is Sitting.WINTER and not waiting(state):
        state.sitting = Sitting.FOLLOW_UP
        for player in state.players:
            yield from amenities.reveal(state, player)
        yield ev.PhasePassed(snapshot(state, Phase.AMENITY))
    if not waiting(state):
        yield from (_open_summer if state.sitting is Sitting.FOLLOW_UP else _close_season)(state)


def _open_summer(state: State) -> Iterator[Event]:
    deck = [card for card in range(len(state.cards.new_seasons)) if card not in state.new_seasons]
    card = state.chance.take("new seasons", deck)
    state.new_seasons.append(card)
    state.sitting = Sitting.SUMMER
    for player in state.players:
        player.camp.add(state.cards.new_seasons[card].adds)
        player.camp.loose, player.camp.movable = 0, {}
        player.choice, player.step = Choice(), Step.ROLL
    yield ev.PhasePassed(snapshot(state, Phase.NEW_SEASON))


def _close_season(state: State) -> Iterator[Event]:
    yield ev.PhasePassed(snapshot(state, Phase.GUESTS))
    scoring.score_season(state)
    yield ev.PhasePassed(snapshot(state, Phase.SCORING))
    if state.season == SEASONS:
        state.sitting = Sitting.OVER
        state.finals = [scoring.final(state.cards, player) for player in state.players]
        return
    state.season += 1
    state.sitting = Sitting.WINTER
    yield ev.SeasonOpened(state.season)
    for player in state.players:
        yield from _open_winter(state, player)


def _open_winter(state: State, player: Player) -> Iterator[Event]:
    camp = player.camp
    drawn = camp.out_of_bag()
    camp.add({token: drawn.count(token) for token in _RETURNING})
    camp.loose = drawn.count(PROJECT)
    camp.tiles = [Tile(tile.kind) for tile in camp.tiles]
    camp.overflow, camp.aside, camp.unkempt, camp.used = [], [], [], []
    camp.played, camp.rolls, camp.seated = None, 0, 0
    player.step = Step.UPKEEP
    yield from winter.deal_amenities(state, player, drawn.count(AMENITY))
