"""Keyed randomness: small to save, the same on every Python, and not predictable from play."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b, sha256
from typing import TypeVar

T = TypeVar("T")

_BLANK_HASH = blake2b(digest_size=16)  # quicker to copy than to make
_as_number = int.from_bytes


def new_seed() -> str:
    return secrets.token_hex(32)


def derive_seed(*parts: object) -> str:
    """A repeatable seed, for self-play and search."""
    return sha256(repr(parts).encode()).hexdigest()


def seed_hash(seed: str) -> str:
    """Posted at the start, so that players can check the seed that is posted at the end."""
    return sha256(seed.encode()).hexdigest()


@dataclass(slots=True)
class Chance:
    """Named streams of luck. Using one never moves another, so who clicks first changes nothing."""

    seed: str
    counters: dict[str, int] = field(default_factory=dict)

    def below(self, stream: str, limit: int) -> int:
        count = self.counters[stream] = self.counters.get(stream, 0) + 1
        if limit == 1:
            return 0
        hashed = _BLANK_HASH.copy()
        hashed.update(f"{self.seed}/{stream}/{count}".encode())
        return _as_number(hashed.digest()) % limit

    def take(self, stream: str, items: list[T]) -> T:
        return items.pop(self.below(stream, len(items)))

    def shuffled(self, stream: str, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(stream, left)) for left in range(len(rest), 0, -1)]


@dataclass(slots=True)
class Deck:
    """Cards by number. Each draw is random, so a saved deck has no order to give away."""

    stream: str
    cards: list[int]
    discards: list[int] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.cards) + len(self.discards)

    def draw(self, chance: Chance) -> int:
        if not self.cards:
            self.cards, self.discards = self.discards, []
        return self.cards.pop(chance.below(self.stream, len(self.cards)))

    def deal(self, chance: Chance, count: int) -> list[int]:
        """As many of `count` cards as there are."""
        return [self.draw(chance) for _ in range(min(count, len(self)))]
