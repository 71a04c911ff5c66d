"""The caches, capped in bytes, for all that is drawn.

Decorate a pure function of hashable arguments with a cache's `keeps`. Its result is shared between
threads, so never change it.
"""

import sys
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached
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


class Cache(LRUCache[Hashable, Any]):
    def __init__(self, limit: int) -> None:
        super().__init__(limit, _weigh)
        self.lock = Lock()

    def keeps(self, function: Callable[P, T]) -> Callable[P, T]:
        """Keeps the function's results apart for each language."""

        def key(*args: Hashable, **kwargs: Hashable) -> Hashable:
            return function, language(), args, *kwargs.items()

        return cached(self, key, self.lock)(function)


# Apart, so that what is quick to make again never pushes out what is slow.
PIECES = Cache(26 * 2**20)  # with the glyphs, icons and whole files
SHAPES = Cache(3 * 2**20)  # masks of words and outlines, most of which serve one piece
BANDS = Cache(12 * 2**20)


def clear_all() -> None:
    for cache in (PIECES, SHAPES, BANDS):
        with cache.lock:
            cache.clear()
