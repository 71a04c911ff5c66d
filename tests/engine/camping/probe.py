"""What the conformance suite needs to know about Camping Season. The contract is in playing.py."""

from collections import Counter

from engine.camping import events as ev
from engine.camping.cards import AMENITY, ANIMAL, GUESTS, MAINTENANCE, PROJECT, Ability, Token
from engine.camping.state import Choice, Phase, Sitting, Step


def redeal(state, viewer, rng):
    state.chance.seed = f"{rng.getrandbits(256):064x}"
    others = [player for player in state.players if player.seat != viewer]
    amenities, bonuses = state.amenity_deck, state.bonus_deck
    _mix([amenities.cards, amenities.discards, *(p.hand for p in others)], rng)
    held = [pile for p in others for pile in (p.bonuses, p.offered)]
    if state.sitting is not Sitting.OVER:  # the end turns every Bonus card face up
        _mix([bonuses.cards, bonuses.discards, *held], rng)
    for player in others:
        if state.sitting is Sitting.WINTER:
            _decide_again(state, player, rng)
        elif player.step in (Step.DRAW, Step.PLACE):
            player.drawing_on = rng.random() < 0.5


def _mix(piles, rng):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def _decide_again(state, player, rng):
    """A half-made or sealed choice that suits the new hand."""
    amenities, completed = state.cards.amenities, player.camp.completed
    playable = [
        card
        for card in player.hand
        if amenities[card].season <= state.season and amenities[card].needs in (None, *completed)
    ]
    if player.step in (Step.UPKEEP, Step.DISCARD):
        player.step, player.discarding = Step.UPKEEP, None
        if len(player.hand) > 1 and rng.random() < 0.5:
            player.step, player.discarding = Step.DISCARD, rng.choice(player.hand)
    elif player.step in (Step.AMENITY, Step.REMOVE):
        player.step, player.choice = Step.AMENITY, Choice()
        if removers := [card for card in playable if amenities[card].ability is Ability.REMOVE]:
            player.step, player.choice = Step.REMOVE, Choice(rng.choice(removers))
    elif player.step is Step.READY:
        choices = [Choice(card) for card in playable] or [Choice(guest=g) for g in GUESTS]
        player.choice = rng.choice([*choices, Choice()])


def ledger(state):
    """Each card once, and each seat's tokens: those of its bag, and those on its Project Board."""
    amenities = state.amenity_deck.cards + state.amenity_deck.discards
    bonuses = state.bonus_deck.cards + state.bonus_deck.discards
    counts = Counter()
    for player in state.players:
        camp = player.camp
        amenities += player.hand + camp.built
        bonuses += player.bonuses + player.offered
        assert min(camp.money, camp.score, camp.loose, *camp.bag.values(), *camp.trackers) >= 0
        assert all(tile.open_sites >= 0 for tile in camp.tiles)
        assert camp.seated == len(camp.overflow) + sum(len(tile.guests) for tile in camp.tiles)
        tokens = Counter(camp.bag)
        tokens.update([*_drawn(camp), *([camp.drawn] if camp.drawn else [])])
        counts.update({(player.seat, token): tokens[token] for token in Token})
        spent = sum(state.cards.projects[project] for project in camp.completed)
        counts[player.seat, "project board"] = camp.loose + sum(camp.progress.values()) + spent
        counts[player.seat, "tiles"] = len(camp.tiles)
    assert sorted(amenities) == list(range(len(state.cards.amenities)))
    assert sorted(bonuses) == list(range(len(state.cards.bonuses)))
    return counts


def _drawn(camp):
    on_tiles = [token for tile in camp.tiles for token in tile.guests + [ANIMAL] * tile.animals]
    return on_tiles + camp.overflow + camp.aside


def flows(state, events):
    cards, change = state.cards, Counter()

    def add(seat, tokens, sign=1):
        change.update({(seat, token): sign * count for token, count in Counter(tokens).items()})

    for event in events:
        match event:
            case ev.Expanded(seat):
                add(seat, ["tiles"])
            case ev.SmallProjectBought(seat) | ev.PairTraded(seat):
                add(seat, ["project board"])
            case ev.Played(seat, card, guest):
                add(seat, {} if card is None else cards.amenities[card].adds)
                add(seat, [guest] if guest else [])
            case ev.TokensRemoved(seat, tokens):
                assert MAINTENANCE not in tokens
                add(seat, tokens, -1)
            case ev.Poached(_, opponent, tokens):
                assert MAINTENANCE not in tokens
                add(opponent, tokens, -1)
            case ev.TokensKept(seat, tokens):
                add(seat, tokens)
            case ev.PhasePassed(view) if view.phase is Phase.NEW_SEASON:
                for seat in range(len(view.seats)):
                    add(seat, cards.new_seasons[view.new_seasons[-1]].adds)
            case ev.PhasePassed(view) if view.phase is Phase.SCORING and not state.finals:
                for seat, neighbour in enumerate(view.seats):
                    drawn = _drawn(neighbour.camp)
                    add(seat, [t for t in drawn if t in (PROJECT, AMENITY, ANIMAL)], -1)
                    add(seat, {"project board": drawn.count(PROJECT)})
    return change
