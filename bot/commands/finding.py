"""What a command is about: which game, which person and which channel."""

import re
from collections.abc import Iterable

import discord
from discord.app_commands import Choice

from bot.host.errors import Denied
from bot.host.host import MOST_LISTED, Host
from bot.host.hosted import User
from bot.store.rows import Status
from bot.store.tables import Listing
from bot.ui.screen import MOST_OPTIONS
from bot.ui.visit import Visit, guest
from render.games import PRESENTERS
from render.kit.words import clip, listed

WHICH_GAME = "Which game, if it is not this channel's"
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
NEEDED = tuple(name for name, wanted in PERMISSIONS if wanted)


async def find(
    host: Host, interaction: discord.Interaction, named: str | None, game: str | None = None
) -> Visit:
    """The game that is named, or the channel's, or in a DM the user's only one.

    `game` is the key of the game that the command belongs to, if it belongs to one.
    """
    if named:
        number = re.search(r"(?:^|#)([0-9]{1,15})\b", named.strip())
        if not number:
            raise Denied("Pick a game from the list, or give its number, such as `12`.")
        hosted = await host.load(int(number[1]))
    elif interaction.guild_id is None:
        hosted = await host.load(_only(await _listed(host, interaction, game)))
    elif table := await host.tables.latest_in(interaction.channel_id or 0):
        hosted = await host.hosting(table)
    else:
        raise Denied("There is no game in this channel. `/game new` opens one.")
    visit = Visit.of(host, interaction, hosted)
    if game not in (None, hosted.table.game):
        shown = PRESENTERS[hosted.table.game]
        raise Denied(f"This is a game of {shown.title}. Its moves are under `/{shown.command}`.")
    return visit


async def _listed(host: Host, interaction: discord.Interaction, game: str | None) -> list[Listing]:
    tables = await host.tables.listed(interaction.user.id, interaction.channel_id, MOST_LISTED)
    return [table for table in tables if game in (None, table.game)]


def _only(tables: list[Listing]) -> int:
    if not tables:
        raise Denied("You have no such game yet. `/game new` in a server's channel opens one.")
    if sum(table.status == Status.PLAYING for table in tables) > 1:
        raise Denied("You are in several games. Add the `game` option to say which.")
    return next((table for table in tables if table.status == Status.PLAYING), tables[0]).id


async def suggest_games(
    host: Host, interaction: discord.Interaction, typed: str, game: str | None = None
) -> list[Choice[str]]:
    choices = [
        Choice(
            name=clip(f"{PRESENTERS[t.game].title} #{t.id} ({t.status}): {t.names}", 100),
            value=str(t.id),
        )
        for t in await _listed(host, interaction, game)
    ]
    return [c for c in choices if typed.strip().casefold() in c.name.casefold()][:MOST_OPTIONS]


def guest_of(person: discord.User) -> User:
    return guest(person.id, person.display_name, bot=person.bot)


def lacking(granted: discord.Permissions, needed: Iterable[str] = NEEDED) -> str:
    """Those of the permissions that the bot does not have here, by their names in Discord."""
    missing = [name for name in needed if not getattr(granted, name)]
    return listed([f"**{name.replace('_', ' ').title()}**" for name in missing])


def check_can_post(interaction: discord.Interaction, *also: str) -> tuple[int, int]:
    """The server and channel of a command, if a game could be played there."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Denied("A game needs a channel. Use this command in a server.")
    in_thread = isinstance(interaction.channel, discord.Thread)
    send = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", send, "attach_files", *also)
    if names := lacking(interaction.app_permissions, dict.fromkeys(needed)):
        raise Denied(f"I need {names} in this channel. Ask a moderator, or try another channel.")
    return interaction.guild_id, interaction.channel_id
