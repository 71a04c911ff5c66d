"""Phase 1, Winter Upkeep: all that is on offer, and the trade in Amenity cards."""

from collections.abc import Iterable, Iterator

from engine.camping import actions as act
from engine.camping import campground, maintenance, projects
from engine.camping import events as ev
from engine.camping.state import Phase, Player, State, Step
from engine.game import Event, Offer, Refusal

AMENITY_PRICE = 10
AMENITY_REFUND = 10

_BUY, _UNSEEN_PAIR, _DONE = act.BuyAmenity(), act.Discard(), act.Done()


def offers(state: State, player: Player) -> list[Offer]:
    cards, camp = state.cards, player.camp
    lone_card = act.NeedsTwoCards() if len(player.hand) < 2 else None
    must_place = camp.loose and len(camp.completed) < len(cards.projects)
    return [
        *campground.offers(cards, camp),
        *projects.offers(cards, camp),
        (_BUY, _may_buy(state, player, 1)),
        (_UNSEEN_PAIR, _may_buy(state, player, 2)),
        *[(act.Discard(card), lone_card) for card in player.hand],
        *[(act.RemoveAmenity(card), None) for card in camp.built],
        *maintenance.repair_offers(cards, camp),
        (_DONE, act.LooseTokens(camp.loose) if must_place else None),
    ]


def _may_buy(state: State, player: Player, count: int) -> Refusal | None:
    if len(state.amenity_deck) < count:
        return act.DeckEmpty()
    return act.afford(count * AMENITY_PRICE, player.camp.money)


def deal_amenities(state: State, player: Player, count: int) -> Iterator[Event]:
    if dealt := state.amenity_deck.deal(state.chance, count):
        player.hand += dealt
        yield ev.AmenitiesDealt(player.seat, tuple(dealt))


def buy_amenity(state: State, player: Player, _: act.BuyAmenity) -> Iterator[Event]:
    player.camp.money -= AMENITY_PRICE
    yield ev.AmenityBought(player.seat)
    yield from deal_amenities(state, player, 1)


def discard_offers(_: State, player: Player) -> list[Offer]:
    others = [(act.Discard(card), None) for card in player.hand if card != player.discarding]
    return [*others, (act.Back(Phase.UPKEEP), None)]


def discard(state: State, player: Player, action: act.Discard) -> Iterator[Event]:
    if action.card is None:
        player.camp.money -= 2 * AMENITY_PRICE
        yield from [ev.AmenityBought(player.seat)] * 2
        yield _trade(state, player, state.amenity_deck.deal(state.chance, 2))
    elif player.discarding is None:
        player.discarding, player.step = action.card, Step.DISCARD
    else:
        pair = (player.discarding, action.card)
        player.hand = [card for card in player.hand if card not in pair]
        player.discarding, player.step = None, Step.UPKEEP
        yield _trade(state, player, pair)
        yield ev.AmenitiesDiscarded(player.seat, pair)


def _trade(state: State, player: Player, pair: Iterable[int]) -> Event:
    state.amenity_deck.discards += pair
    player.camp.loose += 1
    return ev.PairTraded(player.seat)


def remove_amenity(state: State, player: Player, action: act.RemoveAmenity) -> Iterator[Event]:
    player.camp.built.remove(action.card)
    player.camp.money += AMENITY_REFUND
    state.amenity_deck.discards.append(action.card)
    yield ev.AmenityRemoved(player.seat, action.card)
