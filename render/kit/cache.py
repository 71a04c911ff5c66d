"""The caches, capped in bytes, for all that is drawn.

Decorate a pure function of hashable arguments with a cache's `keeps`. Its result is shared between
threads, so never change it. A `limit` of 0 turns a cache off.
"""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from PIL import Image

from render.text import language

P = ParamSpec("P")
T = TypeVar("T")

_ENTRY_BYTES = 1200  # a key, its bookkeeping and the value's wrapper


def _weigh(value: object) -> int:
    """Bytes held by a value: an image, something with an `image` or `packed`, or a flat object."""
    image = getattr(value, "image", value)
    if isinstance(image, Image.Image):
        return _ENTRY_BYTES + image.width * image.height
    return _ENTRY_BYTES + sys.getsizeof(getattr(value, "packed", value))


class Cache:
    """Forgets the least recently used values once they weigh more than `limit` bytes."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.weight = 0
        self._values: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            value = self._values.get(key)
            if value is not None:
                self._values.move_to_end(key)
            return value

    def put(self, key: Hashable, value: object) -> None:
        with self._lock:
            if key not in self._values:
                self._values[key] = value
                self.weight += _weigh(value)
            while self.weight > self.limit:
                self.weight -= _weigh(self._values.popitem(last=False)[1])

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
            self.weight = 0

    def keeps(self, function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> T:
            key = (function, language(), args, *kwargs.items())
            value: T | None = self.get(key)
            if value is None:
                value = function(*args, **kwargs)
                self.put(key, value)
            return value

        return lookup


# Apart, so that what is quick to make again never pushes out what is slow.
PIECES = Cache(26 * 2**20)  # with the glyphs, icons and whole files
SHAPES = Cache(3 * 2**20)  # masks of words and outlines, most of which serve one piece
BANDS = Cache(24 * 2**20)
CACHES = (PIECES, SHAPES, BANDS)


def clear_all() -> None:
    for cache in CACHES:
        cache.clear()
