"""What can be wrong in a card file, and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias, dataclass_transform

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Schema: TypeAlias = dict[str, Any]  # JSON Schema
Path: TypeAlias = tuple[int | str, ...]


@dataclass_transform(frozen_default=True)
class Problem:
    """One kind of mistake. Each subclass is a dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class TooLarge(Problem):
    kilobytes: int  # the limit


class UnpacksTooLarge(Problem):
    kilobytes: int


class TooManyCells(Problem): ...


class UnknownFormat(Problem):
    """Neither UTF-8 text nor a workbook that can be opened."""


class NotToml(Problem):
    detail: str  # the parser's own


class Overlong(Problem):
    """A key, number or nesting that no card file needs."""

    line: int


class Missing(Problem):
    allowed: Schema


class NotAllowed(Problem):
    allowed: Schema
    given: object


class WrongCount(Problem):
    allowed: Schema
    count: int


class UnknownField(Problem):
    fields: tuple[str, ...]


class Repeated(Problem):
    """A field, a column or a card's name."""


class WrongFields(Problem):
    """A card's effect decides which other fields it has."""

    effect: str
    needed: tuple[str, ...]


class WrongTotal(Problem):
    fields: tuple[str, ...]
    least: int
    most: int


class WrongDeckSize(Problem):
    least: int
    most: int


class MissingSheet(Problem):
    headings: tuple[str, ...]


class FormulaWithoutValue(Problem): ...


@dataclass(frozen=True, slots=True)
class Mistake:
    problem: Problem
    path: Path = ()
    card: str = ""  # the name of the card that it is on
    sheet: str = ""
    cell: str = ""


class BadCards(ValueError):
    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return "; ".join(f"{type(m.problem).__name__} at {m.path}" for m in self.mistakes[:10])


class Invalid(ValueError):
    """For a validator to raise. `path` leads from the checked value to the faulty part."""

    def __init__(self, problem: Problem, *path: int | str) -> None:
        self.problem, self.path = problem, path


def mistakes(error: ValidationError, data: dict[str, Any], schema: Schema) -> Iterator[Mistake]:
    errors = error.errors(include_url=False)
    holders = {found["loc"][:depth] for found in errors for depth in range(len(found["loc"]))}
    for found in errors:
        # A list is not really too short if it only seems so without its faulty entries.
        if found["type"] == "too_short" and found["loc"] in holders:
            continue
        path = tuple(key for key in found["loc"] if key != "[key]")
        if isinstance(invalid := found.get("ctx", {}).get("error"), Invalid):
            problem, path = invalid.problem, path + invalid.path
        else:
            problem = _problem(found, schema)
        yield Mistake(problem, path, _card_name(path, data))


def _problem(error: ErrorDetails, root: Schema) -> Problem:
    path, kind, given = error["loc"], error["type"], error["input"]
    if kind in ("extra_forbidden", "invalid_key"):
        return UnknownField(tuple(schema_at(path[:-1], root)["properties"]))
    allowed = schema_at(path, root)
    if kind == "missing" or given is None:
        return Missing(allowed)
    if kind in ("too_short", "too_long"):
        return WrongCount(allowed, len(given))
    return NotAllowed(allowed, given)


def _card_name(path: Path, data: dict[str, Any]) -> str:
    if len(path) > 1 and isinstance(path[1], int):
        card = data[str(path[0])][path[1]]
        if isinstance(card, dict) and isinstance(card.get("name"), str):
            return str(card["name"])
    return ""


def _resolved(schema: Schema, root: Schema) -> Schema:
    schema = schema | schema.get("anyOf", [{}])[0]
    if name := schema.get("$ref", "").rpartition("/")[2]:
        schema = {**root["$defs"][name], **schema}
    if "propertyNames" in schema:  # a mapping from keywords is described as a table of them
        names = _resolved(schema["propertyNames"], root)["enum"]
        schema = schema | {"properties": dict.fromkeys(names, schema["additionalProperties"])}
    return schema


def schema_at(path: Path, root: Schema) -> Schema:
    """The schema of one value in a card file."""
    schema = parent = root
    for key in path:
        if key == "[key]":
            child = parent["propertyNames"]
        elif isinstance(key, int):
            child = schema["items"]
        else:
            child = schema["properties"].get(key) or schema["additionalProperties"]
        parent, schema = schema, _resolved(child, root)
    return schema
