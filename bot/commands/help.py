"""`/help`."""

import discord
from discord import app_commands

from bot.ui.reply import reply
from bot.ui.screen import Screen, notice
from render.games import PRESENTERS


async def _help() -> Screen:
    commands = " and ".join(f"`/{shown.command}`" for shown in PRESENTERS.values())
    lines = [
        "1. `/game new` opens a lobby. Friends press **Join**, and you press **Start**.",
        "2. When the table calls you, press **Play** to open your private panel.",
        "3. The panel explains each step, and offers only the moves that are open to you.",
        *(f"### {shown.title}\n{shown.blurb}" for shown in PRESENTERS.values()),
        f"-# If you would rather type, every move is also under {commands}.",
    ]
    return notice("\n".join(lines))


@app_commands.command(name="help", description="How to get into a game")
async def help_command(interaction: discord.Interaction) -> None:
    await reply(interaction, _help())
