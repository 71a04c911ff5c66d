"""Dataclasses that are stored as JSON under their kind: log entries and notices."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Self, dataclass_transform

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.store.people import ById
from engine.game import Tagged


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Stored(Tagged):
    """A direct subclass starts a family, in which each class's name gives its stored kind."""

    kinds: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)
        if Stored in cls.__bases__:
            cls.kinds = {}
        elif cls.kinds.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"two classes are stored as {cls.kind}")

    def dump(self) -> bytes:
        fields = _adapter(self.kinds[self.kind]).dump_python(self, mode="json")
        return to_json({"kind": self.kind, **fields})

    @classmethod
    def load(cls, stored: bytes | str, people: ById) -> Self:
        data = from_json(stored)
        loaded: Self = _adapter(cls.kinds[data["kind"]]).validate_python(data, context=people)
        return loaded


@cache
def _adapter(cls: Any) -> TypeAdapter[Any]:
    return TypeAdapter(cls)
