"""Turns a workbook into a card file, and names the cell of each mistake."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from engine import mistakes as m
from engine.cardfile import MOST_MISTAKES, schema_of
from engine.game import AnyGame
from engine.mistakes import BadCards, Mistake, Path
from engine.owncards import OwnCards, cards_type, game_named, with_cards
from render.cardfiles.layout import SETTING, SETTINGS, VALUE, Field, layout, title
from render.cardfiles.sheets import NO_RESULT, Sheet, cell_name, key, read_sheets

_NUMBER = re.compile(r"\+?\$? ?([0-9]{1,9})(?:[.,]0{1,2})? ?k?")  # money is in thousands
_NOTHING = ("-", "–", "—", "none", "n/a")


def read_workbook(saved: bytes, game: AnyGame | None) -> OwnCards:
    games = [game] if game else with_cards()
    decks = [title(deck) for each in games for deck in layout(cards_type(each)).decks]
    reading = _Reading(read_sheets(saved, [SETTINGS, *decks]))
    try:
        game, data = reading.card_file(games)
        cards = cards_type(game).check(data)
    except BadCards as error:
        reading.mistakes += [found for each in error.mistakes if (found := reading.placed(each))]
    if reading.mistakes:
        raise BadCards(*reading.mistakes[:MOST_MISTAKES])
    return OwnCards(game or games[0], cards.as_toml(), cards)


class _Reading:
    """One workbook's sheets, and what is known so far of its cells and mistakes."""

    def __init__(self, sheets: Mapping[str, Sheet]) -> None:
        self._sheets = sheets
        self._cells: dict[Path, tuple[str, str]] = {}  # the sheet and cell of each value
        self._reported: set[Path] = set()
        self.mistakes: list[Mistake] = []

    def card_file(self, games: list[AnyGame]) -> tuple[AnyGame, dict[str, Any]]:
        rows = list(self._rows(SETTINGS, [SETTING, VALUE]))
        if self.mistakes:
            raise BadCards
        named = next((row for row in rows if key(row[SETTING][0]) == "game"), None)
        self._cells["game",] = SETTINGS, named[VALUE][1] if named else ""
        game = game_named(named and key(named[VALUE][0] or ""), games)
        plan = layout(cards_type(game))
        data: dict[str, Any] = plan.settings.filled(self._settings(plan.settings, rows))
        data["game"] = game.key
        for deck, card in plan.decks.items():
            data[deck] = self._deck(deck, card, schema_of(cards_type(game))["properties"][deck])
        return game, data

    def placed(self, mistake: Mistake) -> Mistake | None:
        """The mistake with its sheet and cell, or None if its cause is already reported."""
        holders = [mistake.path[:depth] for depth in range(len(mistake.path), -1, -1)]
        if self._reported.intersection(holders):
            return None
        places = (self._cells[path] for path in holders if path in self._cells)
        sheet, cell = next(places, (SETTINGS, ""))
        if not cell and mistake.path and sheet == SETTINGS:
            sheet = ""  # the row is gone, so the setting's name says more
        return replace(mistake, sheet=sheet, cell=cell)

    def _settings(
        self, settings: Field, rows: Iterable[Mapping[str, tuple[object, str]]]
    ) -> dict[Path, object]:
        fields = {key(field.heading): field for field in settings.cells()}
        values: dict[Path, object] = {}
        for row in rows:
            (name, name_cell), (value, cell) = row[SETTING], row[VALUE]
            if value is None and key(name) not in fields:
                continue
            if not (field := fields.get(key(name))):
                names = tuple(part.heading for part in settings.parts.values())
                self._report(m.UnknownField(names), (str(name or ""),), SETTINGS, name_cell)
            elif field.path in values:
                self._report(m.Repeated(), field.path, SETTINGS, name_cell)
            else:
                values |= self._value(field, (), value, SETTINGS, cell)
        return values

    def _deck(self, deck: str, card: Field, schema: m.Schema) -> list[Any]:
        fields = {field.heading: field for field in card.cells()}
        sheet, before = title(deck), len(self.mistakes)
        rows = list(self._rows(sheet, list(fields)))
        self._cells[deck,] = sheet, ""
        if len(rows) > schema["maxItems"]:
            self._report(m.WrongCount(schema, len(rows)), (), sheet, "")
        if len(self.mistakes) > before:
            self._reported.add((deck,))
            return []
        cards = []
        for number, row in enumerate(rows):
            values: dict[Path, object] = {}
            for field in card.cells():
                if field.heading in row:
                    value, cell = row[field.heading]
                    values |= self._value(field, (deck, number), value, sheet, cell)
            cards.append(card.filled(values))
        return cards

    def _rows(self, title: str, headings: list[str]) -> Iterator[dict[str, tuple[object, str]]]:
        """Each row that has anything under `headings`, as their values and cells."""
        rows = self._sheets[title].rows if title in self._sheets else {}
        known = {key(heading): heading for heading in headings}
        for top, row in rows.items():  # noqa: B007
            if len({key(value) for value in row.values()} & set(known)) > 1:
                break
        else:
            self._report(m.MissingSheet(tuple(headings)), (), title, "")
            return
        columns: dict[str, int] = {}
        for column, text in row.items():
            if (heading := known.get(key(text))) and columns.setdefault(heading, column) != column:
                self._report(m.Repeated(), (heading,), title, cell_name(top, column))
        # A spare column is ignored, unless it may be one of ours under a wrong heading.
        if absent := tuple(heading for heading in headings if heading not in columns):
            used = {column for number in rows if number > top for column in rows[number]}
            for column in sorted(used - set(columns.values()))[:1]:
                path = (str(row[column]),) if column in row else ()
                self._report(m.UnknownField(absent), path, title, cell_name(top, column))
        for number, below in rows.items():
            cells = {heading: below.get(column) for heading, column in columns.items()}
            is_header = all(key(value) == key(heading) for heading, value in cells.items())
            if number > top and not is_header and any(v is not None for v in cells.values()):
                yield {h: (cells[h], cell_name(number, column)) for h, column in columns.items()}

    def _value(
        self, field: Field, start: Path, value: object, sheet: str, cell: str
    ) -> dict[Path, object]:
        """The field's value, if its cell has one. Also notes where the field is."""
        path = start + field.path
        for depth in range(max(1, len(start)), len(path)):
            self._cells.setdefault(path[:depth], (sheet, cell))
        self._cells[path] = sheet, cell
        if value is NO_RESULT:
            self._report(m.FormulaWithoutValue(), path, sheet, cell)
            self._reported.add(path)
            return {}
        typed = None if value is None else _typed(field, value)
        return {} if typed is None else {field.path: typed}

    def _report(self, problem: m.Problem, path: Path, sheet: str, cell: str) -> None:
        self.mistakes.append(Mistake(problem, path, sheet=sheet, cell=cell))


def _typed(field: Field, value: object) -> object:
    """A cell as the field's own type if it can be, and otherwise as text for the mistake."""
    schema, text = field.schema, " ".join(str(value).split())
    if "enum" in schema:
        if text.casefold() in _NOTHING:
            return None
        return next((word for word in schema["enum"] if key(word) == key(text)), text)
    if schema["type"] != "integer":
        # A spreadsheet turns a name such as "4-H" or "1/2" into a date, whose text is lost.
        return text if isinstance(value, str | int | float) else value
    if text.casefold() in _NOTHING:
        return None
    if not (number := _NUMBER.fullmatch(text.casefold())):
        return value if type(value) in (int, float) else text
    # "0" of a token is none of it, though a card file leaves such a token out.
    none = not field.required and "default" not in schema and schema.get("minimum", 0) > 0
    return None if none and not int(number[1]) else int(number[1])
