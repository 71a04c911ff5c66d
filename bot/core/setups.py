"""What a server's managers have chosen, and what follows from it."""

from collections.abc import Callable, Sequence

from bot.core import refusals
from bot.core.core import Core
from bot.core.table import Table
from bot.core.user import User
from bot.store.rows import Status
from bot.store.setups import Setup
from bot.store.times import HOUR, WallTime
from engine.game import Options
from engine.games import GAMES

CALL_GAP = HOUR  # between a server's calls to its role


class ServerRefusal(refusals.Refusal): ...


class MayNotStart(ServerRefusal):
    roles: Sequence[int]


class NotPlayedHere(ServerRefusal):
    channels: Sequence[int]


class NoRoleToCall(ServerRefusal): ...


class CannotSend(ServerRefusal):
    channel_id: int


class CalledLately(ServerRefusal):
    again: WallTime


def check_may_start(setup: Setup, user: User) -> None:
    if setup.starters and not user.manager and user.roles.isdisjoint(setup.starters):
        raise MayNotStart(setup.starters)


def usual_options(setup: Setup, game: str) -> Options:
    return GAMES[game].options_type.model_validate(setup.options.get(game, {}))


async def change(core: Core, user: User, edit: Callable[[Setup], None]) -> Setup:
    if not user.manager:
        raise refusals.NeedsManager
    async with core.lock("server", user.guild_id):
        edit(setup := await core.setups.setup(user.guild_id))
        await core.setups.save_setup(user.guild_id, setup)
    core.listeners.server_changed(user.guild_id)
    return setup


async def claim_call(core: Core, table_id: int, user: User) -> tuple[Table, int]:
    """Takes a lobby's one call to the server's role. Returns the lobby and the role."""
    table, now = await core.load(table_id, user), core.clock.bot_time()
    table.number_of(user)
    role = (await core.setups.setup(table.guild_id)).call_role
    if role is None or table.role_called or table.status != Status.LOBBY:
        raise NoRoleToCall
    async with core.lock("server", table.guild_id):
        last = await core.setups.called_at(table.guild_id)
        if last is not None and now < last + CALL_GAP:
            raise CalledLately(core.clock.to_wall(last + CALL_GAP))
        await core.setups.note_call(table.guild_id, now)
    return table, role


async def note_called(core: Core, table_id: int) -> None:
    async with core.changing(table_id) as table:
        table.role_called = True
        table.update_post()
