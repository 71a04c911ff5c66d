"""What becomes of a server's searches: games, questions and stops. One job a server does this."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeAlias

from bot.core import lobby, matching, searching, setups
from bot.core.core import Core
from bot.core.matching import Match
from bot.core.searching import Reason
from bot.core.table import Table
from bot.store.people import Person
from bot.store.rows import Pace, Status
from bot.store.searches import Search, SearchGone
from bot.store.tables import GAMES_PER_SERVER, GAMES_PER_USER
from bot.store.times import MINUTE, BotTime
from engine.games import GAMES

TIME_TO_CONFIRM = 3 * MINUTE
COMPUTER_LEVEL = "normal"

# From a table's channel to the one that decides who sees it, or None if it is hidden.
PlaceOf: TypeAlias = Callable[[int], int | None]


async def stop(core: Core, searches: Sequence[Search], reason: Reason) -> None:
    now = core.clock.bot_time()
    told = searching.notices_of(searches, searching.SearchStopped, now, reason=reason)
    await core.searches.delete(searches, told)
    core.listeners.work_due()


async def expire(core: Core, guild_id: int) -> None:
    """Stops the searches that are over, and ends the questions whose time is up."""
    now, away = core.clock.bot_time(), await core.searches.on_vacation(guild_id, core.clock.now())
    stopping: dict[Reason, list[Search]] = defaultdict(list)
    released: dict[bool, list[Search]] = defaultdict(list)  # by whether they answered
    for search in await core.searches.of_server(guild_id):
        if search.user_id in away:
            stopping[Reason.VACATION].append(search)
        elif search.missed:
            stopping[Reason.MISSED].append(search)
        elif search.asked_until is None:
            if search.expires <= now:
                stopping[Reason.EXPIRED].append(search)
        elif search.asked_until <= now:
            if search.pace == Pace.LIVE and not search.ready:
                stopping[Reason.UNCONFIRMED].append(search)
            else:
                released[bool(search.ready)].append(search)
    for reason, some in stopping.items():
        await stop(core, some, reason)
    for answered, some in released.items():
        told = searching.withdrawn_questions(some)
        await core.searches.update(
            some, told, asked_until=None, ready=False, never_live=not answered
        )
        core.listeners.work_due()


async def next_match(core: Core, guild_id: int, place_of: PlaceOf) -> Match | None:
    """The best match among the searches, besides those that wait for someone to confirm."""
    searches = await searching.looking(core, guild_id, await core.searches.of_server(guild_id))
    free = [each for each in searches if each.asked_until is None or each.ready]
    if not free or await core.tables.count_open(guild_id) >= GAMES_PER_SERVER:
        return None
    awaited = {each.asked_until for each in searches if not each.ready} - {None}
    free = [each for each in free if each.asked_until not in awaited]
    lobbies = await core.lobbies.of_server(guild_id)
    placed = [(each, place) for each in lobbies if (place := place_of(each.channel_id))]
    games = {each.game for each in free}
    ratings = {g: await (await core.ratings.board(guild_id, g)).ratings() for g in games}
    pace = (await core.setups.setup(guild_id)).pace or Pace.DAILY
    return matching.best_match(free, placed, ratings, pace, core.clock.bot_time())


async def ask_to_confirm(core: Core, match: Match) -> None:
    now = core.clock.bot_time()
    told = searching.notices_of(
        [s for s in match.searches if not s.ready], searching.ConfirmLive, now
    )
    await core.searches.update(match.searches, told, asked_until=now + TIME_TO_CONFIRM)
    core.listeners.work_due()


async def at_their_limit(core: Core, match: Match) -> list[Search]:
    return [
        s for s in match.searches if await core.tables.count_seated(s.user_id) >= GAMES_PER_USER
    ]


async def fill_lobby(core: Core, match: Match, table_id: int) -> None:
    """Seats a match in a lobby. Raises `SearchGone` if either has changed meanwhile."""
    async with core.changing(table_id) as table:
        seated = any(table.seat_of(each.user_id) is not None for each in match.searches)
        fits = len(table.people) + sum(bool(s.level) for s in table.seats) + len(match.searches)
        if table.status != Status.LOBBY or seated or fits != table.players:
            raise SearchGone
        await _seat_and_begin(core, table, match)


async def open_table(core: Core, match: Match, table_id: int, thread_id: int) -> None:
    """Starts a match's game. Strangers get no host, since a host could end it alone."""
    first, alone = match.searches[0], len(match.searches) == 1
    terms = lobby.Terms(
        GAMES[first.game],
        setups.usual_options(await core.setups.setup(first.guild_id), first.game),
        Pace(match.pace),
        rated=match.rated,
        computers=[COMPUTER_LEVEL] * (match.players - len(match.searches)),
        players=match.players,
    )
    table = await lobby.new_table(core, first.guild_id, thread_id, terms, table_id)
    table.host_id = first.user_id if alone else 0
    lobby.add_computers(table, terms.computers)
    await _seat_and_begin(core, table, match)
    await core.save(table)


async def _seat_and_begin(core: Core, table: Table, match: Match) -> None:
    named = await core.people.named(table.guild_id, (each.user_id for each in match.searches))
    for search in match.searches:
        lobby.sit(table, named.get(search.user_id) or Person(search.user_id))
        table.changes.searches[search.id] = searching.offer_time(search.pace, table.bot_time)
    table.changes.notices.expired |= searching.withdrawn_questions(match.searches).expired
    table.active_at = table.bot_time
    await lobby.begin(core, table)


async def make_offers(core: Core, guild_id: int) -> BotTime | None:
    """Tells whoever has waited long of their other choices. Returns when more is due."""
    now, searches = core.clock.bot_time(), await core.searches.of_server(guild_id)
    looking = {each.id for each in await searching.looking(core, guild_id, searches)}
    due = [
        s for s in searches if s.offer_at is not None and s.offer_at <= now and not s.asked_until
    ]
    for wanted, group in groupby(due, lambda search: search.id in looking):
        some = list(group)
        told = searching.notices_of(some if wanted else [], searching.StillLooking, now)
        later = None if wanted else searching.offer_time(None, now)
        await core.searches.update(some, told, offer_at=later)
        core.listeners.work_due()
    times = [time for s in searches for time in (s.expires, s.offer_at, s.asked_until) if time]
    return min((time for time in times if time > now), default=now + MINUTE if times else None)
