"""Writes a card set as a workbook: instructions, settings, and a sheet for each deck."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from engine.cardfile import CardSet, schema_of
from engine.game import AnyGame
from engine.mistakes import Schema
from engine.owncards import cards_type
from render.cardfiles.layout import SETTING, SETTINGS, VALUE, Layout, layout, title
from render.cardfiles.wording import allowed
from render.kit.words import clip
from render.text import _

_LONGEST_INLINE_LIST = 255  # Excel's limits
_LONGEST_PROMPT = 255
_FONT = "Calibri"
_NOTE = re.compile(r"((?:^#.*\n)+)\n?(?:\[*(\w+))?", re.MULTILINE)


def write_workbook(game: AnyGame, cards: CardSet) -> bytes:
    plan, data = layout(cards_type(game)), cards.model_dump(mode="json", exclude_unset=True)
    book = Workbook()
    instructions = book.worksheets[0]
    instructions.title = _("Instructions")
    lists = book.create_sheet("Lists")
    lists.sheet_state = "hidden"

    settings = _sheet(book, SETTINGS, [SETTING, VALUE, _("allowed")], [32, 12, 50])
    for row, field in enumerate(plan.settings.cells(), 2):
        schema = {"enum": [game.key]} if field.path == ("game",) else field.schema
        for column, value in enumerate([field.heading, field.value_in(data), allowed(schema)], 1):
            _put(settings, row, column, value)
        _validate(settings, f"B{row}", schema, lists)

    for deck, card in plan.decks.items():
        fields = list(card.cells())
        widths = [_width(field.schema, field.heading) for field in fields]
        sheet = _sheet(book, title(deck), [field.heading for field in fields], widths)
        last = 1 + schema_of(cards_type(game))["properties"][deck]["maxItems"]
        for column, field in enumerate(fields, 1):
            letter = get_column_letter(column)
            _validate(sheet, f"{letter}2:{letter}{last}", field.schema, lists)
            if "maxLength" in field.schema:  # so that a name typed here is no formula or date
                for row in range(2, last + 1):
                    sheet.cell(row, column).number_format = "@"
            for row, values in enumerate(data[deck], 2):
                _put(sheet, row, column, field.value_in(values))

    instructions.column_dimensions["A"].width = 120
    instructions.sheet_view.showGridLines = False
    for row, (text, is_heading) in enumerate(_instructions(game, plan), 1):
        _put(instructions, row, 1, text)
        instructions.cell(row, 1).font = Font(_FONT, 13 if is_heading else 11, bold=is_heading)
        instructions.cell(row, 1).alignment = Alignment(wrap_text=True, vertical="top")
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def _sheet(book: Workbook, name: str, headings: Sequence[str], widths: Sequence[int]) -> Worksheet:
    sheet: Worksheet = book.create_sheet(name)
    sheet.freeze_panes = "B2"
    for column, (heading, width) in enumerate(zip(headings, widths, strict=True), 1):
        cell = sheet.cell(1, column, heading)
        cell.font = Font(_FONT, 11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", "2F5D46")
        sheet.column_dimensions[get_column_letter(column)].width = width
    return sheet


def _width(schema: Schema, heading: str) -> int:
    longest = max(map(len, [heading, *schema.get("enum", ())]))
    return 30 if "maxLength" in schema else longest + 3


def _put(sheet: Worksheet, row: int, column: int, value: str | int | None) -> None:
    cell = sheet.cell(row, column)
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
        cell.data_type = "s"  # openpyxl would save "=1+1" as a formula
        cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
    else:
        cell.value, cell.alignment = value, Alignment(horizontal="left")  # under its heading


def _validate(sheet: Worksheet, cells: str, schema: Schema, lists: Worksheet) -> None:
    """Gives the cells a drop-down list, or the bounds of their number or text."""
    if "enum" in schema:
        choices = f'"{",".join(schema["enum"])}"'
        if len(choices) > _LONGEST_INLINE_LIST:
            lists.append(schema["enum"])
            row, last = lists.max_row, get_column_letter(len(schema["enum"]))
            choices = f"{lists.title}!$A${row}:${last}${row}"
        rule = DataValidation("list", choices)
    elif schema["type"] == "integer":
        rule = DataValidation("whole", schema["minimum"], schema["maximum"])
    else:
        rule = DataValidation("textLength", schema["minLength"], schema["maxLength"])
    rule.allowBlank = rule.showErrorMessage = True
    rule.error = clip(allowed(schema), _LONGEST_PROMPT)
    rule.add(cells)
    sheet.add_data_validation(rule)


def _instructions(game: AnyGame, plan: Layout) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is a heading. The notes are the built-in file's comments."""
    notes = {
        name: [line[2:] for line in note.splitlines()]
        for note, name in _NOTE.findall(game.card_source.replace("\ngame =", "\nabout ="))
    }
    yield _("How to enter your own cards"), True
    for step in (
        _("Each deck has a sheet, with one card to a row. Change, add or delete rows."),
        _("Leave a cell empty if it does not apply. A list has one numbered cell for each entry."),
        _("Keep the sheets' names and headings. Other sheets and columns are ignored."),
        _("Save as .xlsx, and give the file to /server cards or to camphost cards check."),
    ):
        yield step, False
    yield "", False
    for line in notes.get("about", ()):
        yield line, False
    yield "", False
    yield SETTINGS, True
    for name, field in plan.settings.parts.items():
        if name in notes:
            yield f"{field.heading}: {' '.join(notes[name])}", False
    for deck, card in plan.decks.items():
        yield "", False
        yield title(deck), True
        yield allowed(schema_of(cards_type(game))["properties"][deck]), False
        for line in notes.get(deck, ()):
            yield line, False
        for field in card.cells():
            yield f"• {field.heading}: {allowed(field.schema)}", False
