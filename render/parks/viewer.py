"""The table from the viewer's side: their hand, and what each Park would cost them."""

from typing import NamedTuple

from engine.parks import prices
from engine.parks.cards import Token, Tokens
from engine.parks.gear import kit
from engine.parks.state import Hand, Player
from engine.parks.view import View


class Quote(NamedTuple):
    """A Park as one player would pay for it."""

    park: int
    price: Tokens
    short: Tokens  # the part of the price that they cannot pay
    token: Token | None  # that lies on it
    reserved: bool


def hand(view: View) -> Hand:
    assert view.me, "a spectator has no moves or secrets"
    return view.me


def viewer(view: View) -> Player:
    return view.players[hand(view).seat]


def quote(view: View, player: Player, park: int) -> Quote:
    price, purse = prices.park_price(view, player, park), prices.park_purse(view, player, park)
    short = prices.settle(price, purse, kit(view.cards, player.gear).stand_ins)[1]
    return Quote(park, price, tuple(short), prices.park_token(view, park), park in player.reserved)


def reservations(view: View, player: Player) -> list[Quote]:
    """The nearest to being paid for first."""
    quotes = [quote(view, player, park) for park in player.reserved]
    return sorted(quotes, key=lambda each: len(each.short))
