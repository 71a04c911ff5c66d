"""An event's one job: its posts, its next step, and its tables' threads.

Each save wakes the job again, and it is marked done only by a run that finds nothing to do.
"""

from bot.core.core import Core
from bot.core.tournament import access, progress
from bot.discord.outbox.events import EventOutbox
from bot.store.times import BotTime


async def run(core: Core, outbox: EventOutbox, event_id: int) -> BotTime | None:
    """Returns its next alarm, if it found nothing to do."""
    # Read before the event, so that it is never marked done for a change that it missed.
    due = await core.events.due(event_id)
    seen = await access.load(core, event_id)
    try:
        await outbox.announce(seen)
    finally:  # a post that fails must not hold up a pause or a round
        stepped = await progress.advance(core, seen, outbox.missing_permissions(seen))
    if stepped or await core.events.due(event_id) != due:
        return None
    if (opening := progress.next_opening(seen)) is not None and opening <= seen.bot_time:
        await outbox.open_tables(seen)
        return None
    alarm = progress.alarm(seen)
    await core.events.settle(event_id, due, alarm)
    return alarm
