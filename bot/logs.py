"""The log, which holds no player's secrets: whoever runs the bot may be playing too."""

import logging
import sqlite3
from traceback import format_tb
from typing import Any

import discord
from pydantic import ValidationError

# These describe code or the machine. Any other error might quote a card, a state or a token.
_QUOTED = (sqlite3.Error, discord.DiscordException, AttributeError, NameError, TypeError)


def summary(error: BaseException) -> str:
    detail = ""
    if isinstance(error, _QUOTED):
        detail = str(error)
    elif isinstance(error, OSError):
        detail = f"errno {error.errno}"
    elif isinstance(error, ValidationError):
        found = (f"{each['type']} at {each['loc']}" for each in error.errors()[:5])
        detail = f"{error.title}: {', '.join(found)}"
    return f"{type(error).__name__}: {detail}".removesuffix(": ")


def _trace(error: BaseException) -> str:
    causes = [*getattr(error, "exceptions", ()), error.__cause__ or error.__context__]
    frames = "".join(format_tb(error.__traceback__))
    own = f"Traceback (most recent call last):\n{frames}{summary(error)}"
    return "\n".join([*(_trace(cause) for cause in causes if cause), own])


class Discreet(logging.Formatter):
    """A traceback says where and what kind, and leaves out the values."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname:<8} {name}: {message}", style="{")

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return _trace(ei[1]) if ei[1] else ""
