"""What the conformance suite needs to know about PARKS. The contract is in playing.py."""

from collections import Counter

from engine.parks.state import TOKEN_LIMIT, Hand, Step


def redeal(state, viewer, rng):
    """The decks have no order, so the seed is all that they hide."""
    state.chance.seed = f"{rng.getrandbits(256):064x}"
    shown = [final.year for final in state.finals]
    known = [*shown, *(() if viewer is None else state.hands[viewer].dealt)]
    years = [year for year in range(len(state.cards.years)) if year not in known]
    rng.shuffle(years)
    for seat, hand in enumerate(state.hands):
        if seat != viewer:
            dealt = [shown[seat] if shown else years.pop(), years.pop()]
            kept = None if hand.year is None else dealt[0]
            rng.shuffle(dealt)
            state.hands[seat] = Hand(seat, tuple(dealt), kept)


def ledger(state):
    tokens, photos = Counter(state.supply), state.photos
    tokens.update(token for token in state.weather + state.park_tokens if token)
    parks = state.park_deck.cards + state.park_deck.discards
    parks += [park for park in state.park_row if park is not None]
    gear = state.gear_deck.cards + [card for pile in state.gear_row for card in pile]
    canteens, events = [*state.canteen_deck.cards], []
    assert min(photos, *state.supply.values()) >= 0
    for player in state.players:
        assert min(player.pack.values()) >= 0
        if player.seat != state.turn.seat or state.turn.step in (Step.MOVE, Step.OVER):
            assert sum(player.pack.values()) <= TOKEN_LIMIT
        assert 0 <= player.hikers[0] <= player.hikers[1] < len(state.trail)
        tokens.update(player.pack)
        tokens["water"] += len(player.filled)
        photos += player.photos
        parks += player.reserved + player.visited
        gear += player.gear
        canteens += player.canteens + player.filled
    if rangers := state.rangers:
        tokens.update(rangers.tracker)
        events = [rangers.event, *rangers.deck.cards, *rangers.deck.discards]
    years = [year for hand in state.hands for year in hand.dealt]
    assert len(set(years)) == 2 * len(state.players)
    counts = Counter({**tokens, "photos": photos})
    decks = {"parks": parks, "gear": gear, "canteens": canteens, "events": events}
    for deck, cards in decks.items():
        counts.update((deck, card) for card in cards)
    return counts
