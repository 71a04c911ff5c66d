"""A person's finished games, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.core import Core
from bot.core.table import Table
from bot.store.history import Tally

GAMES_A_PAGE = 5


@dataclass(frozen=True, slots=True)
class History:
    tables: Sequence[Table]
    page: int
    more: bool
    rival_id: int | None
    tally: Tally | None


async def history_of(core: Core, user_id: int, rival_id: int | None, page: int) -> History:
    rival_id = None if rival_id == user_id else rival_id
    ids = await core.history.tables(user_id, rival_id, page * GAMES_A_PAGE, GAMES_A_PAGE + 1)
    tables = [await core.load(table_id) for table_id in ids[:GAMES_A_PAGE]]
    tally = await core.history.tally(user_id, rival_id) if rival_id else None
    return History(tables, page, len(ids) > GAMES_A_PAGE, rival_id, tally)
