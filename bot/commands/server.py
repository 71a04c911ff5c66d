"""`/server`: what a server's managers set for all its games."""

import asyncio

import discord
from discord import app_commands

from bot.commands.finding import lacking
from bot.commands.new import GAME_CHOICES
from bot.host.errors import Denied
from bot.host.host import Host
from bot.ui.reply import reply
from bot.ui.screen import Screen, notice
from engine import owncards
from engine.game import AnyGame
from engine.games import GAMES
from engine.mistakes import BadCards
from render.cardfiles.wording import describe
from render.games import PRESENTERS
from render.kit.words import count, escape

MISTAKES_SHOWN = 10


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class ServerCommands(app_commands.Group, name="server", description="Settings for this server"):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._files = host.card_files
        self._events = host.events

    @app_commands.command(description="Show or set the role that may run tournaments")
    @app_commands.describe(role="Its members may organise", reset="Leave it to Manage Server alone")
    async def organiser(
        self,
        interaction: discord.Interaction,
        role: discord.Role | None = None,
        reset: bool = False,
    ) -> None:
        async def work() -> Screen:
            guild_id = _managed_server(interaction)
            if role and reset:
                raise Denied("Give either a `role` or `reset`, not both. Nothing has changed.")
            if role or reset:
                await self._events.set_organiser_role(guild_id, role.id if role else None)
            role_id = await self._events.organiser_role(guild_id)
            also = f", or the <@&{role_id}> role," if role_id else ""
            return notice(f"Anyone with **Manage Server**{also} can run tournaments.")

        await reply(interaction, work())

    @app_commands.command(description="Name any permission that I lack in this channel")
    async def check(self, interaction: discord.Interaction) -> None:
        async def work() -> Screen:
            if names := lacking(interaction.app_permissions):
                return notice(f"I lack {names} here. Allow that under Edit Channel, Permissions.")
            return notice("I have every permission that I need in this channel.")

        await reply(interaction, work())

    @app_commands.command(description="Show, replace or reset this server's cards for a game")
    @app_commands.describe(
        game="Which game",
        file="A card file to play with from now on",
        reset="Go back to the built-in cards",
    )
    @app_commands.choices(game=GAME_CHOICES)
    async def cards(
        self,
        interaction: discord.Interaction,
        game: str,
        file: discord.Attachment | None = None,
        reset: bool = False,
    ) -> None:
        await reply(interaction, self._cards(interaction, GAMES[game], file, reset=reset))

    async def _cards(
        self,
        interaction: discord.Interaction,
        game: AnyGame,
        file: discord.Attachment | None,
        *,
        reset: bool,
    ) -> Screen:
        guild_id, title = _managed_server(interaction), PRESENTERS[game.key].title
        if file and reset:
            raise Denied("Give either a `file` or `reset`, not both. Nothing has changed.")
        own = await self._files.of_server(guild_id, game.key)
        if file:
            try:
                owncards.check_size(file.size)
                checked = await asyncio.to_thread(owncards.check, await file.read(), game)
            except BadCards as error:
                return _refusal("\n".join(map(describe, error.mistakes)))
            await self._files.set_for_server(guild_id, game.key, checked.source)
        elif reset:
            await self._files.reset_for_server(guild_id, game.key)
        else:
            screen = notice(
                f"This server plays {title} with {'its own' if own else 'the built-in'} cards. "
                "To change them, edit this file and give it to `/server cards` as `file`."
            )
            screen.file = f"{game.key}.toml", (own or game.card_source).encode()
            return screen
        screen = notice(
            f"New games of {title} will use {'your' if file else 'the built-in'} cards. "
            "Games already running keep the cards they began with."
        )
        if own:  # handed back, in case it was the only copy
            screen.file = f"{game.key}-previous.toml", own.encode()
        return screen


def _managed_server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Denied("This needs the **Manage Server** permission.")
    return interaction.guild_id


def _refusal(report: str) -> Screen:
    mistakes = report.splitlines()
    lines = [f"That file has {count(len(mistakes), 'mistake')}, so nothing has changed."]
    screen = notice("\n".join(lines + [f"- {escape(m)}" for m in mistakes[:MISTAKES_SHOWN]]))
    if len(mistakes) > 1:
        screen.file = "all-mistakes.txt", report.encode()
    return screen
