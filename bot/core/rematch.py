"""Playing again, with the same people and on the same terms."""

from bot.core import lobby, packs, refusals
from bot.core.core import Core
from bot.core.table import Table, person_at
from bot.core.user import User
from bot.store.rows import Pace


def is_offered(table: Table) -> bool:
    return table.over and table.saved_state is not None and not (table.event_id or table.purpose)


async def terms_of(core: Core, old: Table, user: User) -> lobby.Terms:
    """The old game's terms, with a seat reserved for each of its players."""
    if not is_offered(old) or old.seat_of(user.id) is None:
        raise refusals.NoRematch
    if user.guild_id != old.guild_id:
        raise refusals.WatchInItsChannel
    people = [person for person in map(person_at, old.people) if not person.erased]
    computers = [seat.level for seat in old.seats if seat.level and not seat.person]
    players = len(people) + len(computers)
    playable = players in old.game.players and (len(people) > 1 or not old.rated)
    return lobby.Terms(
        old.game,
        old.options,
        Pace(old.pace),
        old.allowance,
        bool(old.rated),
        guests=people,
        computers=computers,
        last_starter=old.seats[0].user_id or 0,
        cards=await packs.if_kept(core, old.guild_id, old.game_key, old.pack),
        players=players if playable else None,
        rematch_of=old.id,
    )


async def join(core: Core, old: Table, user: User) -> Table | None:
    """Seats the user in the rematch, if someone has opened it."""
    table_id = await core.lobbies.rematch_of(old.id)
    if table_id is None:
        return None
    table = await core.load(table_id)
    seated = any(seat.user_id == user.id for seat in table.people)
    return table if seated else await lobby.join(core, table_id, user, admitted=True)
