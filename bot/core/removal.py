"""A server that the bot was removed from: its games stop, and later its data goes."""

from bot.core import absence, ending
from bot.core.core import Core
from bot.core.tournament import progress
from bot.store.rows import Ending, Status
from bot.store.servers import Gone
from bot.store.times import DAY, HOUR

KEPT_FOR = 30 * DAY
GRACE = HOUR  # for a server that is merely missing at a start, as when the token is another bot's


async def check(core: Core, guild_id: int, *, present: bool) -> None:
    """Notes whether the bot is in a server, and stops its games or deletes its data when due."""
    gone, now = await core.servers.gone(guild_id), core.clock.bot_time()
    if present:
        if gone:
            await core.servers.set_gone(guild_id, None)
    elif gone is None:
        await core.servers.set_gone(guild_id, Gone(stopped=False, due=now + GRACE))
    elif gone.due <= now:
        await (core.servers.delete(guild_id) if gone.stopped else stop(core, guild_id))


async def stop(core: Core, guild_id: int) -> None:
    """Shelves a server's games and pauses its events, so that they can go on if the bot returns."""
    for event_id, channel_id in await core.servers.open_events(guild_id):
        await progress.note_channel_gone(core, event_id, channel_id)
    for table_id in await core.servers.open_tables(guild_id):
        async with core.changing(table_id) as table:
            if table.status == Status.LOBBY:
                ending.end_now(table, Ending.MODERATOR)
            elif table.open and not table.in_event:
                absence.shelve(table, idle_for=None)
    await core.servers.set_gone(guild_id, Gone(stopped=True, due=core.clock.bot_time() + KEPT_FOR))
