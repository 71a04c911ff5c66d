"""Count what a game of Camping Season costs a sensible player in interactions.

    python -m tests.bench.effort [GAMES]

The player makes `normal`'s choices with the buttons that save clicks. Joining, opening the panel at
each wait and switching orders on are all counted.
"""

import sys
from statistics import median, quantiles

from engine.camping import actions as act
from engine.chance import derive_seed
from engine.computer import computer
from engine.games import GAMES

GAME = GAMES["camping"]
PLAYERS = 4


def with_shortcuts(view, legal):
    action = computer(GAME, "normal", "")(view, legal)
    match action:
        case act.Roll() | act.Draw():
            shortcut = act.DrawUntil()
        case act.Repair():
            shortcut = act.Repair()
        case act.Work(project):
            shortcut = next(a for a in legal if isinstance(a, act.Work) and a.project is project)
        case act.BuyAmenity() if len(view.me.hand) >= 2:  # with a choice in hand, it wants a token
            shortcut = act.Discard()
        case _:
            return action
    return shortcut if shortcut in legal else action


def play(number, *, with_orders):
    """Each seat's interactions, waits and score."""
    state, _ = GAME.setup(GAME.cards, GAME.options_type(), PLAYERS, derive_seed("effort", number))
    orders = [GAME.orders_type(until=6 * with_orders)] * PLAYERS
    clicks, waits = [1 + 2 * with_orders] * PLAYERS, [set() for _ in range(PLAYERS)]
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        view, legal = GAME.view(state, seat), GAME.legal(state, seat)
        followed = orders[seat].follow(view, legal)
        orders[seat], action = followed.orders, GAME.routine(view, legal) or followed.action
        if action is None:
            action = with_shortcuts(view, legal)
            clicks[seat] += 1
            waits[seat].add(GAME.wait_number(state))
        GAME.apply(state, seat, action)
    counts = zip(clicks, map(len, waits), GAME.scores(state), strict=True)
    return [(clicked + waited, waited, score) for clicked, waited, score in counts]


def main(games=50):
    print("orders  interactions: median  p90  most  over 120   waits: most  median score")
    for with_orders in (False, True):
        seats = [seat for n in range(games) for seat in play(n, with_orders=with_orders)]
        clicks, waits, scores = zip(*seats, strict=True)
        over = sum(count > 120 for count in clicks) / len(clicks)
        print(
            f"{with_orders!s:6}{median(clicks):22.0f}{quantiles(clicks, n=10)[-1]:5.0f}"
            f"{max(clicks):6}{over:10.1%}{max(waits):14}{median(scores):14.0f}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
