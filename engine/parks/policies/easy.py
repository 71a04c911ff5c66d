"""`easy`: a newcomer, who strolls on, picks up what the Parks on show lack, and plans no more."""

from collections.abc import Sequence
from random import Random

from engine.game import Action
from engine.parks import actions as act
from engine.parks import prices
from engine.parks.cards import SEASONS, WILDLIFE, YIELDS, Site, Token, Tokens
from engine.parks.state import Player
from engine.parks.view import View

STRIDE = 0.4  # the appeal that a site loses for each one on the way to it


def choose(view: View, legal: Sequence[Action], luck: Random) -> Action:
    """The most appealing move, give or take a whim."""
    assert view.me
    player = view.players[view.me.seat]
    lacking = _lacking(view, player)
    return max(legal, key=lambda action: _appeal(view, lacking, action) + luck.random())


def _lacking(view: View, player: Player) -> list[Token]:
    """The tokens still needed for the Park that is nearest to being paid for."""
    parks = (*view.parks_on_show, *player.reserved)
    shorts = [prices.settle(prices.park_price(view, player, p), player.pack)[1] for p in parks]
    return min(shorts, key=len, default=[])


def _appeal(view: View, lacking: list[Token], action: Action) -> float:
    def need(tokens: Tokens) -> bool:
        return any(token in lacking or token is WILDLIFE for token in tokens)

    match action:
        case act.Move(hiker, to):
            passed = view.trail.index(to) - view.trail.index(hiker) - 1
            if to is Site.TRAIL_END:
                return (-1 if lacking else 0.5) - STRIDE * passed
            return need(YIELDS.get(to, ())) + (to in YIELDS) / 2 - STRIDE * passed
        case act.Visit(park):
            return 3 + view.cards.parks[park].points
        case act.Fill():
            return 2
        case act.Buy():
            return 1 if view.season < SEASONS else -1
        case act.Photo() | act.DrawCanteen():
            return 0.5
        case act.Swap(give, take):
            return need((take,)) - need((give,)) - 0.5
        case act.Receive(take):
            return need(take)
        case act.Trade(give):
            return -need(give)
        case act.Copy(site):
            return need(YIELDS.get(site, ()))
        case act.PayFor():
            return -9
    return 0
