"""`/game new`. Its table options come from the games' own options models."""

from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.signature import Option, command
from bot.host import lobby
from bot.host.errors import Denied
from bot.host.host import Host
from bot.store.tables import ChannelBusy
from bot.ui.reply import reply
from bot.ui.screen import Screen, notice
from bot.ui.visit import guest, user_of
from engine.games import GAMES
from render.games import PRESENTERS
from render.kit.words import bold, clip, listed

GAME_CHOICES = [Choice(name=shown.title, value=key) for key, shown in PRESENTERS.items()]


def new_command(host: Host) -> app_commands.Command[Any, ..., None]:
    async def new(interaction: discord.Interaction, **given: Any) -> None:
        await reply(interaction, _open(host, interaction, **given))

    options = {
        name: Option(name, field.annotation, clip(f"{shown.title}: {field.description}", 100))
        for shown in PRESENTERS.values()
        for name, field in shown.game.options_type.model_fields.items()
    }
    made = command(
        "new",
        "Open a lobby in this channel",
        new,
        [
            Option("game", str, "What to play", required=True),
            Option("invite", discord.User, "Reserve a seat for someone"),
            *options.values(),
        ],
    )
    return app_commands.choices(game=GAME_CHOICES)(made)


async def _open(
    host: Host,
    interaction: discord.Interaction,
    game: str,
    invite: discord.User | None,
    **options: str | None,
) -> Screen:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Denied("A game needs a channel. Use `/game new` in a server.")
    rules, title = GAMES[game], PRESENTERS[game].title
    given = {name: value for name, value in options.items() if value is not None}
    if foreign := [f"`{name}`" for name in given if name not in rules.options_type.model_fields]:
        raise Denied(f"{title} has no option {listed(foreign)}. Leave it out.")
    in_thread = isinstance(interaction.channel, discord.Thread)
    _require(interaction, "send_messages_in_threads" if in_thread else "send_messages")
    open_table = partial(
        lobby.open_table,
        host,
        rules,
        rules.options_type.model_validate(given),
        guild_id=interaction.guild_id,
        author=user_of(interaction),
        guests=[guest(invite.id, invite.display_name, bot=invite.bot)] if invite else [],
    )
    with suppress(ChannelBusy):
        await open_table(channel_id=interaction.channel_id)
        return notice("Your lobby is open. Press **Start** there when everyone has a seat.")
    thread = await _open_thread(interaction, title)
    await open_table(channel_id=thread.id)
    return notice(f"This channel has a game already, so your lobby is in {thread.mention}.")


def _require(interaction: discord.Interaction, *extra: str) -> None:
    needed = ("view_channel", "attach_files", *extra)
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        names = listed([f"**{name.replace('_', ' ').title()}**" for name in missing])
        raise Denied(f"I need {names} in this channel. Ask a moderator, or try another channel.")


async def _open_thread(interaction: discord.Interaction, title: str) -> discord.Thread:
    channel, name = interaction.channel, interaction.user.display_name
    if not isinstance(channel, discord.TextChannel):
        raise Denied(
            "There is a game here already. `/game new` in a text channel opens another, "
            "and `/game end` ends this one."
        )
    _require(interaction, "create_public_threads", "send_messages_in_threads")
    try:
        starter = await channel.send(f"{bold(name)} opened another table: {title}.")
        return await starter.create_thread(name=clip(f"{title} with {name}", 100))
    except discord.HTTPException as error:
        raise Denied("Discord would not let me open a thread. Try another channel.") from error
