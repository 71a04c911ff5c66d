"""A person's search for a game: leaving it, changing it, and what they are told of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.core import lobby, matching, setups
from bot.core.core import Core
from bot.core.notices import Notice
from bot.core.refusals import Refusal
from bot.core.user import User
from bot.store.notices import NoticeChanges
from bot.store.rows import Pace
from bot.store.searches import Search
from bot.store.times import DAY, HOUR, MINUTE, BotTime

MOST_KEPT = 10
LIFE, LIVE_LIFE, KEPT_LIFE = 7 * DAY, HOUR, 90 * DAY
OFFER_AFTER, LIVE_OFFER_AFTER = 12 * HOUR, 10 * MINUTE
ASKING, STOPPING = "asking", "stopping"  # topics


class SearchRefusal(Refusal): ...


class ImpossibleSize(SearchRefusal):
    game: str


class ImpossibleKeep(SearchRefusal): ...


class KeepIsNotLive(SearchRefusal): ...


class OnVacation(SearchRefusal): ...


class SearchOver(SearchRefusal): ...


class Reason(StrEnum):
    """Why a search stopped by itself."""

    EXPIRED = "expired"
    UNCONFIRMED = "unconfirmed"
    MISSED = "missed"
    VACATION = "vacation"
    NO_ROOM = "no-room"  # a limit, or Discord refuses its thread


class SearchNotice(Notice):
    guild_id: int
    game: str


class ConfirmLive(SearchNotice):
    topic = ASKING


class StillLooking(SearchNotice):
    topic = ASKING


class SearchStopped(SearchNotice):
    topic, lasting = STOPPING, True
    reason: Reason


@dataclass(frozen=True, slots=True)
class Wanted:
    """None is any."""

    game: str
    players: int | None = None
    pace: Pace | None = None
    rated: bool | None = None
    keep: int | None = None


def _about(search: Search) -> str:
    return f"search {search.id}"


def withdrawing(searches: Iterable[Search]) -> NoticeChanges:
    """What their owners were asked no longer stands."""
    return NoticeChanges(expired={(each.user_id, _about(each), ASKING) for each in searches})


def telling(
    searches: Sequence[Search], kind: type[SearchNotice], now: BotTime, **more: object
) -> NoticeChanges:
    """Quiet hours do not hold back what concerns someone who asked for a live game."""
    told = withdrawing(searches)
    for each in searches:
        notice, latest = (
            kind(each.guild_id, each.game, **more),
            now if each.pace == Pace.LIVE else None,
        )
        place = _about(each), each.guild_id, each.channel_id
        told.new.append(notice.row(each.user_id, *place, now, latest))
    return told


def offer_time(pace: str | None, now: BotTime) -> BotTime:
    return now + (LIVE_OFFER_AFTER if pace == Pace.LIVE else OFFER_AFTER)


def saved(core: Core, guild_id: int, told: NoticeChanges) -> None:
    core.listeners.server_changed(guild_id)
    if told.queues:
        core.listeners.work_due()


async def check(core: Core, user: User, wanted: Wanted) -> None:
    if wanted.players not in (None, *matching.sizes_of(wanted.game)):
        raise ImpossibleSize(wanted.game)
    if wanted.keep not in (None, *range(1, MOST_KEPT + 1)):
        raise ImpossibleKeep
    if wanted.keep and wanted.pace == Pace.LIVE:
        raise KeepIsNotLive
    if (await core.people.preferences(user.id)).vacation_until > core.clock.now():
        raise OnVacation
    setups.check_may_start(await core.setups.setup(user.guild_id), user)
    await lobby.check_limits(core, user)


async def leave(
    core: Core, user: User, wanted: Wanted, channel_id: int, visible: Iterable[int]
) -> Search:
    """Replaces the user's search for that game, keeping its place in the queue."""
    await check(core, user, wanted)
    now, old = core.clock.bot_time(), await core.searches.get(user.id, user.guild_id, wanted.game)
    life = KEPT_LIFE if wanted.keep else LIVE_LIFE if wanted.pace == Pace.LIVE else LIFE
    search = Search(
        user.id,
        user.guild_id,
        channel_id,
        " ".join(map(str, sorted({channel_id, *visible}))),
        wanted.game,
        wanted.players,
        wanted.pace,
        wanted.rated,
        wanted.keep,
        since=old.since if old else now,
        expires=now + life,
        offer_at=offer_time(wanted.pace, now),
        never_live=bool(wanted.keep),
    )
    await core.searches.put(search, user, told := withdrawing([old] if old else []))
    saved(core, user.guild_id, told)
    return search


async def own(core: Core, user: User, guild_id: int, game: str) -> Search:
    if search := await core.searches.get(user.id, guild_id, game):
        return search
    raise SearchOver


async def stop(core: Core, search: Search) -> None:
    await core.searches.delete([search.id], told := withdrawing([search]))
    saved(core, search.guild_id, told)


async def confirm(core: Core, search: Search) -> None:
    """Unasked or too late, it changes nothing."""
    if search.asked_until is not None:
        await _change(core, search, ready=True)


async def accept_fewer(core: Core, search: Search) -> None:
    await _change(core, search, fewer=True)


async def accept_computers(core: Core, search: Search) -> None:
    await _change(core, search, computers=True, asked_until=None, ready=False)


async def _change(core: Core, search: Search, **columns: object) -> None:
    await core.searches.update([search.id], told := withdrawing([search]), **columns)
    saved(core, search.guild_id, told)


async def looking(core: Core, guild_id: int, searches: Sequence[Search]) -> list[Search]:
    """All but those whose owners are in as many games as they keep."""
    games = await core.lobbies.games_each(guild_id) if any(s.keep for s in searches) else {}
    return [s for s in searches if not s.keep or games.get((s.user_id, s.game), 0) < s.keep]


async def others_looking(core: Core, guild_id: int, user_id: int = 0) -> dict[str, int]:
    """How many, by game."""
    counts: dict[str, int] = {}
    for each in await looking(core, guild_id, await core.searches.of_server(guild_id)):
        counts[each.game] = counts.get(each.game, 0) + (each.user_id != user_id)
    return counts
