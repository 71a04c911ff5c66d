"""Setup, whose turn is next, and the turn of the seasons."""

from collections.abc import Iterator
from itertools import cycle, islice

from engine.chance import Chance
from engine.game import Event, Offer
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks import purchases, rangers, scoring, supply, trail, turns
from engine.parks.cards import (
    ON_SHOW,
    SEASONS,
    SUN,
    TOKENS,
    WATER,
    YEARS_DEALT,
    Cards,
    SeasonEffect,
    Site,
)
from engine.parks.prices import BIG_TABLE
from engine.parks.state import RULES_VERSION, Hand, Player, Rangers, State, Step, Turn

BASIC_SITES = (Site.FOREST, Site.MOUNTAIN, Site.VALLEY, Site.OCEAN, Site.VISTA)
ADVANCED_SITES = (Site.WILDLIFE, Site.LODGE, Site.LOOKOUT, Site.RIVER)

_MOVE, _TRAIL_END = Step.MOVE, Site.TRAIL_END


def setup(cards: Cards, published: bool, players: int, seed: str) -> tuple[State, list[Event]]:
    chance, years = Chance(seed), cards.deck("years")
    first = chance.below("first player", players)
    state = State(
        cards,
        published,
        [Player(seat, dict.fromkeys(TOKENS, 0)) for seat in range(players)],
        Turn(first, Step.YEAR),
        choosing=tuple(range(players)),
        marker=first,
        camera=(first - 1) % players,
        supply={token: cards.supply[token] for token in TOKENS},
        photos=cards.photos,
        park_deck=cards.deck("parks"),
        gear_deck=cards.deck("gear"),
        canteen_deck=cards.deck("canteens"),
        park_row=[None] * ON_SHOW,
        park_tokens=[None] * ON_SHOW,
        gear_row=[()] * ON_SHOW,
        rules_version=RULES_VERSION,
        chance=chance,
        hands=[Hand(seat, tuple(years.deal(chance, YEARS_DEALT))) for seat in range(players)],
    )
    events: list[Event] = [ev.YearsDealt(hand.seat, hand.dealt) for hand in state.hands]
    if players == 1:
        deck = cards.deck("events")
        state.rangers = Rangers(deck, deck.draw(chance), {SUN: 0, WATER: 0})
        events.append(ev.EventRevealed(state.rangers.event))
    for player in state.players:
        events += supply.draw_canteen(state, player)
    for slot in range(ON_SHOW):
        events += purchases.refill_gear(state, slot)
    events += _open_season(state)
    return state, events


def year_offers(state: State, seat: int) -> list[Offer]:
    dealt = state.hands[seat].dealt if seat in state.choosing else ()
    return [(act.KeepYear(year), None) for year in dealt]


def keep_year(state: State, player: Player, action: act.KeepYear) -> Iterator[Event]:
    state.hands[player.seat] = Hand(player.seat, state.hands[player.seat].dealt, action.year)
    state.choosing = tuple([seat for seat in state.choosing if seat != player.seat])
    yield ev.YearKept(player.seat, action.year)


def move_on(state: State, events: list[Event]) -> None:
    """Plays all that needs no decision, up to the next one or the end of the game."""
    if not state.turn.number:
        if not state.choosing:
            _begin_turn(state, state.turn.seat)
        return
    while True:
        turn = state.turn
        player = state.players[turn.seat]
        if turn.site and (turn.site is _TRAIL_END or player.filled):
            events += turns.waive(state, player)
        if step := turns.next_step(state, player):
            turn.step = step
            return
        events += _close_season(state) if turn.closing else _pass_turn(state)
        if state.turn.step is _MOVE or state.finals:
            return


def _begin_turn(state: State, seat: int, step: Step = _MOVE) -> Turn:
    state.turn = Turn(seat, step, state.turn.number + 1)
    return state.turn


def _pass_turn(state: State) -> list[Event]:
    end, seat = state.end, state.turn.seat
    for player in state.players[seat + 1 :] + state.players[: seat + 1]:
        if player.hikers[0] < end:
            break
    else:
        return _offer_last_photo(state)
    events = []
    if state.rangers:
        events = rangers.play(state, state.rangers)
        last = state.rangers.places[0] == end
    else:
        last = player.hikers[1] == end and state.hikers.count(end) == 2 * len(state.players) - 1
    if last:
        _begin_turn(state, player.seat, Step.TRAIL_END)
        return events + trail.call_in(state, player)
    _begin_turn(state, player.seat)
    return events


def _offer_last_photo(state: State) -> list[Event]:
    if state.rangers:
        state.rangers.places = (state.end, state.end)
    if state.camera is None or (state.season == SEASONS and not state.published):
        return list(_close_season(state))
    turn = _begin_turn(state, state.camera, Step.CAMERA)
    turn.closing, turn.photos = True, 1
    return []


def _close_season(state: State) -> Iterator[Event]:
    yield ev.SeasonClosed()
    if state.season == SEASONS:
        _begin_turn(state, state.turn.seat, Step.OVER)
        state.finals = scoring.finals(state)
        yield ev.GameEnded(state.finals)
        return
    for token in filter(None, state.weather + state.park_tokens):
        supply.put_back(state, token)
    for player in state.players:
        state.supply[WATER] += len(player.filled)
        player.canteens, player.filled = player.canteens + player.filled, ()
        player.hikers, player.campfire = (0, 0), True
    state.marker_claimed, state.buyers = False, 0
    if solo := state.rangers:
        solo.places, solo.slots, solo.reserve_closed = (0, 0), (), False
    yield from _open_season(state)
    _begin_turn(state, state.marker or 0)
    if solo and state.marker is None:
        yield from rangers.play(state, solo)


def _open_season(state: State) -> Iterator[Event]:
    state.last_stop = None
    chance, sites = state.chance, state.trail[1:-1] or BASIC_SITES
    if not state.trail and len(state.players) >= BIG_TABLE:
        sites += (Site.WATERFALL,)
    added = chance.take("sites", [site for site in ADVANCED_SITES if site not in sites])
    state.trail = (Site.TRAILHEAD, *chance.shuffled("trail", (*sites, added)), Site.TRAIL_END)
    unseen = [card for card in range(len(state.cards.seasons)) if card not in state.seasons]
    state.seasons += (chance.take("seasons", unseen),)
    yield ev.SeasonOpened(state.season, state.seasons[-1], state.trail, added, state.marker)
    for slot, park in enumerate(state.park_row):
        if park is None:
            yield from purchases.refill_park(state, slot)
    lay_tokens(state)


def lay_tokens(state: State) -> None:
    """The Season's weather, from the second site to the last, and any tokens for the Parks."""
    card = state.season_card
    pattern = islice(cycle(card.weather), state.end - 2)
    state.weather = [None, None, *[supply.lay(state, token) for token in pattern], None]
    state.park_tokens = [None] * ON_SHOW
    if card.effect is SeasonEffect.PARK_TOKENS:
        for slot, park in enumerate(state.park_row):
            if park is not None:
                state.park_tokens[slot] = supply.lay(state, card.token)
