"""A regular's winter: every move gets a merit, and the highest is made."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.camping import actions as act
from engine.camping.cards import GUESTS, Cards, Project, Token
from engine.camping.policies import repairs
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.forecast import small_project_prices
from engine.camping.state import Sitting, Step
from engine.camping.winter import AMENITY_PRICE
from engine.game import Action

# The merit of a purchase is its points for each $1k. Other upkeep goes before or after purchases.
FIRST, LAST, NEVER = 1e3, 1e-3, -1e3

FULL_HAND = 6  # no more cards are bought than a game has seasons to build


def merits(advisor: Advisor, legal: Sequence[Action]) -> dict[Action, float]:
    """Passing, or ending the upkeep, has a merit of 0."""
    if advisor.me.step is not Step.UPKEEP:
        return {action: _choice(advisor, action) for action in legal}
    found = {action: _upkeep(advisor, action) for action in legal}
    if repair := repairs.choose(advisor.view, legal, advisor.weights):
        found[repair] = FIRST
    return found


def _upkeep(advisor: Advisor, action: Action) -> float:
    cards, camp = advisor.cards, advisor.camp
    match action:
        case act.Expand() | act.Improve() | act.ExtraCapacity() | act.RemoveAmenity():
            return _deal(advisor, action)
        case act.SmallProject(number):
            cheapest = small_project_prices(cards, camp.small_projects)[0]
            if cards.small_projects[number].price == cheapest:
                return _deal(advisor, action, advisor.token)
        case act.Work(project, tokens):
            finishes = camp.progress.get(project, 0) + tokens == cards.projects[project]
            worth = advisor.tokens[project]
            if finishes and worth == advisor.token:
                return FIRST
            return LAST * (1 + max(0, worth) / FIRST)
        case act.BuyAmenity() if len(advisor.me.hand) < FULL_HAND:
            return _unseen_card(advisor) / AMENITY_PRICE
        case act.Discard(card):
            spare = _spare_cards(advisor)[:2]
            if len(spare) == 2 and card == spare[0]:
                gain = advisor.token - sum([in_hand(advisor, card) for card in spare])
                return FIRST / 2 if gain > 0 else gain - LAST
        case act.Done():
            return 0
    return NEVER


def _deal(advisor: Advisor, action: Action, token: float = 0) -> float:
    after = advisor.after(action)
    return (advisor.gain(after) + token) / max(1, abs(advisor.camp.money - after.money))


def _unseen_card(advisor: Advisor) -> float:
    """Only one card is built in a season, so a new one counts by how far it beats the hand."""
    cards = advisor.cards
    best = 0 if advisor.next_build is None else advisor.hand[advisor.next_build]
    edge = advisor.weights.unseen * advisor.seasons_left - best
    playable = _playable_stars(cards, advisor.season, frozenset(advisor.camp.completed))
    better = sum([count * max(0, stars + edge) for stars, count in playable.items()])
    return better / len(cards.amenities) + advisor.token / 2 + advisor.money(-AMENITY_PRICE)


@lru_cache(maxsize=256)
def _playable_stars(cards: Cards, season: int, completed: frozenset[Project]) -> Counter[int]:
    """How many of the cards that can be built have each number of stars."""
    met = {None, *completed}
    return Counter([c.stars for c in cards.amenities if c.season <= season and c.needs in met])


def in_hand(advisor: Advisor, card: int) -> float:
    """What a card is worth that will not be built this season."""
    if advisor.seasons_left == 1:
        return 0
    needs = advisor.cards.amenities[card].needs
    locked = needs and needs not in advisor.camp.completed
    return max(0, advisor.hand[card]) * advisor.weights.kept ** (2 if locked else 1)


def _spare_cards(advisor: Advisor) -> list[int]:
    """The least useful first."""
    spare = [card for card in advisor.me.hand if card != advisor.next_build]
    return sorted(spare, key=lambda card: in_hand(advisor, card))


def _choice(advisor: Advisor, action: Action) -> float:
    match action:
        case act.KeepBonus(card):
            return advisor.bonus(card)
        case act.ExchangeBonus(card):
            return 1 if card is None else -advisor.bonus(card)
        case act.Discard(int(card)):
            return NEVER if card == advisor.next_build else -in_hand(advisor, card)
        case act.Build(card):
            return advisor.hand[card]
        case act.Invite(guest):
            return advisor.bag({guest: 1})
        case act.RemoveToken(token):
            return _removal(advisor, token) if token in GUESTS else NEVER
        case act.KeepTokens(tokens):
            return advisor.bag({token: tokens.count(token) for token in tokens})
        case act.Market(opponent):
            return 1 + max(0, advisor.view.seats[opponent].camp.score)
    return 0


def _removal(advisor: Advisor, token: Token) -> float:
    """Until the reveal, the bag shows neither the card's tokens nor those already marked."""
    choice = advisor.me.choice
    assert choice.card is not None
    sealed = advisor.view.sitting is Sitting.WINTER
    change = Counter(advisor.cards.amenities[choice.card].adds if sealed else {})
    change.subtract(choice.removals)
    before = advisor.bag(change)
    change[token] -= 1
    return advisor.bag(change) - before
