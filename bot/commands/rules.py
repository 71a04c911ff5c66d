"""`/rules`."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.host.host import Host
from bot.ui import rules
from bot.ui.reply import reply
from bot.ui.screen import MOST_OPTIONS


def rules_command(host: Host) -> app_commands.Command[Any, ..., None]:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = (await rules.book(host, interaction)).search(typed)
        return [Choice(name=entry.label, value=entry.label) for entry in found[:MOST_OPTIONS]]

    @app_commands.command(name="rules", description="Look up a rule or a card")
    @app_commands.describe(topic="A topic, a card's name or a question")
    @app_commands.autocomplete(topic=suggest)
    async def look_up(interaction: discord.Interaction, topic: str = "") -> None:
        await reply(interaction, rules.look_up(host, interaction, topic))

    return look_up
