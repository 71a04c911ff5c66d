"""What every game's card file has in common."""

import tomllib
from typing import Annotated, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
)

T = TypeVar("T")

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32)]

# A state's or view's link to its cards. Card sets are stored once, so the link is saved empty
# and restored on loading.
Linked = Annotated[T, PlainSerializer(lambda _: None), PlainValidator(lambda _, info: info.context)]


def one_of(*allowed: str) -> AfterValidator:
    """Narrows a keyword field to some of its values."""

    def check(keyword: str) -> str:
        if keyword not in allowed:
            raise ValueError(f"should be one of {', '.join(allowed)}")
        return keyword

    return AfterValidator(check)


class Entry(BaseModel):
    """A table in a card file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class CardSet(Entry):
    """A whole card file."""

    @classmethod
    def parse(cls, source: str) -> Self:
        return cls.model_validate(tomllib.loads(source))

    def __hash__(self) -> int:
        # Each set is loaded once, so identity makes a cheap key for caches.
        return id(self)
