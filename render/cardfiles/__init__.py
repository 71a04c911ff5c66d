"""Card files as people edit them: TOML, or a workbook. Reading or writing can take seconds."""

from engine import owncards
from engine.game import AnyGame

MOST_BYTES = 1_000_000  # of a workbook

# The workbook modules are imported on first use, since openpyxl takes 0.2 s and 15 MB.


def check(saved: bytes, game: AnyGame | None = None) -> owncards.OwnCards:
    """Reads either kind of file, or raises `BadCards`. With no `game`, the file names its own."""
    owncards.check_size(len(saved), MOST_BYTES)
    if not saved.startswith(b"PK\3\4"):
        return owncards.check(saved, game)
    from render.cardfiles.reading import read_workbook

    return read_workbook(saved, game)


def workbook(game: AnyGame, source: str) -> bytes:
    """A card file as `.xlsx`, with instructions in the reader's language."""
    from render.cardfiles.writing import write_workbook

    return write_workbook(game, owncards.cards_type(game).parse(source))
