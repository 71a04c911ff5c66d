"""Which notices go out now, which wait for quiet hours or a digest, and which are outdated."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core import quiet
from bot.core.core import Core
from bot.core.notices import Notice, TableNotice
from bot.core.table import Table
from bot.store.notices import NoticeRow
from bot.store.people import Preferences
from bot.store.rows import NO_SERVER, DMs
from bot.store.times import MINUTE, BotTime

TOGETHER = MINUTE  # a person's held notices that are due this close go as one


@dataclass(frozen=True, slots=True)
class Pending:
    row: NoticeRow
    notice: Notice
    table: Table | None
    preferences: Preferences  # its reader's

    @property
    def lasting(self) -> bool:
        """Whether it can never expire. An organiser can overturn any result in an event."""
        return self.notice.lasting and not (self.table and self.table.event_id)


@dataclass(slots=True)
class Work:
    due: list[Pending] = field(default_factory=list)
    outdated: list[Pending] = field(default_factory=list)  # all that share an outdated message
    held_for: set[int] = field(default_factory=set)  # people whose own queues have grown
    next_in: int | None = None


async def work_in(core: Core, queue: int) -> Work:
    """Holds back what must wait, drops what expired unsent, and returns the rest."""
    rows, now, work = await core.notices.in_queue(queue), core.clock.bot_time(), Work()
    tables: dict[str, Table] = {}
    kept, dropped, later = [], [], []
    for row in rows:
        if row.message_id:
            own = await core.people.preferences(row.user_id)
            work.outdated.append(await _pending(core, row, own, tables))
            continue
        if row.expired:
            dropped.append(row)
            continue
        if row.send_at is None:  # Discord refused it
            kept += [row] if row.changes else []
            continue
        own, held = await core.people.preferences(row.user_id), row.queue == row.user_id
        send_at = _send_time(core, row, own, max(now, row.send_at), held=held)
        if send_at <= now + (TOGETHER if held else 0):
            work.due.append(await _pending(core, row, own, tables))
        elif held and send_at == row.send_at and not row.changes:
            later.append(send_at)
        else:
            row.queue, row.send_at = row.user_id, send_at
            kept.append(row)
            work.held_for.add(row.user_id)
    if kept or dropped:
        await core.notices.settle(kept, dropped)
    work.next_in = min(later) - now if later else None
    return work


def _send_time(
    core: Core, row: NoticeRow, own: Preferences, due: BotTime, *, held: bool
) -> BotTime:
    wall = core.clock.to_wall(due)
    start = wall if held else quiet.next_digest(own, wall)
    time = due + (quiet.at_or_after(own, start) - wall)
    return time if row.latest is None else min(time, max(due, row.latest))


async def _pending(
    core: Core, row: NoticeRow, own: Preferences, tables: dict[str, Table]
) -> Pending:
    notice = Notice.load(row.body, await core.people.named_in(row.guild_id, [row.body]))
    if isinstance(notice, TableNotice) and not row.expired and row.about not in tables:
        tables[row.about] = await core.load(int(row.about.split()[1]))
    return Pending(row, notice, tables.get(row.about), own)


def goes_by_dm(own: Sequence[Pending]) -> bool:
    """Whether one person's notices go by DM, as a digest and those of several servers do."""
    first, servers = own[0], {each.row.guild_id for each in own}
    tables = [each.table for each in own if each.table]
    seats = [seat for table in tables for seat in table.seats if seat.user_id == first.row.user_id]
    if servers == {NO_SERVER} or any(seat.seen.dms != DMs.OPEN for seat in seats):
        return False
    several = len(servers) > 1 or (len(own) > 1 and first.preferences.digest_at is not None)
    personal = first.preferences.cards_dm and any(each.notice.personal for each in own)
    return bool(first.preferences.by_dm or several or personal)


async def note_sent(
    core: Core, notices: Sequence[Pending], channel_id: int, message_id: int
) -> None:
    for row in (each.row for each in notices):
        row.send_at, row.sent_at = None, core.clock.bot_time()
        row.sent_to, row.message_id = channel_id, message_id
    await note_updated(core, notices)


async def note_refused(core: Core, notices: Sequence[Pending]) -> None:
    for each in notices:
        each.row.send_at = None
    await note_updated(core, notices)


async def note_updated(core: Core, notices: Sequence[Pending]) -> None:
    """Saves a message's notices for as long as any of them could still expire."""
    true = [each for each in notices if not each.row.expired]
    kept = [] if all(each.lasting for each in true) else [each.row for each in true]
    await core.notices.settle(kept, [each.row for each in notices if each.row not in kept])
