"""The client, and the wiring between its parts."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import tasks

from bot import commands
from bot.host.computers import Computers
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.settings import Settings
from bot.store.database import Database, StorageError
from bot.store.posts import Posts
from bot.ui.delivery import Delivery
from bot.ui.router import route
from bot.workers import Workers

log = logging.getLogger(__name__)

SWEEP_SECONDS = 30
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


class Camphost(discord.Client):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )

    async def setup_hook(self) -> None:
        self._db = await Database.open(self.settings.database)
        self._posts = Posts(self._db)
        # Looked up at each call, since a simulated Discord swaps in its own clock.
        self.host = Host(self._db, lambda: discord.utils.utcnow(), self._on_saved)
        self._computers = Computers(self.host)
        self._posting = Workers(Delivery(self, self.host, self._posts).deliver)
        self._thinking = Workers(self._computers.move)
        self._sweep.start()
        commands.register(self.tree, self.host)
        await self.tree.sync()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Commands are registered. Add the bot to a server with %s", invite)

    def _on_saved(self, hosted: Hosted) -> None:
        if hosted.changes.due:
            self._posting.wake(hosted.table.id)
        if hosted.table.thinking:
            self._thinking.wake(hosted.table.id)

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _sweep(self) -> None:
        """Takes up whatever a restart or a failure left undone."""
        try:
            for table_id in await self._posts.tables_owed():
                self._posting.wake(table_id)
            for table_id in await self.host.tables.thinking():
                self._thinking.wake(table_id)
        except StorageError:
            log.exception("The database could not be read")

    @_sweep.after_loop
    async def _close_up(self) -> None:
        """Tied to the sweep, so that it also runs when the bot's tasks are simply cancelled."""
        await self._thinking.stop()
        await self._posting.stop()
        self._computers.close()
        await self._db.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(self.host, interaction)

    async def close(self) -> None:
        if sweeping := self._sweep.get_task():
            self._sweep.cancel()
            await asyncio.wait([sweeping])
        await super().close()


def create_bot() -> Camphost:
    """The unstarted client, set up from the environment."""
    return Camphost(Settings())
