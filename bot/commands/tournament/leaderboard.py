"""`/leaderboard`."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.new import GAME_CHOICES
from bot.host.host import Host
from bot.ui.reply import reply
from bot.ui.tournament import ratings


def leaderboard_command(host: Host) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(description="This server's ratings")
    @app_commands.describe(game="Which game")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def leaderboard(interaction: discord.Interaction, game: str | None = None) -> None:
        await reply(interaction, ratings.leaderboard(host, interaction.guild_id, game))

    return leaderboard
