"""Turns a plain change to a table into an entry point, with its own lock and transaction."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from bot.core.table import Table
from bot.core.user import User

if TYPE_CHECKING:
    from bot.core.core import Core

P = ParamSpec("P")


def entry_point(
    change: Callable[Concatenate[Table, User, P], None],
) -> Callable[Concatenate["Core", int, User, P], Awaitable[Table]]:
    """`change(table, user, …)` becomes `await change(core, table_id, user, …)`."""

    @wraps(change)
    async def run(
        core: "Core", table_id: int, user: User, /, *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        async with core.changing(table_id, user) as table:
            change(table, user, *args, **kwargs)
            table.active_at = table.bot_time
        return table

    return run
