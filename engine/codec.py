"""Actions and events as plain JSON data, and back."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    """Writes a dataclass as its fields plus its `kind`."""

    def __init__(self, types: Mapping[str, type[T]]) -> None:
        self._kinds = {cls: kind for kind, cls in types.items()}
        self._adapters = {kind: TypeAdapter(cls) for kind, cls in types.items()}

    def dump(self, item: T) -> dict[str, Any]:
        kind = self._kinds[type(item)]
        return {"kind": kind, **self._adapters[kind].dump_python(item, mode="json")}

    def load(self, data: Mapping[str, Any], cards: object = None) -> T:
        """Raises `ValueError` for data that is none of the types."""
        adapter = self._adapters.get(str(data.get("kind")))
        if adapter is None:
            raise ValueError(f"unknown kind {data.get('kind')!r}")
        return adapter.validate_python(data, context=cards)
