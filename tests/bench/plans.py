"""Short fixed plans for Camping Season, each against a table of `normal` players.

    python -m tests.bench.plans [PLAN ...] [--players N] [--games N] [--seed S]

A plan overrules `normal` in one respect and leaves the rest to it.
"""

import argparse

from engine.camping import actions as act
from engine.camping.cards import ANIMAL, GUESTS, TENT, Project
from engine.camping.maintenance import on_warning
from engine.camping.policies import normal
from engine.camping.policies.weights import NORMAL
from engine.computer import computer
from engine.games import GAMES
from engine.simulate import Match, play
from engine.stats import Results
from tests.bench.balance import wins

GAME = GAMES["camping"]
NO_CASH_KEPT = NORMAL.model_copy(update={"repair": 0})
TRADE = act.Discard()  # buys two Amenities and discards them for a Project token


def never_repair(view, legal):
    return normal.choose(view, [a for a in legal if not isinstance(a, act.Repair)], NO_CASH_KEPT)


def repair_at_warning(view, legal):
    for track in range(len(view.cards.maintenance)):
        if act.Repair(track, 1) in legal and on_warning(view.cards, view.me.camp, track):
            return act.Repair(track, 1)
    return normal.choose(view, legal)


def projects(*order, rush=False):
    """Every Project token goes to these in turn. To rush is to buy tokens before anything else."""

    def plan(view, legal):
        left = [project for project in order if project not in view.me.camp.completed]
        if left and act.Work(left[0]) in legal:
            return act.Work(left[0])
        if left and rush and view.season > 1 and TRADE in legal:
            return TRADE
        return normal.choose(view, legal)

    return plan


def turn_away(*tokens, seasons=2):
    """For Fundraising, these get no site in the first seasons."""

    def plan(view, legal):
        if view.season <= seasons and view.me.camp.drawn in tokens:
            legal = [a for a in legal if isinstance(a.where, act.Spot)]
        return normal.choose(view, legal)

    return plan


PLANS = {
    "never-repair": never_repair,
    "repair-at-warning": repair_at_warning,
    **{project.value: projects(project) for project in Project},
    "picnic-app": projects(Project.PICNIC, Project.APP),
    "picnic-solar": projects(Project.PICNIC, Project.SOLAR),
    "solar-picnic": projects(Project.SOLAR, Project.PICNIC),
    "rush-picnic": projects(Project.PICNIC, rush=True),
    "rush-solar": projects(Project.SOLAR, rush=True),
    "no-early-animals": turn_away(ANIMAL),
    "no-early-tents": turn_away(TENT),
    "sit-out-once": turn_away(ANIMAL, *GUESTS, seasons=1),
    "sit-out": turn_away(ANIMAL, *GUESTS),
}


def seated(game, level, seed):
    if level not in PLANS:
        return computer(game, level, seed)
    return lambda view, legal: PLANS[level](view, game.without_take_backs(legal))


def results(plan, players, games, seed):
    match = Match(GAME, [plan] + ["normal"] * (players - 1), seed, GAME.options_type())
    found = Results()
    for number in range(games):
        played = play(match, number, seated)
        found.add(played.result, played.seats[0])
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("plans", nargs="*", help=f"any of {', '.join(PLANS)}; all by default")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=9006)
    args = parser.parse_args()
    if unknown := set(args.plans) - set(PLANS):
        parser.error(f"there is no plan called {unknown.pop()}")
    for plan in args.plans or PLANS:
        found = results(plan, args.players, args.games, args.seed)
        print(f"{plan:18} {wins(found)}, median {found.median:g}", flush=True)


if __name__ == "__main__":
    main()
