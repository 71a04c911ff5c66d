"""Keeps the translators' files in step with the source.

python -m render.text.catalogues update [LANGUAGE ...]
python -m render.text.catalogues check
"""

import ast
import tomllib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from string import Formatter
from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from render.text import CATALOGUES, DOMAIN

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "engine", "render")

# How many of each function's first arguments are the context and the message.
_KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
_NOTE = "Translators:"
_HEADER = "# Camphost's messages. See docs/translating.md."

app = typer.Typer(add_completion=False, help="Keep the translators' files in step with the source.")


class NotLiteral(ValueError):
    """A message is put together in the code, so no catalogue can hold it."""


def _blank(language: str | None = None) -> Catalog:
    return Catalog(
        language,
        header_comment=_HEADER,
        project="Camphost",
        version="main",
        msgid_bugs_address="Camphost",
        last_translator="Camphost",
        language_team="none",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def template(root: Path = ROOT, packages: Iterable[str] = PACKAGES) -> Catalog:
    """Every message in the source, and the name of every built-in card."""
    found = _blank()
    for package in packages:
        for path in sorted((root / package).rglob("*")):
            place = path.relative_to(root).as_posix()
            if path.suffix == ".py":
                _add_calls(found, path.read_text("utf-8"), place)
            elif path.name == "cards.toml":
                for name in _names(tomllib.loads(path.read_text("utf-8"))):
                    found.add(name, locations=[(place, 0)], context="card")
    for message in found:
        message.flags.discard("python-format")  # Babel takes "10% of" for a placeholder
    return found


def _add_calls(found: Catalog, source: str, place: str) -> None:
    """Adds a file's messages. Babel's own extractor would miss those in f-strings."""
    lines = [line.strip() for line in source.splitlines()]
    calls = [
        (node, node.func.id)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        if node.func.id in _KEYWORDS
    ]
    for call, keyword in sorted(calls, key=lambda pair: (pair[0].lineno, pair[0].col_offset)):
        given = call.args[: _KEYWORDS[keyword]]
        if any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in given):
            raise NotLiteral(f"{place}:{call.lineno}: a message must be a plain string")
        texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
        if texts and len(texts) == _KEYWORDS[keyword]:
            found.add(
                tuple(texts) if keyword == "ngettext" else texts[-1],
                locations=[(place, 0)],
                auto_comments=_note(lines, call.lineno) or _note(lines, given[0].lineno),
                context=texts[0] if keyword == "pgettext" else None,
            )


def _note(lines: list[str], number: int) -> list[str]:
    """The note for translators in the comment right above a line."""
    above = takewhile(lambda line: line.startswith("#"), reversed(lines[: number - 1]))
    note = " ".join(line.lstrip("# ") for line in reversed(list(above))).partition(_NOTE)[2]
    return [note.strip()] if note else []


def _names(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(name := data.get("name"), str):
            yield name
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from _names(each)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalog: Catalog, path: Path) -> None:
    """Saves a catalogue without line numbers, which would change whenever the code moved."""
    file = BytesIO()
    write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(file.getvalue().rstrip() + b"\n")


def write_template(source: Catalog) -> None:
    """Saves the template with its old dates, so that only messages change it."""
    path = CATALOGUES / f"{DOMAIN}.pot"
    if path.exists():
        source.creation_date = source.revision_date = read(path).creation_date
    CATALOGUES.mkdir(exist_ok=True)
    write(source, path)


def updated(path: Path, source: Catalog) -> Catalog:
    """A language's catalogue, new or not, with the source's messages. Reworded ones are fuzzy."""
    catalog = read(path) if path.exists() else _blank(path.stem)
    catalog.update(source, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")
    return catalog


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _placeholders(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None}


def fault(message: Message) -> str | None:
    """What is wrong with a message's translation."""
    english, forms = _forms(message.id), _forms(message.string)
    if not all(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    wanted = set().union(*map(_placeholders, english))
    # A plural form may spell its number out, and a singular needs only what English's has.
    optional = {("count", "")} if message.pluralizable else set()
    for n, form in enumerate(forms):
        needed = _placeholders(english[min(n, len(english) - 1)]) - (set() if n else optional)
        try:
            if not needed <= _placeholders(form) <= wanted | optional:
                return "placeholders differ"
        except ValueError:
            return "unbalanced braces"
    return None


def faults(folder: Path, source: Catalog) -> list[str]:
    """Whatever is missing, fuzzy, stale or malformed in the folder's files."""
    found = []
    wanted = {(each.context, *_forms(each.id)) for each in source if each.id}
    for path in sorted([*folder.glob("*.po"), *folder.glob("*.pot")]):
        held = {(each.context, *_forms(each.id)): each for each in read(path) if each.id}
        wrong = dict.fromkeys(wanted - held.keys(), "missing")
        for key, message in held.items():
            if key not in wanted:
                wrong[key] = "stale"
            elif path.suffix == ".po" and (problem := fault(message)):
                wrong[key] = problem
        found += sorted(f"{path.name}: {problem}: {key[1]!r}" for key, problem in wrong.items())
    return found


def _code(language: str) -> str:
    try:
        return str(Locale.parse(language.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise typer.BadParameter(f"{language!r} is not a language code like de or pt_BR") from None


@app.command()
def update(languages: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Rewrite the template and every language's file, or start or update those named."""
    paths = [CATALOGUES / f"{_code(each)}.po" for each in languages or ()]
    write_template(source := template())
    for path in paths or sorted(CATALOGUES.glob("*.po")):
        write(catalog := updated(path, source), path)
        left = sum(bool(each.id and fault(each)) for each in catalog)
        typer.echo(f"{path.name}: {left} of {len(catalog)} messages need translating")


@app.command()
def check() -> None:
    """Fail on a missing, fuzzy or stale translation, or one whose placeholders differ."""
    found = faults(CATALOGUES, template())
    typer.echo("\n".join(found) or "The catalogues are complete.")
    raise typer.Exit(bool(found))


if __name__ == "__main__":
    app()
