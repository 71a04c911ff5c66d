"""What is wrong in a card file, in words: the card, the field and what is allowed there."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Schema = dict[str, Any]


def mistakes(error: ValidationError, data: dict[str, Any], schema: Schema) -> list[str]:
    problems = error.errors()
    holders = {p["loc"][:depth] for p in problems for depth in range(len(p["loc"]))}
    return [
        f"{_place(problem['loc'], data)}{_complaint(problem, schema)}"
        for problem in problems
        # A list is not really too short if it only seems so without its faulty entries.
        if not (problem["type"] == "too_short" and problem["loc"] in holders)
    ]


def _place(path: tuple[int | str, ...], data: Any) -> str:
    parts: list[str] = []
    for key in (key for key in path if key != "[key]"):
        data = data[key] if isinstance(key, int) or key in data else None
        if isinstance(key, str):
            parts.append(key)
        elif isinstance(data, dict) and isinstance(data.get("name"), str) and data["name"]:
            parts[-1] += f" #{key + 1} {_quoted(data['name'])}"
        else:
            parts[-1] += f" #{key + 1}"
    return f"{', '.join(parts)}: " if parts else ""


def _quoted(value: object) -> str:
    text = str(value)
    text = text if len(text) <= 40 else f"{text[:39]}…"
    return f'"{text}"' if isinstance(value, str) else text


def _complaint(problem: ErrorDetails, root: Schema) -> str:
    path, kind, given = problem["loc"], problem["type"], problem["input"]
    if kind == "value_error":
        return problem["msg"].removeprefix("Value error, ")
    if kind == "extra_forbidden":
        return f"no such field; the fields are {', '.join(_at(path[:-1], root)['properties'])}"
    allowed = _allowed(_at(path, root), root)
    if kind == "missing":
        return f"missing; it should be {allowed}"
    if kind in ("too_short", "too_long"):
        return f"should be {allowed}, but has {len(given)}"
    return f"should be {allowed}, not {_quoted(given)}"


def _resolved(schema: Schema, root: Schema) -> Schema:
    schema = schema | schema.get("anyOf", [{}])[0]
    name = schema.get("$ref", "").rpartition("/")[2]
    return {**root["$defs"][name], **schema} if name else schema


def _at(path: tuple[int | str, ...], root: Schema) -> Schema:
    schema = parent = root
    for key in path:
        if key == "[key]":
            child = parent["propertyNames"]
        elif isinstance(key, int):
            child = schema["items"]
        else:
            child = schema.get("properties", {}).get(key) or schema["additionalProperties"]
        parent, schema = schema, _resolved(child, root)
    return schema


def _span(schema: Schema, least: str, most: str) -> str:
    low, high = schema.get(least), schema.get(most)
    if high is None:
        return f"at least {low} " if low else ""
    return f"{low} " if low == high else f"{low or 0} to {high} "


def _allowed(schema: Schema, root: Schema) -> str:
    if "enum" in schema:
        return f"one of {', '.join(schema['enum'])}"
    match schema["type"]:
        case "integer":
            return f"a whole number from {_span(schema, 'minimum', 'maximum')}".strip()
        case "string":
            return f"text of {_span(schema, 'minLength', 'maxLength')}characters"
        case "array":
            return f"a list of {_span(schema, 'minItems', 'maxItems')}entries"
    keys = schema.get("properties") or _resolved(schema["propertyNames"], root)["enum"]
    size = _span(schema, "minProperties", "maxProperties")
    return f"a table with {size and size + 'of '}{', '.join(keys)}"
