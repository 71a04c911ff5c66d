"""What sending a table's messages finds out about its channel and its players."""

from bot.core import absence
from bot.core.core import Core
from bot.core.table import Table
from bot.store.rows import DMs, Status


async def note_reachable(core: Core, seen: Table, *, reachable: bool) -> None:
    if bool(seen.unreachable) == reachable:
        async with core.changing(seen.id) as table:
            table.unreachable = not reachable and table.channel_id == seen.channel_id


async def note_dms_closed(core: Core, table_id: int, user_id: int) -> None:
    async with core.changing(table_id) as table:
        for seat in table.seats:
            if seat.user_id == user_id and seat.seen.dms == DMs.OPEN:
                seat.seen.dms = DMs.CLOSED


async def note_left_server(core: Core, table_id: int, user_id: int) -> None:
    async with core.changing(table_id) as table:
        if (number := table.seat_of(user_id)) is not None and table.status == Status.PLAYING:
            absence.mark_away(table, table.seats[number], left_server=True)
