"""A person's search for a game: starting it, changing it, and what they are told of it."""

from collections import Counter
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
    """The terms of a search. None accepts any."""

    game: str
    players: int | None = None
    pace: Pace | None = None
    rated: bool | None = None
    keep: int | None = None


def _about(search: Search) -> str:
    return f"search {search.id}"


def withdrawn_questions(searches: Iterable[Search]) -> NoticeChanges:
    """Expires whatever the searches' owners were asked."""
    return NoticeChanges(expired={(each.user_id, _about(each), ASKING) for each in searches})


def notices_of(
    searches: Sequence[Search], kind: type[SearchNotice], now: BotTime, **more: object
) -> NoticeChanges:
    """A notice for each search's owner. Quiet hours do not hold back one about a live game."""
    told = withdrawn_questions(searches)
    for each in searches:
        notice = kind(each.guild_id, each.game, **more)
        place = _about(each), each.guild_id, each.channel_id
        latest = now if each.pace == Pace.LIVE else None
        told.new.append(notice.row(each.user_id, *place, now, latest))
    return told


def offer_time(pace: str | None, now: BotTime) -> BotTime:
    return now + (LIVE_OFFER_AFTER if pace == Pace.LIVE else OFFER_AFTER)


def _wake_jobs(core: Core, guild_id: int, told: NoticeChanges) -> None:
    core.listeners.server_changed(guild_id)
    if told.queues:
        core.listeners.work_due()


async def _check(core: Core, user: User, wanted: Wanted) -> None:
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


async def start(
    core: Core, user: User, wanted: Wanted, channel_id: int, visible: Iterable[int]
) -> Search:
    """Saves a search. It replaces the user's last for that game, and keeps its place in line."""
    await _check(core, user, wanted)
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
    await core.searches.put(search, user, told := withdrawn_questions([old] if old else []))
    _wake_jobs(core, user.guild_id, told)
    return search


async def of_user(core: Core, user: User, guild_id: int, game: str) -> Search:
    if search := await core.searches.get(user.id, guild_id, game):
        return search
    raise SearchOver


async def stop(core: Core, search: Search) -> None:
    await core.searches.delete([search], told := withdrawn_questions([search]))
    _wake_jobs(core, search.guild_id, told)


async def confirm(core: Core, search: Search) -> None:
    """Says that its owner is ready for a live game, if they are being asked."""
    if search.asked_until is not None:
        await _change(core, search, ready=True)


async def accept_fewer(core: Core, search: Search) -> None:
    await _change(core, search, fewer=True)


async def accept_computers(core: Core, search: Search) -> None:
    await _change(core, search, computers=True, asked_until=None, ready=False)


async def _change(core: Core, search: Search, **columns: object) -> None:
    await core.searches.update([search], told := withdrawn_questions([search]), **columns)
    _wake_jobs(core, search.guild_id, told)


async def looking(core: Core, guild_id: int, searches: Sequence[Search]) -> list[Search]:
    """The searches that want a game now: all but those whose owners have as many as they keep."""
    games = await core.lobbies.games_each(guild_id) if any(s.keep for s in searches) else {}
    return [s for s in searches if not s.keep or games.get((s.user_id, s.game), 0) < s.keep]


async def others_looking(core: Core, guild_id: int, user_id: int) -> Counter[str]:
    """How many people besides the user are looking for each game."""
    searches = await looking(core, guild_id, await core.searches.of_server(guild_id))
    return Counter(each.game for each in searches if each.user_id != user_id)
