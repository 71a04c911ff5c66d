"""The permissions that the bot needs."""

from collections.abc import Iterable

import discord

NEEDED = (
    "view_channel",
    "send_messages",
    "attach_files",
    "read_message_history",
    "create_public_threads",
    "send_messages_in_threads",
)
PERMISSIONS = discord.Permissions(**dict.fromkeys(NEEDED, True))


def lacking(granted: discord.Permissions, needed: Iterable[str] = NEEDED) -> list[str]:
    return [name for name in dict.fromkeys(needed) if not getattr(granted, name)]
