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
        "3. The panel explains each step, and offers only your moves. Stuck? Press **Hint**.",
        *(f"### {shown.title}\n{shown.blurb}" for shown in PRESENTERS.values()),
        f"-# `/rules` looks up any rule or card. To type your moves, use {commands}.",
        "-# `/me games` lists your games, and `/tournament create` opens an event.",
        "-# With a screen reader, `/me settings text_only:True` describes every picture in words.",
    ]
    return notice("\n".join(lines))


@app_commands.command(name="help", description="How to get into a game")
async def help_command(interaction: discord.Interaction) -> None:
    await reply(interaction, _help())
