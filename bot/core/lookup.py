"""Which table a command is about, and a person's list of tables."""

from bot.core import refusals
from bot.core.core import Core
from bot.core.table import Table
from bot.core.user import User
from bot.store.rows import NO_SERVER, Status

MOST_LISTED = 60


async def table_meant(core: Core, user: User, game: str | None = None) -> int:
    """The channel's table, or else the user's latest private one. In a DM, their only one.

    `game` is the command's own, if it belongs to one.
    """
    if user.guild_id != NO_SERVER:
        if found := await core.tables.latest_in(user.channel_id):
            return found
        if private := [table for table in await choices(core, user, game) if table.purpose]:
            return max(private, key=lambda table: table.active_at).id
        raise refusals.NoTableHere
    tables = await choices(core, user, game)
    tables = [table for table in tables if not (table.purpose or table.over)] or tables
    playing = [table for table in tables if table.status == Status.PLAYING]
    here = [table for table in tables if table.open and table.channel_id == user.channel_id]
    if not tables:
        raise refusals.NoTableYet
    if len(playing) > 1 and not here:
        raise refusals.SeveralTables
    return (here or playing or tables)[0].id


async def choices(core: Core, user: User, game: str | None = None) -> list[Table]:
    """The tables that the user could name here."""
    ids = await core.tables.listed(user.id, MOST_LISTED, user.channel_id, over=True)
    tables = [await core.load(table_id) for table_id in ids]
    return [table for table in tables if game in (None, table.game_key)]


async def games_of(core: Core, user_id: int) -> list[Table]:
    """A user's tables that are not over, those that have waited longest for them first."""
    return [await core.load(each) for each in await core.tables.listed(user_id, MOST_LISTED)]
