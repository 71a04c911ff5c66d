"""`normal`: a sound regular, who walks slowly, saves for the Parks on show and blocks no one."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import Action
from engine.parks import actions as act
from engine.parks import sites, supply
from engine.parks.cards import YIELDS, Tokens
from engine.parks.paying import payments
from engine.parks.policies import belongings
from engine.parks.policies.advisor import Advisor
from engine.parks.policies.route import Route
from engine.parks.policies.weights import NORMAL, Weights
from engine.parks.state import Step
from engine.parks.view import View

FIRST, NEVER = 100, -100
FUSS = 0.001  # so that a longer way to the same end is never taken


def choose(view: View, legal: Sequence[Action], weights: Weights = NORMAL) -> Action:
    found = merits(view, legal, weights)
    return legal[found.index(max(found))]


def merits(view: View, legal: Sequence[Action], weights: Weights = NORMAL) -> list[float]:
    """What each action gains, in points. Declining gains nothing."""
    assert view.me
    advisor = Advisor(view, view.players[view.me.seat], view.me.year, weights)
    if view.turn.step is Step.MOVE:
        return Route(advisor).merits(legal)
    return [_merit(advisor, action) for action in legal]


def _merit(advisor: Advisor, action: Action) -> float:
    table, player, turn = advisor.table, advisor.player, advisor.table.turn
    match action:
        case act.Done():
            return 0
        case act.Fill(canteen):
            gain = advisor.fill(canteen)
            # Before the site's action, which it may help to pay for and does not use up.
            return gain + FIRST if turn.site and gain > 0 else gain
        case act.Reserve(park):
            return advisor.reserve(park)
        case act.Visit() | act.Buy() | act.Photo():
            return advisor.purchase(action, payments(table, player, action)[0])
        case act.Swap(give, take):
            return advisor.change((take, *supply.season_bonus(table, (take,))), (give,)) - FUSS
        case act.PayFor():
            purchase = action.purchase
            if isinstance(purchase, act.Copy):
                return NEVER
            return advisor.purchase(purchase, advisor.best_payment(purchase)) - FUSS
        case act.Pay():
            assert turn.paying
            return advisor.payment(turn.paying.purchase, action.tokens)
        case act.DrawCanteen():
            return advisor.new_canteen()
        case act.Gather(gear):
            assert turn.site
            tokens = YIELDS[turn.site] if gear is None else table.cards.gear[gear].tokens
            return Route(advisor).tokens(tokens + supply.season_bonus(table, tokens))
        case act.Trade(give):
            return max([advisor.change(take, give) for take in _receipts(advisor, give)])
        case act.Receive(take):
            return advisor.change(take + supply.season_bonus(table, take), turn.trading)
        case act.Copy(site):
            return Route(advisor).site(site, own_gear=False)
        case act.Discard(token):
            return advisor.change((), (token,))
    assert isinstance(action, act.KeepYear)
    return belongings.year_promise(table, advisor.weights, action.year)


def _receipts(advisor: Advisor, give: Tokens) -> list[Tokens]:
    """What the Lodge would offer for two tokens."""
    table = advisor.table
    trading = replace(table, turn=replace(table.turn, trading=give))
    offers = sites.receive_offers(trading, advisor.player)
    return [a.take for a, refusal in offers if isinstance(a, act.Receive) and not refusal]
