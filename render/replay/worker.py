"""What a worker process runs to make a replay page."""

from engine.record import BadRecord, Record
from render.replay.page import page
from render.text import using


def drawn(record: str, language: str) -> bytes:
    try:
        with using(language):
            return page(Record.model_validate_json(record))
    except BadRecord as error:
        raise BadRecord(str(error)) from None  # a subclass may hold what cannot be pickled
