"""What each purchase, Amenity and project would add to one campground's forecast, in points."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Self

from engine.camping import actions as act
from engine.camping import campground, projects, winter
from engine.camping.amenities import obstacle
from engine.camping.cards import SEASONS, Ability, Cards, Goal, Project, Token
from engine.camping.policies.forecast import Forecast, play_out
from engine.camping.policies.goals import promise
from engine.camping.state import Campground, Player, State, Step
from engine.camping.view import View
from engine.chance import Chance, Deck
from engine.game import Action, Event

# Rules of thumb, set by self-play.
EXCHANGE = 2.0  # a chance of a better Bonus card
MARKETING = 0.35  # for each season left
REMOVAL = 0.1  # for each token and each season left
UNLOCKED = 0.7  # the share of an Amenity's worth that is credited to the project it needs
LATER = 0.7  # what is left of a project's worth if it is finished a season late
SPARE_MONEY = 40  # each full sum of this size can spare the price of a Project token

_DEALS: dict[type[Action], Callable[[State, Player, Any], Iterator[Event]]] = {
    act.Expand: campground.expand,
    act.Improve: campground.improve,
    act.ExtraCapacity: campground.buy_extra_capacity,
    act.SmallProject: projects.buy_small_project,
    act.RemoveAmenity: winter.remove_amenity,
}
_PAIR = frozenset({Project.SOLAR, Project.PETS})


@dataclass(frozen=True, slots=True)
class _Position:
    """A campground in winter, equal to any that the same purchases give in another order."""

    camp: Campground = field(compare=False)
    key: tuple[object, ...]

    @classmethod
    def of(cls, camp: Campground) -> Self:
        kinds = [tile.kind for tile in camp.tiles]
        bought = camp.expansions, camp.improvements, camp.small_projects, camp.completed, camp.built
        piles = [tuple(sorted(pile)) for pile in (kinds, *bought)]
        return cls(camp, (camp.score, camp.money, camp.extra_capacity, *camp.bag.values(), *piles))


@lru_cache(maxsize=2048)
def _forecast(cards: Cards, season: int, held: tuple[int, ...], position: _Position) -> float:
    """Playouts keep meeting the same campgrounds."""
    forecast = Forecast(cards, position.camp, season, held)
    play_out([forecast], season)
    return forecast.total


class Advisor:
    """Good for one decision: it keeps what it has worked out."""

    doubt = 0.0  # points taken off an Amenity that is still in the deck

    def __init__(self, view: View) -> None:
        assert view.me
        self.view, self.cards, self.season = view, view.cards, view.season
        self.me, self.camp = view.me, view.me.camp
        self.seasons_left = SEASONS + 1 - view.season

    def worth(self, camp: Campground) -> float:
        return _forecast(self.cards, self.season, tuple(self.me.bonuses), _Position.of(camp))

    @cached_property
    def _as_it_is(self) -> float:
        return self.worth(self.camp)

    def gain(self, camp: Campground) -> float:
        return self.worth(camp) - self._as_it_is

    def after(self, deal: Action) -> Campground:
        """Tries a purchase or a sale on a copy, by the game's own rule."""
        player = Player(self.me.seat, self.camp.copy(), Step.UPKEEP, [])
        alone = State(self.cards, Chance(""), Deck("", []), Deck("", []), [player])
        list(_DEALS[type(deal)](alone, player, deal))
        return player.camp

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
            return self.gain(camp) + REMOVAL * amenity.amount * self.seasons_left
        return self.gain(camp) + EXCHANGE * (amenity.ability is Ability.EXCHANGE)

    @cached_property
    def next_build(self) -> int | None:
        useful = [card for card, gain in self.hand.items() if gain > 0 and self.playable(card)]
        return max(useful, key=self.hand.__getitem__, default=None)

    def bonus(self, card: int) -> float:
        return promise(self.cards, self.camp, self.season, card)

    def project(self, project: Project) -> float:
        camp = replace(self.camp, completed=[*self.camp.completed, project])
        gain = self.gain(camp)
        if project is Project.APP:
            deck = self.cards.bonuses
            gain += sum([self.bonus(card) for card in range(len(deck))]) / len(deck)
        elif project is Project.MARKETING and len(self.view.seats) > 1:
            gain += MARKETING * self.seasons_left
        elif project in _PAIR and not _PAIR.issubset(camp.completed) and self.seasons_left > 1:
            held = [self.cards.bonuses[card] for card in self.me.bonuses]
            gain += sum([card.points for card in held if card.goal is Goal.SOLAR_AND_PETS]) / 2
        unlocked = [self.hand[c] for c in self.me.hand if self.cards.amenities[c].needs is project]
        return gain + UNLOCKED * max([0, *unlocked])

    @cached_property
    def tokens(self) -> dict[Project, float]:
        """What a token is worth on each unfinished project, at about two tokens a season."""
        camp = self.camp
        in_reach = camp.loose + len(self.me.hand) // 2 + camp.money // SPARE_MONEY
        later = LATER * (self.seasons_left - 1) / self.seasons_left
        return {
            project: self.project(project) / needed * later ** (max(0, needed - in_reach) / 2)
            for project, needed in projects.still_needed(self.cards, camp).items()
        }

    @cached_property
    def token(self) -> float:
        return max([0, *self.tokens.values()])
