"""How many tasks are in the middle of something, for whoever waits until none is."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Headcount:
    def __init__(self) -> None:
        self._count = 0
        self.nobody = asyncio.Event()
        self.nobody.set()

    @contextmanager
    def one(self) -> Iterator[None]:
        self._count += 1
        self.nobody.clear()
        try:
            yield
        finally:
            self._count -= 1
            if not self._count:
                self.nobody.set()
