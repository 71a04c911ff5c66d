"""A card file's mistakes and allowed values, in plain text."""

from engine import mistakes as m
from engine.mistakes import Mistake, Problem, Schema
from render.kit.words import clip
from render.text import _
from render.text.formats import decimal


def describe(mistake: Mistake) -> str:
    """One line: where the mistake is, and what is allowed there."""
    complaint = _complaint(mistake.problem)
    place = _place(mistake)
    return _("{place}: {complaint}", place=place, complaint=complaint) if place else complaint


def _place(mistake: Mistake) -> str:
    parts: list[str] = []
    for depth, key in enumerate(mistake.path):
        if isinstance(key, str):
            parts.append(clip(" ".join(key.split()), 40))
        elif depth > 1 or not mistake.sheet:
            parts[-1] += f" #{key + 1}"
        if depth == 1 and mistake.card:
            parts[-1] += f" {_quoted(mistake.card)}"
    field = ", ".join(parts)
    if mistake.cell:
        cell = _("Sheet {sheet}, cell {cell}", sheet=mistake.sheet, cell=mistake.cell)
        return f"{cell} ({field})" if field else cell
    return _("Sheet {sheet}", sheet=mistake.sheet) if mistake.sheet else field


def _quoted(value: object) -> str:
    text = clip(str(value), 40)
    return f'"{text}"' if isinstance(value, str) else text


def _complaint(problem: Problem) -> str:
    match problem:
        case m.TooLarge(kilobytes):
            return _("It is larger than the {size} KB that it may be.", size=_size(kilobytes))
        case m.UnpacksTooLarge(kilobytes):
            return _(
                "It unpacks to more than {size} KB. Remove its pictures and spare sheets.",
                size=_size(kilobytes),
            )
        case m.TooManyCells():
            return _("A sheet has too many cells. Remove spare sheets, rows and columns.")
        case m.UnknownFormat():
            return _("Save it again as an .xlsx workbook with no password, or as UTF-8 text.")
        case m.NotToml(detail):
            return _("It cannot be read as TOML: {detail}", detail=clip(detail, 200))
        case m.Overlong(line):
            return _("Line {line} has a key or a number that is far too long.", line=line)
        case m.Missing(schema):
            # Translators: this and the next messages follow a field's name and a colon.
            return _("missing; it should be {allowed}", allowed=allowed(schema))
        case m.NotAllowed(schema, given):
            return _(
                "should be {allowed}, not {given}", allowed=allowed(schema), given=_quoted(given)
            )
        case m.WrongCount(schema, count):
            return _("should be {allowed}, but has {count}", allowed=allowed(schema), count=count)
        case m.UnknownField(fields):
            return _("no such field; expected: {fields}", fields=", ".join(fields))
        case m.Repeated():
            return _("given twice")
        case m.WrongFields(effect, ()):
            return _("{effect} takes no further field", effect=_quoted(effect))
        case m.WrongFields(effect, needed):
            return _(
                "{effect} takes exactly these fields: {fields}",
                effect=_quoted(effect),
                fields=", ".join(needed),
            )
        case m.WrongTotal(fields, least, most):
            return _(
                "{fields} should add up to {least} to {most}",
                fields=" + ".join(fields),
                least=least,
                most=most,
            )
        case m.WrongDeckSize(least, most):
            return _("should hold {least} to {most} cards in all", least=least, most=most)
        case m.MissingSheet(headings):
            return _(
                "missing, or has no row with these headings: {fields}", fields=", ".join(headings)
            )
    return _("its formula has no result; type the value itself")


def _size(kilobytes: int) -> str:
    return decimal(kilobytes, "#,##0")


def allowed(schema: Schema) -> str:
    """What a value may be, as a noun phrase."""
    if "enum" in schema:
        return _("one of {keywords}", keywords=", ".join(schema["enum"]))
    match schema["type"]:
        case "integer":
            return _("a whole number from {least} to {most}", **_bounds(schema, "imum"))
        case "string":
            return _("readable text of {least} to {most} characters", **_bounds(schema, "Length"))
        case "array" if schema.get("minItems") == schema.get("maxItems"):
            return _("a list of exactly {count} entries", count=schema["maxItems"])
        case "array":
            return _("a list of {least} to {most} entries", **_bounds(schema, "Items"))
    fields = ", ".join(schema["properties"])
    if "maxProperties" in schema:
        return _(
            "a table with up to {most} of {fields}", most=schema["maxProperties"], fields=fields
        )
    return _("a table with {fields}", fields=fields)


def _bounds(schema: Schema, of: str) -> dict[str, object]:
    return {"least": schema.get(f"min{of}", 0), "most": schema.get(f"max{of}", "∞")}
