"""The entries in `/rules`, and finding one from whatever a player types.

Entries are in the reader's language, and are found by its words or by the English ones.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from rapidfuzz import fuzz, process

from render.bot_topics import bot_topics
from render.games import PRESENTERS
from render.kit.words import clip, keywords
from render.presenter import RULE, Topic
from render.text import ENGLISH, N_, _, language, using

BOT = "camphost"  # stands for the game in the entries about the bot itself

# Translators: words that a search of the rules ignores. List your own language's.
_FILLER = N_(
    "a about an and are can do does for get happen how i if in is it many me mean much my of on "
    "rule s the there to what when where who why with work you"
)
_TITLE, _ALSO, _TITLE_BEGUN, _ALSO_BEGUN, _TEXT = 8, 5, 4, 2, 1
_PLURAL = re.compile(r"(?<=\w\w[^s])s$")
_LIKENESS = 78  # of 100, for a misspelt word
_LONGEST_LABEL = 100


def words(text: str) -> list[str]:
    """A text's words, without case, accents or a plural's s."""
    return [
        word[:-3] + "y" if len(word) > 4 and word.endswith("ies") else _PLURAL.sub("", word)
        for word in keywords(text)
    ]


@dataclass(frozen=True)
class Entry:
    game: str
    topic: Topic
    english: Topic
    source: str  # plain: the game's title, and the kind of card
    label: str  # plain, and its own among all the games' entries

    def _words(self, field: str) -> list[str]:
        texts = dict.fromkeys(getattr(topic, field) for topic in (self.topic, self.english))
        return words(" ".join(texts))

    @cached_property
    def titles(self) -> tuple[list[str], list[str]]:
        return words(self.topic.title), words(self.english.title)

    @cached_property
    def weights(self) -> dict[str, int]:
        """How surely each whole word points here."""
        return (
            dict.fromkeys(self._words("text"), _TEXT)
            | dict.fromkeys(self._words("also"), _ALSO)
            | dict.fromkeys(self._words("title"), _TITLE)
        )

    @cached_property
    def _beginnings(self) -> dict[str, int]:
        return {
            word[:length]: weight
            for some, weight in (
                (words(self.label), _ALSO_BEGUN),
                (self._words("also"), _ALSO_BEGUN),
                (self._words("title"), _TITLE_BEGUN),
            )
            for word in some
            for length in range(1, len(word) + 1)
        }

    def weigh(self, word: str) -> int:
        return max(self.weights.get(word, 0), self._beginnings.get(word, 0))


def of_game(game: str, cards: Any) -> list[Entry]:
    """A game's rules and cards, with these cards' values."""
    presenter = PRESENTERS[game]
    return _entries(game, presenter.title, partial(presenter.topics, cards))


def of_bot() -> list[Entry]:
    return _entries(BOT, "Camphost", bot_topics)


def _entries(game: str, title: str, write: Callable[[], list[Topic]]) -> list[Entry]:
    topics = originals = write()
    if language() != ENGLISH:
        with using(ENGLISH):
            originals = write()
    seen: Counter[str] = Counter()
    made = []
    for topic, english in zip(topics, originals, strict=True):
        source = title if topic.kind == RULE else f"{title} · {topic.kind}"
        label = clip(f"{topic.title} · {source}", _LONGEST_LABEL - len(" (99)"))
        seen[label] += 1
        label += f" ({seen[label]})" * (seen[label] > 1)
        made.append(Entry(game, topic, english, source, label))
    return made


def search(book: Sequence[Entry], typed: str, first: str | None = None) -> list[Entry]:
    """The entries that fit, best first. Among equals, those of the game `first` lead."""
    if picked := [entry for entry in book if typed.strip() == entry.label]:
        return picked
    if named := [entry for entry in book if typed.strip().casefold() == entry.game]:
        return named
    if not typed.strip():
        return sorted(book, key=lambda entry: (entry.game != first, entry.topic.kind != RULE))
    whole, filler = words(typed), {*words(_FILLER), *words(_(_FILLER))}
    asked = [word for word in whole if word not in filler] or whole
    asked = [_spelled(book, word) for word in asked]

    def fit(entry: Entry) -> tuple[int, ...]:
        weights = [entry.weigh(word) for word in asked]
        return (
            sum(map(bool, weights)),
            (whole in entry.titles or asked in entry.titles) and first in (None, entry.game),
            sum(weight > _TEXT for weight in weights),
            entry.game == first or (entry.game == BOT and _TITLE in weights),
            entry.topic.kind == RULE and min(weights, default=0) >= _ALSO,
            sum(weights),
            -len(entry.titles[0]),
        )

    # Half of the words is enough, so that a question can be asked in one's own.
    fits = [(fit(entry), entry) for entry in book]
    found = [pair for pair in fits if 2 * pair[0][0] >= max(1, len(asked))]
    return [entry for _fit, entry in sorted(found, key=lambda pair: pair[0], reverse=True)]


def _spelled(book: Sequence[Entry], word: str) -> str:
    if any(entry.weigh(word) for entry in book):
        return word
    known = {w for entry in book for w, weight in entry.weights.items() if weight > _TEXT}
    closest = process.extractOne(word, sorted(known), scorer=fuzz.ratio, score_cutoff=_LIKENESS)
    return closest[0] if closest else word
