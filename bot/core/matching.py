"""Which searches make a game. Pure functions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from bot.core.tournament.ratings import START
from bot.store.lobbies import Lobby
from bot.store.rows import Pace
from bot.store.searches import Search
from bot.store.times import MINUTE, BotTime
from engine.games import GAMES

FEWEST = 2
USUAL_MOST = 4  # a larger table is made only for someone who asks for it
SAME_WAIT = 10 * MINUTE  # waits this close count as equal, so the nearest rating goes first
LIVE_LOBBY_LIFE = 15 * MINUTE  # after this much silence, its players may well have gone


class Wish(NamedTuple):
    """What a search accepts, each in order of preference."""

    sizes: tuple[int, ...]
    paces: tuple[str, ...]
    rated: tuple[bool, ...]

    def accepts(self, size: int, pace: str, rated: bool) -> bool:
        return size in self.sizes and pace in self.paces and rated in self.rated


@dataclass(frozen=True, slots=True)
class Match:
    searches: Sequence[Search]  # the longest waiting first
    players: int  # computers take any seats that are left at a new table
    pace: str
    rated: bool
    lobby: int | None = None  # the table that they fill, if not a new one

    @property
    def needs_confirming(self) -> bool:
        return self.pace == Pace.LIVE and not all(s.ready or s.computers for s in self.searches)


def sizes_of(game: str) -> range:
    players = GAMES[game].players
    return range(max(FEWEST, players[0]), players[-1] + 1)


def wish_of(search: Search, usual_pace: str) -> Wish:
    terms = search.players, search.fewer, search.pace, search.never_live, search.rated
    return _wish(search.game, usual_pace, *terms)


@lru_cache(maxsize=1024)
def _wish(
    game: str,
    usual_pace: str,
    players: int | None,
    fewer: bool,
    pace: str | None,
    never_live: bool,
    rated: bool | None,
) -> Wish:
    sizes = sorted(sizes_of(game), key=lambda size: (size > USUAL_MOST, -size))
    if players:
        sizes = [n for n in sorted(sizes, reverse=True) if n == players or (fewer and n < players)]
    paces = [pace] if pace else [usual_pace, Pace.DAILY, Pace.RELAXED, Pace.LIVE]
    return Wish(
        tuple(sizes),
        tuple(each for each in dict.fromkeys(paces) if not (never_live and each == Pace.LIVE)),
        (False, True) if rated is None else (bool(rated),),
    )


@lru_cache(maxsize=4096)
def _channels(visible: str) -> frozenset[int]:
    return frozenset(map(int, visible.split()))


class _Candidates:
    """The searches for one game, grouped so that those alike are judged once."""

    def __init__(self) -> None:
        self._groups: dict[frozenset[int], dict[Wish, list[Search]]] = {}  # by the channels seen
        self._by_channel: dict[int, list[tuple[Wish, list[Search]]]] = {}

    def add(self, search: Search, wish: Wish) -> None:
        self._groups.setdefault(_channels(search.visible), {}).setdefault(wish, []).append(search)

    def accepting(self, channel_id: int, size: int, pace: str, rated: bool) -> list[Search]:
        if channel_id not in self._by_channel:
            seeing = [each for visible, each in self._groups.items() if channel_id in visible]
            self._by_channel[channel_id] = [group for each in seeing for group in each.items()]
        groups = self._by_channel[channel_id]
        return [s for wish, alike in groups if wish.accepts(size, pace, rated) for s in alike]


def best_match(
    searches: Sequence[Search],
    lobbies: Sequence[tuple[Lobby, int]],
    ratings: Mapping[str, Mapping[int, int]],
    usual_pace: str,
    now: BotTime,
) -> Match | None:
    """A lobby that can be filled, or else a game for whoever has waited longest and can have one.

    `searches` are in order of waiting, each lobby is given with the channel that it is in or
    under, and `ratings` are by game and user.
    """
    by_game: dict[str, _Candidates] = defaultdict(_Candidates)
    wishes = [wish_of(search, usual_pace) for search in searches]
    for search, wish in zip(searches, wishes, strict=True):
        if search.computers:
            return Match([search], wish.sizes[0], wish.paces[0], rated=False)
        by_game[search.game].add(search, wish)

    def best(pool: Sequence[Search], count: int, near: frozenset[int]) -> list[Search]:
        rating = ratings.get(pool[0].game, {})
        level = sum(rating.get(user, START) for user in near) / len(near)

        def order(search: Search) -> tuple[bool, int, float, BotTime]:
            gap = abs(rating.get(search.user_id, START) - level)
            return not search.ready, -((now - search.since) // SAME_WAIT), gap, search.since

        return list(islice((s for s in sorted(pool, key=order) if s.user_id not in near), count))

    for lobby, channel_id in lobbies:
        stale = lobby.pace == Pace.LIVE and now - lobby.active_at > LIVE_LOBBY_LIFE
        if lobby.players and not (lobby.reserved or stale):
            terms = lobby.players, lobby.pace, bool(lobby.rated)
            free = lobby.players - lobby.taken
            pool = by_game[lobby.game].accepting(channel_id, *terms)
            if 0 < free <= len(pool) and len(chosen := best(pool, free, lobby.users)) == free:
                return Match(chosen, *terms, lobby.id)
    for search, terms in _untried(searches, wishes):
        pool = by_game[search.game].accepting(search.channel_id, *terms)
        if len(pool) >= terms[0]:
            return Match([search, *best(pool, terms[0] - 1, frozenset([search.user_id]))], *terms)
    return None


def _untried(
    searches: Sequence[Search], wishes: Sequence[Wish]
) -> Iterator[tuple[Search, tuple[int, str, bool]]]:
    """Each search with the terms that it accepts, besides those tried in its channel already."""
    tried: dict[tuple[str, int], set[object]] = defaultdict(set)
    for search, wish in zip(searches, wishes, strict=True):
        here = tried[search.game, search.channel_id]
        if wish not in here:
            here.add(wish)
            for pace, size, rated in product(wish.paces, wish.sizes, wish.rated):
                if (terms := (size, pace, rated)) not in here:
                    here.add(terms)
                    yield search, terms
