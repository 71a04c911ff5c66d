"""How a card file's schema is laid out in sheets: one value to a cell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from engine.cardfile import CardSet, schema_of
from engine.mistakes import Path, Schema, schema_at

SETTINGS = "Settings"  # a row for each value that is in no deck
SETTING, VALUE = "setting", "value"  # its headings


@dataclass(frozen=True, slots=True)
class Field:
    """A value, or a table or list of them."""

    path: Path  # from its card, or for a setting from the top of the file
    schema: Schema
    required: bool
    parts: "Mapping[int | str, Field]"

    @property
    def heading(self) -> str:
        """Such as "adds tent" or "prices 2"."""
        words = (str(key + 1) if isinstance(key, int) else key for key in self.path)
        return " ".join(words).replace("_", " ")

    def cells(self) -> "Iterator[Field]":
        """The single values in it."""
        if not self.parts:
            yield self
        for part in self.parts.values():
            yield from part.cells()

    def value_in(self, data: Any) -> Any:
        for key in self.path:
            try:
                data = data[key]
            except LookupError:
                return None
        return data

    def filled(self, values: Mapping[Path, object]) -> Any:
        """This field as a card file has it. A required value that is missing is None."""
        if not self.parts:
            return values.get(self.path)
        kept = [
            key
            for key, part in self.parts.items()
            if part.required or any(cell.path in values for cell in part.cells())
        ]
        if self.schema["type"] == "object":
            return {key: self.parts[key].filled(values) for key in kept}
        length = int(kept[-1]) + 1 if kept else 0
        return [self.parts[number].filled(values) for number in range(length)]


@dataclass(frozen=True, slots=True)
class Layout:
    settings: Field
    decks: Mapping[str, Field]  # one card of each


def title(deck: str) -> str:
    """The name of a deck's sheet."""
    return deck.replace("_", " ").capitalize()


@cache
def layout(cards_type: type[CardSet]) -> Layout:
    root = schema_of(cards_type)

    def field(start: Path, path: Path, required: bool) -> Field:
        schema = schema_at(start + path, root)
        keys: dict[int | str, bool]
        if schema.get("type") == "array":
            keys = {n: n < schema.get("minItems", 0) for n in range(schema["maxItems"])}
        else:
            names = schema.get("properties", {})
            needed = names if "minProperties" in schema else schema.get("required", ())
            keys = {name: name in needed for name in names if start or path or name not in decks}
        parts = {key: field(start, (*path, key), needed) for key, needed in keys.items()}
        return Field(path, schema, required, parts)

    decks = [
        name
        for name, schema in root["properties"].items()
        if schema.get("type") == "array" and "properties" in schema_at((name, 0), root)
    ]
    return Layout(field((), (), True), {name: field((name, 0), (), True) for name in decks})
