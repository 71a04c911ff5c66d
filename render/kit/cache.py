"""The cache, capped in bytes, for all that is drawn: sprites, lettering, pieces and bands.

Decorate a pure function of hashable arguments with `@cached`. Its result is shared between threads,
so never change it. Setting `CACHE.limit = 0` and calling `CACHE.clear()` turns it off.
"""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from PIL import Image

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


CACHE = Cache(48 * 2**20)


def cached(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args, *kwargs.items())
        value: T | None = CACHE.get(key)
        if value is None:
            value = function(*args, **kwargs)
            CACHE.put(key, value)
        return value

    return lookup
