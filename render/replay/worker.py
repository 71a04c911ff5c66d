"""What a worker process runs to make a replay page."""

from engine.record import Record
from render.replay.page import page
from render.text import using


def drawn(record: Record, language: str) -> bytes:
    with using(language):
        return page(record)
