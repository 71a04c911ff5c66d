"""A player's queue, and the ways to edit it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from engine.game import Action
from engine.orders import Followed, Orders
from engine.parks import actions as act
from engine.parks.cards import YIELDS, Site
from engine.parks.orders import playing
from engine.parks.orders.choices import ERRANDS, Choice, Extras, Places
from engine.parks.orders.forecast import (
    after_turn,
    arrived,
    errand_cost,
    errand_offers,
    own_player,
    passed,
    taken,
)
from engine.parks.state import Player
from engine.parks.view import View

MOST_TURNS = 6
MOST_FALLBACKS = 2
MOST_ERRANDS = 24


class Queue(Orders):
    season: int = 0
    places: Places = (0, 0)  # where the first turn expects the hikers
    turns: tuple[tuple[Choice, ...], ...] = ()
    extras: Extras = Extras.FILL
    begun: tuple[int, Choice] | None = None  # the turn, by number, that the queue is playing

    @property
    def last(self) -> Choice:
        return self.turns[-1][-1]

    def current(self, view: View) -> Self:
        """Emptied, if it was planned for another season or for hikers who stood elsewhere."""
        if self.turns and not playing.outdated_by(self, view):
            return self
        return self.but(season=view.season, places=own_player(view).hikers, turns=())

    def route(self, view: View) -> list[Player]:
        """The player before each turn and after the last, if all goes to plan.

        The hikers are `Places`. The pack is an estimate, good for saying what an errand will cost.
        """
        route = [replace(own_player(view), hikers=self.places)]
        for choices in self.turns:
            open_ = [choice for choice in choices if not passed(view, route[-1].hikers, choice)]
            route.append(after_turn(view, route[-1], open_[0]) if open_ else route[-1])
        return route

    def follow(self, view: View, legal: Sequence[Action]) -> Followed:
        return playing.follow(self, view, legal)

    # Editing. Each method is for a `current` queue.

    def edits(self, view: View) -> dict[str, Self]:
        now = self.current(view)
        found = now.additions(view) | now.fallbacks(view) | now.errands(view)
        return found | now.campfire(view) | now.removals(view) | now.settings(view)

    def additions(self, view: View) -> dict[str, Self]:
        if view.finals or len(self.turns) == MOST_TURNS:
            return {}
        stamp = self._stamp(view)
        return {
            f"{stamp}/add/{_code(choice)}": self.but(turns=(*self.turns, (choice,)))
            for choice in _possible_moves(view, self.route(view)[-1])
        }

    def fallbacks(self, view: View) -> dict[str, Self]:
        if not self.turns or len(self.turns[-1]) > MOST_FALLBACKS:
            return {}
        stamp, me, listed = self._stamp(view), self.route(view)[-2], self.turns[-1]
        tried = {(c.hiker, c.to): c for c in listed if not c.errand}
        found = {}
        for move in _possible_moves(view, me):
            # A site comes again only for another errand, or to spend the Campfire after all.
            before = tried.get((move.hiker, move.to))
            if not before or (not before.campfire and _may_spend_campfire(me, move.to)):
                choice = replace(move, campfire=True) if before else move
                found[f"{stamp}/else/{_code(choice)}"] = self._ending(*listed, choice)
        return found

    def errands(self, view: View) -> dict[str, Self]:
        if not self.turns:
            return {}
        table, me = arrived(view, self.route(view)[-2], self.last)
        offered = [
            action for action, _ in errand_offers(table, me) if not isinstance(action, act.PayFor)
        ]
        if not offered:
            return {}
        errands = [*offered[:MOST_ERRANDS], *([] if self.last.to in YIELDS else [None])]
        return self._revised(
            view, [replace(self.last, errand=e, cost=errand_cost(table, me, e)) for e in errands]
        )

    def campfire(self, view: View) -> dict[str, Self]:
        if not self.turns:
            return {}
        last = self.last
        open_ = last.campfire or _may_spend_campfire(self.route(view)[-2], last.to)
        return self._revised(view, [replace(last, campfire=not last.campfire)] * open_)

    def removals(self, view: View) -> dict[str, Self]:
        """Of the last choice, and of all."""
        if not self.turns:
            return {}
        shorter = {f"{self._stamp(view)}/remove": self._ending(*self.turns[-1][:-1])}
        several = len(self.turns) > 1 or len(self.turns[0]) > 1
        return (shorter if several else {}) | {"clear": self.but(turns=())}

    def settings(self, view: View) -> dict[str, Self]:
        return {f"extras/{e}": self.but(extras=e) for e in Extras if not view.finals}

    def _stamp(self, view: View) -> str:
        """It outlasts turns that are played as planned, but no edit: a double click counts once."""
        first, second = self.route(view)[-1].hikers
        return f"{view.season}.{first}.{second}.{len(self.turns[-1]) if self.turns else 1}"

    def _ending(self, *choices: Choice) -> Self:
        return self.but(turns=self.turns[:-1] + ((choices,) if choices else ()))

    def _revised(self, view: View, choices: list[Choice]) -> dict[str, Self]:
        stamp, kept = self._stamp(view), self.turns[-1][:-1]
        return {f"{stamp}/set/{_code(c)}": self._ending(*kept, c) for c in choices}


def _code(choice: Choice) -> str:
    """It holds the price that was shown, so a click never agrees to a higher one."""
    errand = ERRANDS.dump(choice.errand).values() if choice.errand else ()
    cost = choice.cost.tokens, choice.cost.wildlife
    return ".".join(map(str, [choice.hiker, choice.to, int(choice.campfire), *cost, *errand]))


def _may_spend_campfire(me: Player, site: Site) -> bool:
    return me.campfire and site is not Site.TRAIL_END


def _possible_moves(view: View, me: Player) -> Iterator[Choice]:
    """A site that is closed now is on offer too, since it may be open by then."""
    for start in sorted(set(me.hikers)):
        for site in view.trail[start + 1 :]:
            choice = Choice(me.hikers.index(start), site, me.campfire and taken(view, me, site))
            yield replace(choice, cost=errand_cost(*arrived(view, me, choice), None))
