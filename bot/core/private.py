"""Tables that one person plays through their panel alone. They have no channel and send nothing."""

import secrets
from typing import Any

from bot.core import ending, moves, turns
from bot.core.core import Core
from bot.core.table import Table
from bot.core.user import User
from bot.store.rows import NO_SERVER, Ending, Purpose, Seat, TableRow
from engine.game import AnyGame

OPPONENTS = "normal"


async def new_table(
    core: Core,
    user: User,
    game: AnyGame,
    purpose: Purpose,
    seed: str,
    card_hash: str | None,
    *,
    players: int = 1,
    seat: int = 0,
) -> Table:
    """An unsaved table. Its channel is a negative number, which Discord never gives."""
    options, channel_id = game.options_type().model_dump_json(), -1 - secrets.randbits(62)
    row = TableRow(0, game.key, NO_SERVER, channel_id, user.id, options, seed)
    row.purpose, row.card_hash = purpose, card_hash
    row.seats = [Seat(user.person) if n == seat else Seat(level=OPPONENTS) for n in range(players)]
    table = await core.table_of(row)
    table.actor = user.id
    table.changes.names.append(user)
    return table


async def begin(core: Core, table: Table, state: Any = None) -> Table:
    """Starts the game, and ends the person's earlier one of the same game and purpose."""
    earlier = await core.tables.private(table.host_id, table.game_key, table.purpose)
    moves.begin(table, state)
    turns.arrive(table, table.people[0])
    await core.save(table)
    for table_id in earlier:
        async with core.changing(table_id) as old:
            if not old.over:
                ending.end_now(old, Ending.HOST)
    return table


async def built_in_cards(core: Core, game: AnyGame) -> str | None:
    return await core.card_files.add(game.card_source) if game.cards_type else None
