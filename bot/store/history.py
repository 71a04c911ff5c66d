"""A person's finished games, on every server."""

from typing import NamedTuple

from bot.store.base import Store
from bot.store.rows import Purpose

_GAMES = f"""
    finishes AS own CROSS JOIN results ON results.id = own.result_id AND NOT void
    CROSS JOIN tables ON tables.id = table_id AND purpose IS NOT '{Purpose.RETRY}'"""
_RIVAL = "finishes AS rival ON rival.result_id = own.result_id AND rival.user_id = ?2"


class Tally(NamedTuple):
    """In how many games a person finished ahead of another, level with them, and behind."""

    ahead: int
    level: int
    behind: int


class History(Store):
    async def tables(self, user_id: int, rival_id: int | None, skip: int, most: int) -> list[int]:
        """A page of a person's finished tables, latest first. With a rival, those both played."""
        return await self._column(
            f"""SELECT table_id FROM {_GAMES} LEFT JOIN {_RIVAL}
            WHERE own.user_id = ?1 AND (?2 IS NULL OR rival.user_id IS NOT NULL)
            ORDER BY own.result_id DESC LIMIT ?3 OFFSET ?4""",
            user_id,
            rival_id,
            most,
            skip,
        )

    async def tally(self, user_id: int, rival_id: int) -> Tally:
        [row] = await self._db.read(
            f"""SELECT count(*) FILTER (WHERE own.rank < rival.rank),
                count(*) FILTER (WHERE own.rank = rival.rank),
                count(*) FILTER (WHERE own.rank > rival.rank)
            FROM {_GAMES} CROSS JOIN {_RIVAL} WHERE own.user_id = ?1""",
            user_id,
            rival_id,
        )
        return Tally(*row)
