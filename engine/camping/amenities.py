"""Phase 2, Play an Amenity: each seat's sealed choice, and the reveal of them all."""

from collections.abc import Iterator
from dataclasses import replace

from engine.camping import actions as act
from engine.camping import events as ev
from engine.camping.cards import GUESTS, MAINTENANCE, Ability, Amenity, Token
from engine.camping.state import Campground, Choice, Phase, Player, Sitting, State, Step
from engine.game import Event, Offer, Refusal

_PASS: Offer = (act.Pass(), None)
_TO_UPKEEP: Offer = (act.Back(Phase.UPKEEP), None)
_TO_CHOICE: Offer = (act.Back(Phase.AMENITY), None)


def obstacle(amenity: Amenity, season: int, camp: Campground) -> Refusal | None:
    if season < amenity.season:
        return act.TooEarly(amenity.season)
    if amenity.needs and amenity.needs not in camp.completed:
        return act.NeedsProject(amenity.needs)
    return None


def offers(state: State, player: Player) -> list[Offer]:
    found: list[Offer] = [
        (act.Build(card), obstacle(state.cards.amenities[card], state.season, player.camp))
        for card in player.hand
    ]
    if all(refusal for _, refusal in found):
        found += [(act.Invite(guest), None) for guest in GUESTS]
    return [*found, _PASS, _TO_UPKEEP]


def ready_offers(state: State, _: Player) -> list[Offer]:
    # A new choice starts by unsealing the old one, so the table sees the same whatever is chosen.
    return [_TO_CHOICE, _TO_UPKEEP] if state.sitting is Sitting.WINTER else []


def _chosen(state: State, player: Player) -> Amenity:
    assert player.choice.card is not None
    return state.cards.amenities[player.choice.card]


def _left_after_removals(state: State, player: Player) -> dict[Token, int]:
    left = player.camp.bag.copy()
    if state.sitting is Sitting.WINTER:
        for token, count in _chosen(state, player).adds.items():
            left[token] += count
    for token in player.choice.removals:
        left[token] -= 1
    return left


def removal_offers(state: State, player: Player) -> list[Offer]:
    tokens = [
        (act.RemoveToken(token), None)
        for token, count in _left_after_removals(state, player).items()
        if count > 0 and token is not MAINTENANCE
    ]
    return [*tokens, _PASS, *ready_offers(state, player)]


def build(state: State, player: Player, action: act.Build) -> Iterator[Event]:
    player.choice = Choice(action.card)
    if _chosen(state, player).ability is Ability.REMOVE:
        player.step = Step.REMOVE
    else:
        yield from settle(state, player)


def remove_token(state: State, player: Player, action: act.RemoveToken) -> Iterator[Event]:
    player.choice = replace(player.choice, removals=(*player.choice.removals, action.token))
    if len(player.choice.removals) == _chosen(state, player).amount:
        yield from settle(state, player)


def invite(state: State, player: Player, action: act.Invite) -> Iterator[Event]:
    player.choice = Choice(guest=action.guest)
    yield from settle(state, player)


def settle(state: State, player: Player) -> Iterator[Event]:
    """The choice stands as it is: sealed before the reveal, and carried out after it."""
    player.step = Step.READY
    if state.sitting is Sitting.WINTER:
        yield ev.Sealed(player.seat, player.choice)
    else:
        yield from _remove_tokens(player)


def back(_: State, player: Player, action: act.Back) -> Iterator[Event]:
    player.choice, player.discarding = Choice(), None
    player.step = Step.UPKEEP if action.phase is Phase.UPKEEP else Step.AMENITY
    yield from ()


def _remove_tokens(player: Player) -> Iterator[Event]:
    player.camp.played = player.choice
    if removals := player.choice.removals:
        for token in removals:
            player.camp.bag[token] -= 1
        yield ev.TokensRemoved(player.seat, removals)


def reveal(state: State, player: Player) -> Iterator[Event]:
    camp, choice = player.camp, player.choice
    yield ev.Played(player.seat, choice.card, choice.guest)
    if choice.guest:
        camp.bag[choice.guest] += 1
    if choice.card is not None:
        amenity = _chosen(state, player)
        player.hand.remove(choice.card)
        yield ev.HandPlayed(player.seat, choice.card)
        camp.built.append(choice.card)
        camp.add(amenity.adds)
        if amenity.ability is Ability.CASH:
            camp.money += amenity.amount
        elif amenity.ability is Ability.EXCHANGE:
            player.step = Step.EXCHANGE
        elif min(_left_after_removals(state, player).values()) < 0:
            # Online Marketing took a token that was marked, so the marking starts again.
            player.choice, player.step = Choice(choice.card), Step.REMOVE
    yield from _remove_tokens(player)
