"""What each purchase, Amenity and project would add to one campground's forecast, in points."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.camping import actions as act
from engine.camping import bonuses, campground, projects, winter
from engine.camping.amenities import obstacle
from engine.camping.cards import SEASONS, Ability, Goal, Project, Token
from engine.camping.policies.forecast import FORESEEN, forecast
from engine.camping.policies.goals import promise
from engine.camping.policies.repairs import cash_kept
from engine.camping.policies.weights import Weights
from engine.camping.state import Campground, Player, State, Step
from engine.camping.view import View
from engine.chance import Chance, Deck
from engine.game import Action, Event

_DEALS: dict[type[Action], Callable[[State, Player, Any], Iterator[Event]]] = {
    act.Expand: campground.expand,
    act.Improve: campground.improve,
    act.ExtraCapacity: campground.buy_extra_capacity,
    act.SmallProject: projects.buy_small_project,
    act.RemoveAmenity: winter.remove_amenity,
}
_PAIR = frozenset({Project.SOLAR, Project.PETS})


class Advisor:
    """Good for one decision: it keeps what it has worked out."""

    def __init__(self, view: View, weights: Weights) -> None:
        assert view.me
        self.view, self.cards, self.season = view, view.cards, view.season
        self.weights = weights
        self.me, self.camp = view.me, view.me.camp
        self.seasons_left = SEASONS + 1 - view.season

    def worth(self, camp: Campground) -> float:
        to_come = forecast(self.cards, self.weights, camp, self.season)
        return to_come + cash_kept(self.view, self.weights, camp) + self._end_cards(camp)

    def _end_cards(self, camp: Campground) -> int:
        stars = sum([self.cards.amenities[card].stars for card in camp.built])
        return stars + sum([bonuses.points(self.cards, camp, card) for card in self.me.bonuses])

    @cached_property
    def _as_it_is(self) -> float:
        return self.worth(self.camp)

    @cached_property
    def _end_cards_now(self) -> int:
        return self._end_cards(self.camp)

    @cached_property
    def _scratch(self) -> Campground:
        """One copy on which to try each project."""
        return self.camp.copy()

    def gain(self, camp: Campground) -> float:
        return self.worth(camp) - self._as_it_is

    def after(self, deal: Action) -> Campground:
        """Tries a purchase or a sale on a copy, by the game's own rule."""
        [player] = self._alone.players
        player.camp = self.camp.copy()
        list(_DEALS[type(deal)](self._alone, player, deal))
        return player.camp

    @cached_property
    def _alone(self) -> State:
        player = Player(self.me.seat, self.camp, Step.UPKEEP, [])
        return State(self.cards, Chance(""), Deck("", []), Deck("", []), [player])

    def money(self, change: int) -> float:
        return self.gain(replace(self.camp, money=self.camp.money + change))

    def bag(self, change: dict[Token, int]) -> float:
        camp = self.camp.copy()
        camp.add(change)
        return self.gain(camp)

    def playable(self, card: int) -> bool:
        return not obstacle(self.cards.amenities[card], self.season, self.camp)

    @cached_property
    def hand(self) -> dict[int, float]:
        """What each card would add if it could be built now."""
        return {card: self._amenity(card) for card in self.me.hand}

    def _amenity(self, card: int) -> float:
        amenity, camp = self.cards.amenities[card], self.camp.copy()
        camp.built.append(card)
        camp.add(amenity.adds)
        camp.money += amenity.amount * (amenity.ability is Ability.CASH)
        if amenity.ability is Ability.REMOVE:
            return self.gain(camp) + self.weights.removal * amenity.amount * self.seasons_left
        return self.gain(camp) + self.weights.exchange * (amenity.ability is Ability.EXCHANGE)

    @cached_property
    def next_build(self) -> int | None:
        useful = [card for card, gain in self.hand.items() if gain > 0 and self.playable(card)]
        return max(useful, key=self.hand.__getitem__, default=None)

    def bonus(self, card: int) -> float:
        return promise(self.cards, self.weights, self.camp, self.season, card)

    def project(self, project: Project) -> float:
        camp = self._scratch
        camp.completed = [*self.camp.completed, project]
        weight: float = getattr(self.weights, project.value)
        gain: float = self._end_cards(camp) - self._end_cards_now
        if project in FORESEEN:
            gain += weight * (self.gain(camp) - gain)
        elif project is not Project.MARKETING or len(self.view.seats) > 1:
            gain += weight * self.seasons_left
        if project is Project.APP:
            deck = self.cards.bonuses
            gain += sum([self.bonus(card) for card in range(len(deck))]) / len(deck)
        elif project in _PAIR and not _PAIR.issubset(camp.completed) and self.seasons_left > 1:
            held = [self.cards.bonuses[card] for card in self.me.bonuses]
            gain += sum([card.points for card in held if card.goal is Goal.SOLAR_AND_PETS]) / 2
        unlocked = [self.hand[c] for c in self.me.hand if self.cards.amenities[c].needs is project]
        return gain + self.weights.kept * max([0, *unlocked])

    @cached_property
    def tokens(self) -> dict[Project, float]:
        """What a token is worth on each unfinished project, at about two tokens a season."""
        camp = self.camp
        in_reach = camp.loose + len(self.me.hand) // 2 + camp.money // self.weights.spare_money
        later = self.weights.later * (self.seasons_left - 1) / self.seasons_left
        return {
            project: self.project(project) / needed * later ** (max(0, needed - in_reach) / 2)
            for project, needed in projects.still_needed(self.cards, camp).items()
        }

    @cached_property
    def token(self) -> float:
        return max([0, *self.tokens.values()])
