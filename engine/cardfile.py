"""What every game's card file has in common."""

import json
import re
import tomllib
from functools import cache
from hashlib import sha256
from itertools import islice
from typing import Annotated, Any, Literal, Self, TypeVar

import tomli_w
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    ValidationError,
)

from engine.mistakes import BadCards, Mistake, NotToml, Overlong, Path, Repeated, Schema, mistakes

T = TypeVar("T")

MOST_MISTAKES = 200  # that are listed at once
_DEEPEST = 8

_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^\\"\n])*"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*",
    re.DOTALL,
)
# tomllib takes quadratic time and memory over a dotted key, and Python over a long number.
_OVERLONG = re.compile(r"(?:\.[^.=,\n]*+){8}|\w{100}", re.ASCII)


def _visible(name: str) -> str:
    if not any(char.isprintable() and not char.isspace() for char in name):
        raise ValueError
    return name


Name = Annotated[str, StringConstraints(min_length=1, max_length=32), AfterValidator(_visible)]

# A state's or view's link to its cards. Card sets are stored once, so the link is saved empty
# and restored on loading.
Linked = Annotated[T, PlainSerializer(lambda _: None), PlainValidator(lambda _, info: info.context)]


def one_of(*allowed: str) -> Any:
    """Narrows a keyword field to some of its values."""

    def check(keyword: object) -> str:
        if keyword not in allowed:
            raise ValueError
        return allowed[allowed.index(keyword)]

    return BeforeValidator(check, json_schema_input_type=Literal[allowed])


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
            found = mistakes(error, data, schema_of(cls))
            raise BadCards(*islice(found, MOST_MISTAKES)) from error

    @property
    def digest(self) -> str:
        """A hash that ignores layout, comments and the order of fields."""
        values = self.model_dump(mode="json", exclude_defaults=True)
        return sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()

    def as_toml(self) -> str:
        return tomli_w.dumps(self.model_dump(mode="json", exclude_unset=True, exclude_none=True))

    def __hash__(self) -> int:
        # Each set is loaded once, so identity makes a cheap key for caches.
        return id(self)


@cache
def schema_of(cards_type: type[CardSet]) -> Schema:
    return cards_type.model_json_schema()


def read_toml(source: str) -> dict[str, Any]:
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n") + " ", source)
    if overlong := _OVERLONG.search(bare):
        raise BadCards(Mistake(Overlong(bare.count("\n", 0, overlong.start()) + 1)))
    try:
        data: dict[str, Any] = _tidied(tomllib.loads(source), ())
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadCards(Mistake(NotToml(str(error)))) from error
    return data


def _tidied(value: Any, path: Path) -> Any:
    """The value without stray spaces and, outside names, in lower case."""
    if len(path) > _DEEPEST:
        raise BadCards(Mistake(NotToml("Values are nested too deeply"), path[:1]))
    if isinstance(value, str):
        text = " ".join(value.split())
        return text if path[-1:] == ("name",) else text.casefold()
    if isinstance(value, list):
        return [_tidied(item, (*path, number)) for number, item in enumerate(value)]
    if isinstance(value, dict):
        table = {}
        for typed, item in value.items():
            if (key := _tidied(typed, ())) in table:
                raise BadCards(Mistake(Repeated(), (*path, key)))
            table[key] = _tidied(item, (*path, key))
        return table
    return value
