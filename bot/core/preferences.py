"""Changing a person's settings, which their running games then follow."""

from bot.core import quiet, refusals
from bot.core.core import Core
from bot.store.people import Preferences
from bot.store.rows import DMs, Kind, Status
from bot.store.times import DAY, WallTime

LONGEST_VACATION = 31  # days
MOST_TABLES = 200


async def save(core: Core, user_id: int, preferences: Preferences) -> None:
    await core.people.set_preferences(user_id, preferences)
    for table_id in await core.tables.listed(user_id, MOST_TABLES):
        async with core.changing(table_id) as table:
            number = table.seat_of(user_id)
            if number is None or table.status != Status.PLAYING:
                continue
            if preferences.by_dm:
                table.seats[number].seen.dms = DMs.OPEN  # they may have opened them since
            table.update_post()
            if table.game.has_secrets:
                table.changes.due.add((Kind.SECRETS, user_id))  # its language or pictures
    digest = quiet.next_digest(preferences, core.clock.now())
    await core.notices.reschedule(user_id, core.clock.from_wall(digest))
    core.listeners.work_due()


async def set_vacation(core: Core, user_id: int, until: WallTime | None) -> Preferences:
    own, now = await core.people.preferences(user_id), core.clock.now()
    if until is not None and not now < until <= now + (LONGEST_VACATION + 1) * DAY:
        raise refusals.VacationTooLong(LONGEST_VACATION)
    own.vacation_until = min(own.vacation_until, now) if until is None else until
    await save(core, user_id, own)
    for search in await core.searches.of_user(user_id):
        core.listeners.server_changed(search.guild_id)
    return own
