from collections import Counter
from hashlib import blake2b
from itertools import permutations

import pytest

from engine.chance import Chance, Deck, derive_seed, new_seed, seed_hash

# Chi-squared values that fair luck passes once in a thousand tries, by degrees of freedom.
CRITICAL = {1: 10.83, 5: 20.52, 14: 36.12}


def fair(outcomes, possible):
    counts, expected = Counter(outcomes), len(outcomes) / len(possible)
    spread = sum((counts[each] - expected) ** 2 / expected for each in possible)
    return set(counts) == set(possible) and spread < CRITICAL[len(possible) - 1]


def test_luck_is_the_blake2b_hash_of_seed_stream_and_count():
    chance = Chance("abc")
    for text, pinned in [(b"abc/die 0/1", 294679888), (b"abc/die 0/2", 944075735)]:
        assert int(blake2b(text, digest_size=16).hexdigest(), 16) % 10**9 == pinned
        assert chance.below("die 0", 10**9) == pinned


def test_the_posted_hash_is_the_seeds_sha256():
    # The example in FIPS 180.
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_new_seeds_hold_256_bits_and_differ():
    assert len(bytes.fromhex(new_seed())) == 32
    assert new_seed() != new_seed()


def test_derived_seeds_repeat_and_keep_their_parts_apart():
    assert derive_seed(1, 23) == derive_seed(1, 23) != derive_seed(12, 3)


@pytest.mark.parametrize("limit", [2, 6, 15])
def test_every_number_is_as_likely_along_a_stream_and_across_seeds(limit):
    chance = Chance("fair")
    assert fair([chance.below("die", limit) for _ in range(6000)], range(limit))
    assert fair([Chance(str(seed)).below("die", limit) for seed in range(6000)], range(limit))


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance("fair")
    orders = [tuple(chance.shuffled("deck", "abc")) for _ in range(3000)]
    assert fair(orders, list(permutations("abc")))


def test_using_one_stream_does_not_move_another():
    quiet, busy = Chance("seed"), Chance("seed")
    other = busy.below("other", 10**9)
    assert quiet.below("die", 10**9) == busy.below("die", 10**9) != other


def test_a_deck_deals_its_cards_then_its_discards_then_nothing():
    deck, chance = Deck("deck", [0, 1, 2], [3, 4]), Chance("seed")
    assert sorted(deck.deal(chance, 3)) == [0, 1, 2]
    assert sorted(deck.deal(chance, 3)) == [3, 4]
    assert deck.deal(chance, 1) == []
