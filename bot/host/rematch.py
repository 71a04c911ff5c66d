"""Playing again, with the same people and on the same terms."""

from bot.host import lobby
from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.store.rows import FIRST_ALIAS, Pace, Status, Table
from bot.store.tables import ChannelBusy


def is_offered(table: Table) -> bool:
    return table.over and table.state is not None and table.event_id is None


async def rematch(host: Host, old: Hosted, user: User) -> Table:
    """The lobby where the user now sits. The first to ask opens it, and the others join it."""
    table = old.table
    if not is_offered(table):
        raise Denied("This game cannot have a rematch. `/game new` opens a table.")
    if table.seat_of(user.id) is None:
        raise Denied("A rematch is for this game's players. `/game new` opens a table of your own.")
    people = [User(seat.user_id or 0, seat.name) for seat in table.people]
    try:
        return await lobby.open_table(
            host,
            old.game,
            old.options,
            guild_id=table.guild_id,
            channel_id=table.channel_id,
            author=user,
            guests=[person for person in people if person.id < FIRST_ALIAS],
            computers=[seat.level for seat in table.seats if seat.level and not seat.owner_id],
            pace=Pace(table.pace),
            allowance=table.allowance,
            rated=table.rated,
        )
    except ChannelBusy:
        return await _join(host, table, user)


async def _join(host: Host, old: Table, user: User) -> Table:
    latest = await host.tables.latest_in(old.channel_id)
    assert latest
    async with host.changing(latest.id) as hosted:
        new, seat = hosted.table, hosted.table.seat_of(user.id)
        if (new.status, new.game) != (Status.LOBBY, old.game) or seat is None:
            raise Denied("This channel has another game now. `/game new` opens one in a thread.")
        if new.seats[seat].invited:
            lobby.join(hosted, user)
    return new
