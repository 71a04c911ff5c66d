"""What the stores have in common."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, TypeVar

from bot.store.database import Database

T = TypeVar("T")


class Store:
    """The queries about one kind of thing."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def _row(self, make: Callable[..., T], sql: str, *values: object) -> T | None:
        """Finds one row by its key, and gives its columns to `make`."""
        rows = await self._db.find(sql, *values)
        return make(*rows[0]) if rows else None

    async def _value(self, sql: str, *values: object) -> T | None:
        """Finds one value by its key."""
        return await self._row(lambda value: value, sql, *values)

    async def _column(self, sql: str, *values: object) -> list[Any]:
        """Reads one column of any number of rows."""
        return [row[0] for row in await self._db.read(sql, *values)]


def columns_of(row_type: Any, *besides: str) -> list[str]:
    return [field.name for field in fields(row_type) if field.name not in besides]


def into(table: str, columns: Sequence[str]) -> str:
    """The rest of an INSERT or a REPLACE."""
    return f"INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
