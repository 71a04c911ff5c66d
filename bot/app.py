"""The client, and the wiring between its parts."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands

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
        self._housekeeping: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        db = await Database.open(self.settings.database)
        posts = Posts(db)
        # Looked up at each call, since a simulated Discord swaps in its own clock.
        self.host = Host(db, lambda: discord.utils.utcnow(), self._on_saved)
        computers = Computers(self.host)
        self._posting = Workers(Delivery(self, self.host, posts).deliver)
        self._thinking = Workers(computers.move)
        self._housekeeping = asyncio.create_task(self._keep_house(db, posts, computers))
        commands.register(self.tree, self.host)
        await self.tree.sync()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Commands are registered. Add the bot to a server with %s", invite)

    def _on_saved(self, hosted: Hosted) -> None:
        if hosted.changes.due:
            self._posting.wake(hosted.table.id)
        if hosted.table.thinking:
            self._thinking.wake(hosted.table.id)

    async def _keep_house(self, db: Database, posts: Posts, computers: Computers) -> None:
        """Takes up whatever a restart or a failure left undone, and closes up when cancelled."""
        try:
            while True:
                try:
                    for table_id in await posts.tables_owed():
                        self._posting.wake(table_id)
                    for table_id in await self.host.tables.thinking():
                        self._thinking.wake(table_id)
                except StorageError:
                    log.exception("The database could not be read")
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            await self._thinking.stop()
            await self._posting.stop()
            computers.close()
            await db.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(self.host, interaction)

    async def close(self) -> None:
        if housekeeping := self._housekeeping:
            self._housekeeping = None
            housekeeping.cancel()
            with suppress(asyncio.CancelledError):
                await housekeeping
        await super().close()


def create_bot() -> Camphost:
    """The unstarted client, set up from the environment."""
    return Camphost(Settings())
