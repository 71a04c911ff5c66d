"""The Project Board: small projects, Project tokens, and what completing a project sets off."""

from collections.abc import Iterator
from itertools import combinations

from engine.camping import actions as act
from engine.camping import bag, bonuses
from engine.camping import events as ev
from engine.camping.cards import MAINTENANCE, Cards, Project
from engine.camping.state import Campground, Player, State, Step
from engine.game import Event, Offer

POACHED_TOKENS = 2

_SMALL_PROJECTS = [act.SmallProject(number) for number in range(4)]
_WITHOUT_TOKENS: list[Offer] = [(act.Work(project), act.NoProjectTokens()) for project in Project]


def still_needed(cards: Cards, camp: Campground) -> dict[Project, int]:
    """The tokens that each unfinished project lacks."""
    return {
        project: cost - camp.progress.get(project, 0)
        for project, cost in cards.projects.items()
        if project not in camp.completed
    }


def offers(cards: Cards, camp: Campground) -> list[Offer]:
    found: list[Offer] = [
        (action, act.afford(None if n in camp.small_projects else small.price, camp.money))
        for n, (action, small) in enumerate(zip(_SMALL_PROJECTS, cards.small_projects, strict=True))
    ]
    if camp.loose:
        for project, needed in still_needed(cards, camp).items():
            if (most := min(needed, camp.loose)) > 1:
                found.append((act.Work(project, most), None))
            found.append((act.Work(project), None))
    else:
        found += _WITHOUT_TOKENS
    found += [(act.TakeBack(project), None) for project, count in camp.movable.items() if count]
    return found


def buy_small_project(state: State, player: Player, action: act.SmallProject) -> Iterator[Event]:
    camp = player.camp
    camp.money -= state.cards.small_projects[action.number].price
    camp.small_projects.append(action.number)
    camp.loose += 1
    yield ev.SmallProjectBought(player.seat, action.number)


def _shift(player: Player, project: Project, tokens: int) -> Event:
    camp = player.camp
    camp.loose -= tokens
    camp.progress[project] = camp.progress.get(project, 0) + tokens
    camp.movable[project] = camp.movable.get(project, 0) + tokens
    return ev.Worked(player.seat, project, tokens)


def take_back(_: State, player: Player, action: act.TakeBack) -> Iterator[Event]:
    yield _shift(player, action.project, -1)


def work(state: State, player: Player, action: act.Work) -> Iterator[Event]:
    camp, project = player.camp, action.project
    yield _shift(player, project, action.tokens)
    if camp.progress[project] < state.cards.projects[project]:
        return
    del camp.progress[project], camp.movable[project]
    camp.completed.append(project)
    yield ev.Completed(player.seat, project)
    if project is Project.APP:
        yield bonuses.draw_two(state, player)
    elif project is Project.MARKETING and len(state.players) > 1:
        player.step = Step.MARKET


def market_offers(state: State, player: Player) -> list[Offer]:
    found: list[Offer] = [(act.Market(p.seat), None) for p in state.players if p is not player]
    return found if state.rules_version == 1 else [*found, (act.Pass(), None)]


def market(state: State, player: Player, action: act.Market) -> Iterator[Event]:
    theirs, poached = state.players[action.opponent].camp, player.camp.poached
    for _ in range(POACHED_TOKENS):
        pool = theirs.bag | {MAINTENANCE: 0}
        if any(pool.values()):
            poached.append(bag.pick(state.chance, f"marketing {player.seat}", pool))
            theirs.bag[poached[-1]] -= 1
    player.step = Step.POACHED if poached else Step.UPKEEP
    yield ev.Poached(player.seat, action.opponent, tuple(poached))


def poached_offers(_: State, player: Player) -> list[Offer]:
    poached = player.camp.poached
    kept = (some for n in range(len(poached), -1, -1) for some in combinations(poached, n))
    return [(act.KeepTokens(tokens), None) for tokens in dict.fromkeys(kept)]


def keep_tokens(_: State, player: Player, action: act.KeepTokens) -> Iterator[Event]:
    for token in action.tokens:
        player.camp.bag[token] += 1
    player.camp.poached = []
    player.step = Step.UPKEEP
    yield ev.TokensKept(player.seat, action.tokens)
