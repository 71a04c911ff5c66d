"""Pages of a long list."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from render.text import _

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int  # from 0
    pages: int

    def titled(self, title: str) -> str:
        if self.pages == 1:
            return title
        number = self.number + 1
        return _("{title}, page {number} of {pages}", title=title, number=number, pages=self.pages)


def paged(items: Sequence[T], each: int, number: int) -> Page[T]:
    """That page, or the last."""
    pages = max(1, ceil(len(items) / each))
    number = min(number, pages - 1)
    return Page(items[number * each : (number + 1) * each], number, pages)
