"""Phase 1, Winter Upkeep: all that is on offer, and the trade in Amenity cards."""

from collections.abc import Iterator

from engine.camping import actions as act
from engine.camping import campground, maintenance, projects
from engine.camping import events as ev
from engine.camping.state import Phase, Player, State, Step
from engine.game import Event, Offer

AMENITY_PRICE = 10
AMENITY_REFUND = 10

_BUY, _DONE = act.BuyAmenity(), act.Done()


def offers(state: State, player: Player) -> list[Offer]:
    cards, camp = state.cards, player.camp
    lone_card = act.NeedsTwoCards() if len(player.hand) < 2 else None
    must_place = camp.loose and len(camp.completed) < len(cards.projects)
    return [
        *campground.offers(cards, camp),
        *projects.offers(cards, camp),
        (_BUY, act.afford(AMENITY_PRICE, camp.money) if state.amenity_deck else act.DeckEmpty()),
        *[(act.Discard(card), lone_card) for card in player.hand],
        *[(act.RemoveAmenity(card), None) for card in camp.built],
        *maintenance.repair_offers(cards, camp),
        (_DONE, act.LooseTokens(camp.loose) if must_place else None),
    ]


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
    if player.discarding is None:
        player.discarding, player.step = action.card, Step.DISCARD
        return
    pair = (player.discarding, action.card)
    player.hand = [card for card in player.hand if card not in pair]
    state.amenity_deck.discards += pair
    player.camp.loose += 1
    player.discarding, player.step = None, Step.UPKEEP
    yield ev.PairTraded(player.seat)
    yield ev.AmenitiesDiscarded(player.seat, pair)


def remove_amenity(state: State, player: Player, action: act.RemoveAmenity) -> Iterator[Event]:
    player.camp.built.remove(action.card)
    player.camp.money += AMENITY_REFUND
    state.amenity_deck.discards.append(action.card)
    yield ev.AmenityRemoved(player.seat, action.card)
