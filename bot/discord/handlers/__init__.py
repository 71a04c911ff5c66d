"""What comes in: a command or a click becomes a call on the core, and its result a screen.

Importing a module here registers its commands and controls.
"""

from bot.discord.handlers import (
    lobby,
    managing,
    me,
    moves,
    packs,
    playing,
    rules,
    server,
    tournament,
    watching,
)

__all__ = [
    "lobby",
    "managing",
    "me",
    "moves",
    "packs",
    "playing",
    "rules",
    "server",
    "tournament",
    "watching",
]
