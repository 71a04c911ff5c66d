"""The solo game: the Rangers' turn, and the Events that they set off."""

from collections.abc import Iterator

from engine.game import Event
from engine.parks import canteens, purchases, supply
from engine.parks import events as ev
from engine.parks.cards import ON_SHOW, WATER, EventEffect, Half, Token, spread
from engine.parks.prices import less
from engine.parks.state import TRACKER, Rangers, State, Table
from engine.parks.trail import occupied, walked

MARKER_SLOT, CAMERA_SLOT, GEAR_SLOT = 1, 2, 3


def next_to_move(table: Table, rangers: Rangers) -> int:
    """The place of the front Ranger if a hiker is ahead of both, or else of the back one."""
    back, front = rangers.places
    return front if table.players[0].hikers[1] > front else back


def landing(table: Table, start: int, distance: int) -> int:
    """A Ranger skips on past a site that has a hiker, and stops at either end of the trail."""
    place, end, hikers = start + distance, table.end, table.players[0].hikers
    while 0 < place < end and place in hikers:
        place += 1 if distance > 0 else -1
    return end if place > end else max(0, place)


def play(state: State, rangers: Rangers) -> list[Event]:
    gear, cost = _reveal_gear(state)
    start = next_to_move(state, rangers)
    place = landing(state, start, cost)
    rangers.places = walked(rangers.places, start, place)
    weather, state.weather[place] = state.weather[place], None
    events: list[Event] = [ev.RangerMoved(gear, state.trail[start], state.trail[place], weather)]
    if weather:
        rangers.tracker[weather] += 1
        if rangers.tracker[weather] == TRACKER:
            events += _fire_event(state, rangers, weather, place)
    elif place == state.end:
        events += _reach_trail_end(state, rangers, cost)
    return events


def _reveal_gear(state: State) -> tuple[int | None, int]:
    """The card and its cost, which counts as 1 if there is no card."""
    deck, row = state.gear_deck, state.gear_row
    if not deck.cards:
        deck.cards = [gear for pile in row for gear in pile[:-1]]
        row[:] = [pile[-1:] for pile in row]
    if not deck.cards:
        return None, 1
    gear = deck.draw(state.chance)
    cost = state.cards.gear[gear].cost
    row[cost - 1] += (gear,)
    return gear, cost


def _reach_trail_end(state: State, rangers: Rangers, slot: int) -> Iterator[Event]:
    if slot in rangers.slots:
        return
    rangers.slots += (slot,)
    yield from _discard_park(state, slot - 1)
    if slot == CAMERA_SLOT:
        yield from _return_camera(state)
    elif slot == GEAR_SLOT:
        yield from _return_gear(state, [slot - 1])
    elif state.marker_claimed:
        rangers.reserve_closed = True
        yield ev.ReserveShut()
    else:
        state.marker, state.marker_claimed = None, True
        yield ev.MarkerTaken(None)


def _discard_park(state: State, slot: int) -> Iterator[Event]:
    if (park := state.park_row[slot]) is not None:
        supply.put_back(state, state.park_tokens[slot])
        state.park_row[slot] = state.park_tokens[slot] = None
        state.park_deck.discards.append(park)
        yield ev.ParkDiscarded(park)


def _return_camera(state: State) -> Iterator[Event]:
    if state.camera is not None:
        state.camera = None
        yield ev.CameraReturned()


def _return_gear(state: State, slots: list[int]) -> Iterator[Event]:
    if gear := tuple([card for slot in slots for card in state.gear_row[slot]]):
        state.gear_deck.cards += gear
        state.gear_row = [() if n in slots else pile for n, pile in enumerate(state.gear_row)]
        yield ev.GearReturned(gear)


def _fire_event(state: State, rangers: Rangers, weather: Token, place: int) -> Iterator[Event]:
    rangers.tracker[weather] = 0
    state.supply[weather] += TRACKER
    yield ev.EventFired(rangers.event, weather)
    yield from _apply_event(state, rangers, state.cards.events[rangers.event].half(weather), place)
    rangers.deck.discards.append(rangers.event)
    rangers.event = rangers.deck.draw(state.chance)
    yield ev.EventRevealed(rangers.event)


def _apply_event(state: State, rangers: Rangers, half: Half, place: int) -> Iterator[Event]:
    player = state.players[0]
    match half.effect:
        case EventEffect.LOSE_TOKENS:
            if lost := less(half.tokens, less(half.tokens, spread(player.pack.values()))):
                supply.spend(state, player, lost)
                yield ev.TokensLost(lost)
        case EventEffect.LOSE_CAMERA:
            yield from _return_camera(state)
        case EventEffect.LOSE_RESERVATION if player.reserved:
            park, player.reserved = player.reserved[0], player.reserved[1:]
            state.park_deck.discards.append(park)
            yield ev.ParkDiscarded(park)
        case EventEffect.DOUSE if player.campfire:
            player.campfire = False
            yield ev.Doused()
        case EventEffect.RELIGHT if not player.campfire:
            player.campfire = True
            yield ev.Relit(player.seat)
        case EventEffect.SPOIL_CANTEEN if player.canteens and state.supply[WATER]:
            state.supply[WATER] -= 1
            canteens.close(player, player.canteens[0])
            yield ev.CanteenSpoiled(player.filled[-1])
        case EventEffect.CLEAR_WEATHER:
            yield from _clear_weather(state, half)
        case EventEffect.NEW_PARKS:
            for slot in [n for n, park in enumerate(state.park_row) if park is not None]:
                yield from _discard_park(state, slot)
                yield from purchases.refill_park(state, slot)
        case EventEffect.CLEAR_GEAR:
            yield from _return_gear(state, list(range(ON_SHOW)))
        case EventEffect.RANGER_ON | EventEffect.RANGER_BACK:
            yield from _push_ranger(state, rangers, half, place)
        case EventEffect.FRONT_HIKER_ON | EventEffect.BACK_HIKER_ON:
            yield from _push_hiker(state, half)


def _clear_weather(state: State, half: Half) -> Iterator[Event]:
    if cleared := tuple([token for token in state.weather if token and token in half.tokens]):
        state.weather = [None if token in cleared else token for token in state.weather]
        for token in cleared:
            supply.put_back(state, token)
        yield ev.WeatherCleared(cleared)


def _push_ranger(state: State, rangers: Rangers, half: Half, start: int) -> Iterator[Event]:
    """It collects no weather, and does nothing if this brings it to Trail End."""
    place = landing(
        state, start, half.sites if half.effect is EventEffect.RANGER_ON else -half.sites
    )
    rangers.places = walked(rangers.places, start, place)
    yield ev.Pushed(True, state.trail[start], state.trail[place])


def _push_hiker(state: State, half: Half) -> Iterator[Event]:
    """It passes over occupied sites, stops short of Trail End, and gets nothing where it lands."""
    player, taken = state.players[0], occupied(state)
    out = [place for place in player.hikers if place < state.end]
    start = out[-1] if half.effect is EventEffect.FRONT_HIKER_ON else out[0]
    if ahead := [place for place in range(start + 1, state.end) if place not in taken][
        : half.sites
    ]:
        player.hikers = walked(player.hikers, start, ahead[-1])
        yield ev.Pushed(False, state.trail[start], state.trail[ahead[-1]])
