"""Reads what people type, in their own language and in English."""

from render.text import ENGLISH, language


class Unreadable(Exception):
    """Its message is markdown in the reader's language, and names the cause."""


def languages() -> list[str]:
    """The languages to read, the reader's own first."""
    return list(dict.fromkeys([language(), ENGLISH]))
