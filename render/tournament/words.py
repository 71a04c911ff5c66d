"""Places and figures."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 10 < number % 100 < 14 else ending}"


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int  # from 0
    pages: int

    @property
    def label(self) -> str:
        """What follows a heading."""
        return f", page {self.number + 1} of {self.pages}" if self.pages > 1 else ""


def paged(items: Sequence[T], each: int, number: int) -> Page[T]:
    """That page, or the last."""
    pages = max(1, ceil(len(items) / each))
    number = min(number, pages - 1)
    return Page(items[number * each : (number + 1) * each], number, pages)
