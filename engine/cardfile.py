"""What every game's card file has in common."""

import tomllib
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    ValidationError,
)

from engine.mistakes import mistakes

T = TypeVar("T")


def _visible(name: str) -> str:
    if not any(char.isprintable() and not char.isspace() for char in name):
        raise ValueError("should have something to read in it")
    return name


Name = Annotated[str, StringConstraints(min_length=1, max_length=32), AfterValidator(_visible)]

# A state's or view's link to its cards. Card sets are stored once, so the link is saved empty
# and restored on loading.
Linked = Annotated[T, PlainSerializer(lambda _: None), PlainValidator(lambda _, info: info.context)]


def one_of(*allowed: str) -> Any:
    """Narrows a keyword field to some of its values."""

    def check(keyword: object) -> str:
        if keyword not in allowed:
            raise ValueError(f'should be one of {", ".join(allowed)}, not "{keyword}"')
        return allowed[allowed.index(keyword)]

    return PlainValidator(check, json_schema_input_type=Literal[allowed])


class BadCards(ValueError):
    """All the mistakes in a card file, one to a line."""


class Entry(BaseModel):
    """A table in a card file."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class CardSet(Entry):
    """A whole card file."""

    game: str

    @classmethod
    def parse(cls, source: str) -> Self:
        return cls.check(read_toml(source))

    @classmethod
    def check(cls, data: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise BadCards("\n".join(mistakes(error, data, cls.model_json_schema()))) from error

    def __hash__(self) -> int:
        # Each set is loaded once, so identity makes a cheap key for caches.
        return id(self)


def read_toml(source: str) -> dict[str, Any]:
    try:
        data: dict[str, Any] = _tidied(tomllib.loads(source))
    except (ValueError, RecursionError) as error:
        raise BadCards(f"It cannot be read as TOML: {error}") from error
    return data


def _tidied(value: Any, key: str = "") -> Any:
    """Stray spaces mean nothing, and nor does letter case outside names."""
    if isinstance(value, str):
        text = " ".join(value.split())
        return text if key == "name" else text.casefold()
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    if isinstance(value, dict):
        keys = [_tidied(key) for key in value]
        if len(set(keys)) < len(keys):
            raise ValueError(f"a field is given twice among {', '.join(value)}")
        return {key: _tidied(item, key) for key, item in zip(keys, value.values(), strict=True)}
    return value
