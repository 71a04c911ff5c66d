"""Tokens and Canteens passing between the supply and a player."""

from collections.abc import Iterator

from engine.game import Event, Refusal
from engine.parks import actions as act
from engine.parks import events as ev
from engine.parks.cards import WATER, SeasonEffect, Token, Tokens
from engine.parks.state import Player, State, Table

_BONUS = SeasonEffect.BONUS


def available(table: Table, tokens: Tokens) -> Tokens:
    """With a short supply, what is left."""
    left = table.supply
    if min(left.values()) >= len(tokens):
        return tokens
    return tuple([t for n, t in enumerate(tokens, 1) if tokens[:n].count(t) <= left[t]])


def sold_out(table: Table, tokens: Tokens) -> Refusal | None:
    """A site or option is closed while the supply has none of its tokens."""
    for token in tokens:
        if table.supply[token]:
            return None
    return act.SupplyEmpty(tokens[0])


def take(state: State, tokens: Tokens) -> Tokens:
    taken: Tokens = ()
    for token in tokens:
        if state.supply[token]:
            state.supply[token] -= 1
            taken += (token,)
    return taken


def lay(state: State, token: Token) -> Token | None:
    """A token to put on a site or a card, if the supply has one."""
    if not state.supply[token]:
        return None
    state.supply[token] -= 1
    return token


def put_back(state: State, token: Token | None) -> None:
    if token:
        state.supply[token] += 1


def spend(state: State, player: Player, tokens: Tokens) -> None:
    for token in tokens:
        player.pack[token] -= 1
        state.supply[token] += 1
    # Older Water goes first, since only this turn's can fill a Canteen.
    if state.turn.water:
        state.turn.water = min(state.turn.water, player.pack[WATER])


def gain(state: State, player: Player, tokens: Tokens, source: ev.Source) -> list[Event]:
    if not (taken := take(state, tokens)):
        return []
    return [pocket(state, player, taken, source), *_gain_bonus(state, player, taken)]


def pocket(state: State, player: Player, tokens: Tokens, source: ev.Source) -> Event:
    """Gain tokens that have already left the supply."""
    _pack(state, player, tokens)
    return ev.Gained(player.seat, tokens, source)


def trade(state: State, player: Player, give: Tokens, want: Tokens) -> list[Event]:
    spend(state, player, give)
    got = take(state, want)
    _pack(state, player, got)
    return [ev.Traded(player.seat, give, got), *_gain_bonus(state, player, got)]


def season_bonus(table: Table, gained: Tokens) -> Tokens:
    """What a Season of Growth, Reefs, Stone or Snow adds to the turn's first such gain."""
    season = table.season_card
    return (season.token,) if season.effect is _BONUS and season.trigger in gained else ()


def draw_canteen(state: State, player: Player) -> Iterator[Event]:
    for canteen in state.canteen_deck.deal(state.chance, 1):
        player.canteens += (canteen,)
        yield ev.CanteenDrawn(player.seat, canteen)
        if state.seasons and state.season_card.effect is SeasonEffect.CANTEEN_BONUS:
            yield from gain(state, player, (state.season_card.token,), ev.Source.SEASON)


def _pack(state: State, player: Player, tokens: Tokens) -> None:
    for token in tokens:
        player.pack[token] += 1
        if token is WATER:
            state.turn.water += 1


def _gain_bonus(state: State, player: Player, gained: Tokens) -> list[Event]:
    if state.turn.bonus_paid or not (bonus := season_bonus(state, gained)):
        return []
    state.turn.bonus_paid = True
    return gain(state, player, bonus, ev.Source.SEASON)
