"""Playing again, with the same people and on the same terms."""

from bot.core import lobby, packs, refusals
from bot.core.core import Core
from bot.core.table import Table, person_at
from bot.core.user import User
from bot.store.rows import Pace, Status


def is_offered(table: Table) -> bool:
    return table.over and table.saved_state is not None and not (table.event_id or table.purpose)


async def rematch(core: Core, table_id: int, user: User) -> Table:
    """The lobby where the user now sits. The first to ask opens it, and the others join it."""
    old = await core.load(table_id, user)
    if not is_offered(old) or old.seat_of(user.id) is None:
        raise refusals.NoRematch
    if user.guild_id != old.guild_id:
        raise refusals.WatchInItsChannel
    terms = lobby.Terms(
        old.game,
        old.options,
        Pace(old.pace),
        old.allowance,
        bool(old.rated),
        guests=[person for person in map(person_at, old.people) if not person.erased],
        computers=[seat.level for seat in old.seats if seat.level and not seat.person],
        last_starter=old.seats[0].user_id or 0,
        cards=await packs.if_kept(core, old.guild_id, old.game_key, old.pack),
    )
    try:
        return await lobby.open_table(core, user, terms, old.channel_id)
    except refusals.ChannelBusy:
        new = await core.load(await core.tables.latest_in(old.channel_id) or 0)
        seat = new.seat_of(user.id)
        if (new.status, new.game) != (Status.LOBBY, old.game) or seat is None:
            raise
        return await lobby.join(core, new.id, user) if new.seats[seat].invited else new
