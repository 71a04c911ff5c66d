"""Opens an untrusted workbook, within limits, and gives the values in its sheets."""

import re
import warnings
from collections.abc import Collection
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries

from engine.mistakes import BadCards, Mistake, TooManyCells, UnknownFormat, UnpacksTooLarge
from render.kit.words import keywords

MOST_UNPACKED = 5_000_000
_MOST_TAGS = 60_000  # in one part, since parsing takes up to 1 KB for each
_MOST_ROWS = 1_048_576  # Excel's own limit
_MOST_COLUMNS = 100
_MOST_MERGES = 1000
_TALLEST_MERGE = 200

# openpyxl's streaming reader shows neither of these.
_MERGE = re.compile(rb'<mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_NEVER_CALCULATED = re.compile(
    rb'<c r="([A-Z]{1,3}[0-9]{1,7})"(?![^<>]*"str")[^<>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)

# It warns of each feature that it skips, such as conditional formats.
warnings.filterwarnings("ignore", module="openpyxl")

NO_RESULT = object()  # the value of a formula that failed, or was never calculated


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    rows: dict[int, dict[int, object]]  # by row and column, from 1; blank cells are left out


def cell_name(row: int, column: int) -> str:
    return f"{get_column_letter(column)}{row}"


def key(text: object) -> str:
    """A name or heading without its case, spaces and punctuation."""
    return "".join(keywords(str(text)[:100]))


def read_sheets(saved: bytes, titles: Collection[str]) -> dict[str, Sheet]:
    """Those of the named sheets that the workbook has."""
    wanted = {key(title): title for title in titles}
    try:
        _check_size(saved)
        reader = _Reader(BytesIO(saved), read_only=True, data_only=True, keep_links=False)
        reader.read()
        return {
            title: reader.sheet(name)
            for name in reader.parts
            if (title := wanted.pop(key(name), None))
        }
    except BadCards:
        raise
    except Exception as error:  # openpyxl raises almost any kind on a damaged file
        raise BadCards(Mistake(UnknownFormat())) from error


def _check_size(saved: bytes) -> None:
    with ZipFile(BytesIO(saved)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise BadCards(Mistake(UnpacksTooLarge(MOST_UNPACKED // 1000)))
        for member in members:
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("a workbook is stored or deflated")
            # A part that is larger than it claims shows here, without being unpacked whole.
            claimed, member.file_size = member.file_size, member.file_size + 1
            with archive.open(member) as part:
                unpacked = part.read(claimed + 1)
            if len(unpacked) > claimed:
                raise ValueError("a part's size is wrong")
            if unpacked.count(b"<") > _MOST_TAGS:
                raise BadCards(Mistake(TooManyCells()))


class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        self.parts = {sheet.name: link.target for sheet, link in self.parser.find_sheets()}
        if len(set(self.parts.values())) < len(self.parser.sheets):
            raise ValueError("sheets share a part, which would be parsed once for each")
        super().read_worksheets()

    def sheet(self, title: str) -> Sheet:
        rows: dict[int, dict[int, object]] = {}
        cells = self.wb[title].iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS)
        blank = None
        for number, row in enumerate(cells, 1):
            if row is blank:  # openpyxl repeats one tuple for every row that the file omits
                continue
            values = {
                column: NO_RESULT if cell.data_type == "e" else cell.value
                for column, cell in enumerate(row, 1)
                if cell.value is not None and str(cell.value).strip()
            }
            if values:
                rows[number] = values
            else:
                blank = row
        xml = self.archive.read(self.parts[title])
        for name in _NEVER_CALCULATED.findall(xml):
            column, top, _, _ = _bounds(name)
            rows.setdefault(top, {})[column] = NO_RESULT
        for name in _MERGE.findall(xml)[:_MOST_MERGES]:
            column, top, _, bottom = _bounds(name)
            if column in rows.get(top, {}):
                for below in range(top + 1, min(bottom, top + _TALLEST_MERGE) + 1):
                    if below in rows:
                        rows[below][column] = rows[top][column]
        return Sheet(title[:31], dict(sorted(rows.items())))


def _bounds(name: bytes) -> list[int]:
    return [bound or 0 for bound in range_boundaries(name.decode())]
