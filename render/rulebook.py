"""The entries of a game's rules, and finding one from whatever a player types."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from render.presenter import RULE, Topic

_FILLER = re.compile(
    r"a|about|an|and|are|can|do|doe|for|get|happen|how|i|if|in|is|it|many|me|mean|much|my|of|on"
    r"|rule|s|the|there|to|what|when|where|who|why|with|work|you"
)
_TITLE, _ALSO, _TITLE_BEGUN, _ALSO_BEGUN, _TEXT = 8, 5, 4, 2, 1


def words(text: str) -> list[str]:
    """Without case, accents or plurals."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    found = re.findall(r"[^\W_]+", bare.casefold())
    return [re.sub(r"(?<=\w\w[^s])s$", "", re.sub(r"(?<=\w\w)ies$", "y", w)) for w in found]


@dataclass(frozen=True)
class Entry:
    game: str
    topic: Topic
    label: str  # plain, and its own among all the games' entries

    @cached_property
    def title(self) -> list[str]:
        return words(self.topic.title)

    @cached_property
    def weights(self) -> dict[str, int]:
        """How surely each whole word points here."""
        return (
            dict.fromkeys(words(self.topic.text), _TEXT)
            | dict.fromkeys(self._also, _ALSO)
            | dict.fromkeys(self.title, _TITLE)
        )

    @cached_property
    def _also(self) -> list[str]:
        return words(self.topic.also)

    @cached_property
    def _beginnings(self) -> dict[str, int]:
        return {
            word[:length]: weight
            for some, weight in (
                (words(self.label), _ALSO_BEGUN),
                (self._also, _ALSO_BEGUN),
                (self.title, _TITLE_BEGUN),
            )
            for word in some
            for length in range(1, len(word) + 1)
        }

    def weigh(self, word: str) -> int:
        return max(self.weights.get(word, 0), self._beginnings.get(word, 0))


def entries(game: str, title: str, topics: Iterable[Topic]) -> list[Entry]:
    seen: Counter[str] = Counter()
    made = []
    for topic in topics:
        label = f"{topic.title} · {title}" + f" {topic.kind}" * (topic.kind != RULE)
        seen[label] += 1
        made.append(Entry(game, topic, label + f" ({seen[label]})" * (seen[label] > 1)))
    return made


def search(book: Sequence[Entry], typed: str, first: str | None = None) -> list[Entry]:
    """The best first. Among equally good ones, those of the game `first` lead."""
    if picked := [entry for entry in book if typed.strip() == entry.label]:
        return picked
    if named := [entry for entry in book if typed.strip().casefold() == entry.game]:
        return named
    if not typed.strip():
        return sorted(book, key=lambda entry: (entry.game != first, entry.topic.kind != RULE))
    whole = words(typed)
    asked = [word for word in whole if not _FILLER.fullmatch(word)] or whole
    asked = [_spelled(book, word) for word in asked]

    def fit(entry: Entry) -> tuple[int, ...]:
        weights = [entry.weigh(word) for word in asked]
        return (
            sum(map(bool, weights)),
            entry.title in (whole, asked) and first in (None, entry.game),
            sum(weight > _TEXT for weight in weights),
            entry.game == first,
            entry.topic.kind == RULE and min(weights, default=0) >= _ALSO,
            sum(weights),
            -len(entry.title),
        )

    # Half of the words is enough, so that a question can be asked in one's own.
    fits = [(fit(entry), entry) for entry in book]
    found = [pair for pair in fits if 2 * pair[0][0] >= max(1, len(asked))]
    return [entry for _, entry in sorted(found, key=lambda pair: pair[0], reverse=True)]


def _spelled(book: Sequence[Entry], word: str) -> str:
    if any(entry.weigh(word) for entry in book):
        return word
    known = {w for entry in book for w, weight in entry.weights.items() if weight > _TEXT}
    return next(iter(get_close_matches(word, known, 1, cutoff=0.78)), word)
