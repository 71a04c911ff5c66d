"""Finding and loading an event, and the lock and transaction around each change to it."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TypeAlias

from bot.core import results
from bot.core.core import Core
from bot.core.refusals import Refusal
from bot.core.tournament import refusals
from bot.core.tournament.entries import EventEntry
from bot.core.tournament.tournament import Tournament
from bot.core.user import User
from bot.store.tables import ChannelTaken
from bot.store.times import WallTime
from bot.store.tournament.rows import Event, EventChanges

Change: TypeAlias = Callable[[Tournament, User], object]


async def load(core: Core, event_id: int, user: User | None = None) -> Tournament:
    """Loads an event. A `user` must be on its server, or in it."""
    event = await core.events.get(event_id)
    if event is None:
        raise refusals.NoEventHere
    role = await core.events.organiser_role(event.guild_id)
    tournament = Tournament(event_id, event, await core.events.opened(event_id), role, core.clock)
    if user and user.guild_id != event.guild_id and not tournament.member(user):
        raise refusals.NoEventHere
    return tournament


@asynccontextmanager
async def changing(core: Core, event_id: int) -> AsyncIterator[Tournament]:
    """Locks and loads an event, and saves it when the block ends, unless that raises."""
    async with core.lock("event", event_id):
        tournament = await load(core, event_id)
        yield tournament
        await _save(core, event_id, tournament.event, tournament.changes)


async def _save(core: Core, event_id: int | None, event: Event, changes: EventChanges) -> int:
    try:
        saved = await core.events.save(event_id, event, changes)
    except ChannelTaken:
        raise refusals.ChannelHasEvent(league=event.season is not None) from None
    for each in saved:
        core.listeners.event_saved(each)
    if changes.notices.queues or changes.corrected:
        core.listeners.work_due()
    return saved[0]


async def create(core: Core, event: Event) -> int:
    event.listed_for = event.starts_at
    return await _save(core, None, event, EventChanges())


async def change(core: Core, event_id: int, user: User, make: Change) -> Tournament:
    async with changing(core, event_id) as tournament:
        tournament.actor = user.id
        make(tournament, user)
        if user.guild_id == tournament.event.guild_id:
            tournament.changes.names.append(user.person)
    for table_id in tournament.changes.corrected:
        async with core.changing(table_id) as table:
            results.tell_corrected(table)
    return tournament


async def preview(core: Core, event_id: int, user: User, make: Change) -> None:
    """Raises whatever the change would, and saves nothing."""
    tournament = await load(core, event_id, user)
    event, was_open = tournament.event, tournament.event.open
    make(tournament, user)
    league = event.season is not None
    if event.open and not was_open and await core.events.open_in(event.channel_id, league=league):
        raise refusals.ChannelHasEvent(league)


async def present_season(core: Core, tournament: Tournament) -> int:
    """The event that an earlier season's button now means: its league's open season."""
    found = tournament.season and await core.events.open_in(
        tournament.event.channel_id, league=True
    )
    return found or tournament.id


async def choose(
    core: Core, candidates: Sequence[int], user: User, make: Change, preferred: int | None = None
) -> int:
    """The `preferred` event, or else the only one, to which a change could be made.

    Between a league's seasons, what the next one cannot take yet is about the last.
    """
    able: dict[int, str] = {}
    refused: list[Refusal] = []
    for event_id in dict.fromkeys([*candidates, preferred] if preferred else candidates):
        tournament = await load(core, event_id, user)
        try:
            try:
                make(tournament, user)
            except refusals.EventNotStarted:
                if not (tournament.season and tournament.season.earlier):
                    raise
                make(tournament := await load(core, tournament.season.earlier[-1], user), user)
            able[tournament.id] = tournament.terms.name
        except Refusal as refusal:
            refused.append(refusal)
    if preferred in able:
        return preferred
    if len(able) > 1:
        raise refusals.SeveralEvents(able)
    if not able:
        raise refused[0] if refused else refusals.NoEventHere()
    return next(iter(able))


async def log(
    core: Core, tournament: Tournament, start: int, stop: int
) -> list[tuple[WallTime, EventEntry]]:
    rows = await core.events.log(tournament.id, start, stop)
    people = await core.people.named_in(tournament.event.guild_id, (row.entry for row in rows))
    return [(row.at, EventEntry.load(row.entry, people)) for row in rows]
