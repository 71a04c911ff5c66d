"""Caches for words and pictures, which keep each language's results apart."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from render.text import language

P = ParamSpec("P")
T = TypeVar("T")

_all: list[Any] = []


def kept(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Makes a decorator for pure functions of hashable arguments, which share `most` results.

    Those are shared between threads too, so never change one.
    """

    @lru_cache(maxsize=most)
    def cached(function: Any, _language: str, /, *args: Any, **kwargs: Any) -> Any:
        return function(*args, **kwargs)

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def look_up(*args: P.args, **kwargs: P.kwargs) -> T:
            return cached(function, language(), *args, **kwargs)  # type: ignore[arg-type, no-any-return]

        return look_up

    _all.append(cached)
    return decorate


def clear_all() -> None:
    for cached in _all:
        cached.cache_clear()


phrase = kept(8192)  # for the short texts that recur in every panel
