"""The daily deals, and people's attempts at them. A day is counted from 1 January 1970, UTC."""

from typing import NamedTuple

from bot.store.base import Store
from bot.store.people import Person
from bot.store.rows import Purpose

_SELECT = "SELECT id, day, game, seed, cards, hard_score, former FROM deals"
_FINISHED = f"""
    tables JOIN results ON table_id = tables.id JOIN finishes ON result_id = results.id
    AND purpose = '{Purpose.DAILY}' AND NOT forfeit"""


class Deal(NamedTuple):
    id: int
    day: int
    game: str
    seed: str
    card_hash: str | None
    hard_score: int | None  # once the computer has played it
    former: str  # until its day is over, a hash of each erased person who attempted it


class Deals(Store):
    async def of_day(self, day: int, game: str) -> Deal | None:
        return await self._row(Deal, f"{_SELECT} WHERE day = ? AND game = ?", day, game)

    async def get(self, deal_id: int) -> Deal:
        return Deal(*(await self._db.find(f"{_SELECT} WHERE id = ?", deal_id))[0])

    async def add(self, day: int, game: str, seed: str, card_hash: str | None) -> None:
        """Adds a deal, unless that day and game have one."""
        sql = "INSERT OR IGNORE INTO deals (day, game, seed, cards) VALUES (?, ?, ?, ?)"
        await self._db.write(sql, day, game, seed, card_hash)

    async def unplayed(self) -> list[int]:
        """The deals that the computer has yet to play."""
        return await self._column("SELECT id FROM deals WHERE hard_score IS NULL")

    async def set_hard_score(self, deal_id: int, score: int) -> None:
        await self._db.write("UPDATE deals SET hard_score = ? WHERE id = ?", score, deal_id)

    async def attempt(self, deal: Deal, user_id: int) -> int | None:
        """The table of someone's attempt at a deal."""
        sql = "SELECT id FROM tables WHERE day = ? AND game = ? AND host_id = ?"
        return await self._value(sql, deal.day, deal.game, user_id)

    async def add_former(self, deal_id: int, user_hash: str) -> None:
        sql = "UPDATE deals SET former = former || ' ' || ? WHERE id = ?"
        await self._db.write(sql, user_hash, deal_id)

    async def clear_former(self, today: int) -> None:
        if await self._db.find("SELECT 1 FROM deals WHERE former != '' AND day < ?", today):
            await self._db.write("UPDATE deals SET former = '' WHERE day < ?", today)

    async def ranking(self, deal: Deal, guild_id: int) -> list[tuple[Person, int]]:
        """The scores of those whom a server knows, best first."""
        rows = await self._db.read(
            f"""SELECT host_id, name, username, score FROM {_FINISHED}
            CROSS JOIN names ON names.user_id = host_id AND names.guild_id = ?
            WHERE day = ? AND tables.game = ? ORDER BY score DESC, results.id""",
            guild_id,
            deal.day,
            deal.game,
        )
        return [(Person(*person), score) for *person, score in rows]

    async def days_finished(self, game: str, user_id: int) -> set[int]:
        sql = f"SELECT day FROM {_FINISHED} WHERE user_id = ? AND tables.game = ?"
        return set(await self._column(sql, user_id, game))
