import random
import struct
from datetime import date
from functools import cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from bot.cli import app
from engine.games import GAMES
from engine.mistakes import BadCards
from render import cardfiles
from render.cardfiles.wording import describe
from render.cardfiles.writing import write_workbook
from tests.render.test_any_cards import mutated

CAMPING, PARKS = GAMES["camping"], GAMES["parks"]
every_game = pytest.mark.parametrize("game", [CAMPING, PARKS], ids=["camping", "parks"])


@cache
def exported(game):
    return cardfiles.workbook(game, game.card_source)


def opened(game):
    return load_workbook(BytesIO(exported(game)))


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def mistakes(file):
    with pytest.raises(BadCards) as caught:
        cardfiles.check(file if isinstance(file, bytes) else saved(file))
    return [describe(mistake) for mistake in caught.value.mistakes]


def under(sheet, heading, row=2):
    return sheet.cell(row, [cell.value for cell in sheet[1]].index(heading) + 1)


def setting(book, name):
    return next(value for label, value, _ in book["Settings"].rows if label.value == name)


def untidy(book):
    """A title, other case, moved columns, empty rows, numbers as text, and spare parts."""
    for sheet in book.worksheets[2:]:
        header, *rows = [row[::-1] for row in sheet.values if any(row)]
        title = sheet.title
        book.remove(sheet)
        sheet = book.create_sheet(f" {title.upper()}", 0)
        sheet.append(["My own box", "name"])
        sheet.append([])
        sheet.append([None, *(f"{heading.title()} " for heading in header), "Notes"])
        for row in rows:
            typed = [f" {value}\xa0" if value is not None else " " for value in row]
            sheet.append([None, *(v.upper() if v.islower() else v for v in typed), "checked"])
            sheet.append([])
    book.create_sheet("Scratch", 0).append(["name", "season", "=1/0"])
    return book


@every_game
def test_a_workbook_reads_as_the_cards_that_it_was_made_from(game):
    own = cardfiles.check(exported(game))
    assert own.game is game
    assert game.parse_cards(own.source) == game.cards


@every_game
def test_any_cards_survive_a_workbook(game):
    cards = mutated(game, random.Random(1))
    assert cardfiles.check(write_workbook(game, cards)).cards == cards


@every_game
def test_a_workbook_as_people_leave_it_reads_the_same(game):
    assert cardfiles.check(saved(untidy(opened(game)))).cards == game.cards


def test_zeros_dashes_money_and_merged_cells_are_read_as_meant():
    book = opened(CAMPING)
    sheet = book["Amenities"]
    under(sheet, "adds animal").value = 0
    under(sheet, "adds cabin").value = "-"
    under(sheet, "needs").value = "water"
    column = under(sheet, "needs").column_letter
    sheet.merge_cells(f"{column}2:{column}3")
    setting(book, "start money").value = "$250k"
    cards = cardfiles.check(saved(book)).cards
    assert not {"animal", "cabin"} & set(cards.amenities[0].adds)
    assert [card.needs for card in cards.amenities[:2]] == ["water", "water"]
    assert cards.start.money == 250


def test_each_mistake_names_its_sheet_and_cell():
    book = opened(PARKS)
    book["Parks"]["F2"] = 10
    book["Parks"]["A4"] = date(2027, 4, 1)
    book["Parks"]["B5"] = "=1+1"
    book["Gear"]["B3"] = None
    book["Canteens"]["A3"] = "forest canteen"
    book["Settings"]["B3"] = "many"
    assert sorted(line.partition(" (")[0] for line in mistakes(book)) == [
        "Sheet Canteens, cell A3",
        "Sheet Gear, cell B3",
        "Sheet Parks, cell A4",
        "Sheet Parks, cell B5",
        "Sheet Parks, cell F2",
        "Sheet Settings, cell B3",
    ]
    assert (
        'Sheet Parks, cell F2 (parks "Acadia", points): '
        "should be a whole number from 1 to 9, not 10" in mistakes(book)
    )


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda book: book.remove(book["Bonuses"]), "Sheet Bonuses: missing"),
        (lambda book: book.remove(book["Settings"]), "Sheet Settings: missing"),
        (lambda book: book["Amenities"].cell(1, 3, "neds"), "cell C1 (neds): no such field"),
        (lambda book: book["Bonuses"].cell(1, 5, "Points"), "cell E1 (points): given twice"),
        (lambda book: book["Bonuses"].delete_rows(2, 3), "Sheet Bonuses: should be a list of 18"),
        (lambda book: book["Bonuses"].cell(2, 1, "#NAME?"), "cell A2 (bonuses, name): its formula"),
        (lambda book: book["Bonuses"].cell(2, 3, 2.5), "not 2.5"),
        (lambda book: book["Settings"].append(["start money", 5]), "given twice"),
        (lambda book: book["Settings"].append(["strat money", 5]), "no such field"),
        (lambda book: book["Settings"].cell(2, 2, "chess"), "cell B2 (game): should be one of"),
        (lambda book: [book["Maintenance"].append(["Gate", 1]) for _ in range(9)], "but has 15"),
    ],
)
def test_a_change_that_cannot_be_read_gets_one_message_with_its_cause(change, says):
    change(book := opened(CAMPING))
    [line] = mistakes(book)
    assert says in line


@pytest.mark.parametrize("name", ["=1+1", "+A1", "@SUM(A1)", "#N/A", "007"])
def test_a_name_is_never_a_formula(name):
    source = PARKS.card_source.replace('"Acadia"', f'"{name}"')
    file = cardfiles.workbook(PARKS, source)
    cell = load_workbook(BytesIO(file))["Parks"]["A2"]
    assert (cell.value, cell.data_type, cell.number_format) == (name, "s", "@")
    assert cardfiles.check(file).cards.parks[0].name == name


def test_keywords_have_drop_down_lists_and_the_first_sheet_explains_them():
    book = opened(CAMPING)
    rules = {str(rule.sqref): rule for rule in book["Amenities"].data_validations.dataValidation}
    assert rules["C2:C201"].formula1.startswith('"picnic,pets,wifi')
    assert "exchange bonus" in "".join(row[0] or "" for row in book["Instructions"].values)


def with_padding(size, filling=b"\0"):
    file = BytesIO(exported(PARKS))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", filling * size)
    return file.getvalue()


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    assert cardfiles.check(with_padding(4_500_000))
    assert "more than 5,000 KB" in mistakes(with_padding(5_000_000))[0]
    assert "too many cells" in mistakes(with_padding(100_000, b"<c/>"))[0]
    lying = with_padding(6_000_000).replace(struct.pack("<I", 6_000_000), struct.pack("<I", 10))
    assert "Save it again" in mistakes(lying)[0]


def test_a_damaged_workbook_is_refused():
    assert "Save it again" in mistakes(exported(PARKS)[:5000])[0]


def test_the_command_line_gives_and_takes_workbooks(tmp_path):
    runner, file = CliRunner(), str(tmp_path / "Mine.XLSX")
    assert runner.invoke(app, ["cards", "export", "parks", "--out", file]).exit_code == 0
    assert "same as the built-in" in runner.invoke(app, ["cards", "check", file]).stdout
    played = runner.invoke(app, ["simulate", "parks", "--games", "1", "--cards", file])
    assert played.exit_code == 0
