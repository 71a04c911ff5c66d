"""What a server gets besides its tables: a welcome, a posted home, and results."""

import logging
from functools import partial

import discord

from bot.core import home
from bot.core.core import Core
from bot.discord import places
from bot.discord.errors import FAILURES, Code, is_temporary
from bot.discord.outbox.sending import edit, language_of_server, send
from bot.store.setups import PostedHome
from bot.store.times import MINUTE
from render.screens import server as screens
from render.screens.home import home_screen
from render.screens.screen import Screen
from render.text import using

log = logging.getLogger(__name__)

OLD_EDIT_GAP = 5 * MINUTE  # Discord limits the edits of messages over an hour old


async def welcome(client: discord.Client, core: Core, guild: discord.Guild) -> None:
    """Once, in the server's channel for system messages or else the first that allows it."""
    channels = filter(None, [guild.system_channel, *guild.text_channels])
    channel = next((c for c in channels if not places.missing_in(c, places.TO_POST)), None)
    if channel and await core.setups.claim_welcome(guild.id):
        try:
            with using(await language_of_server(client, core, guild.id)):
                await send(client.get_partial_messageable(channel.id), screens.welcome(), "welcome")
        except FAILURES as error:
            log.warning("The welcome to server %d was not sent: %s", guild.id, error)


async def _home(client: discord.Client, core: Core, guild_id: int, channel_id: int) -> Screen:
    guild = client.get_guild(guild_id)
    assert guild
    place = places.place_of(guild, channel_id) or 0
    listing = await home.of_server(core, guild_id, partial(places.shares_readers, guild, place))
    with using(await language_of_server(client, core, guild_id)):
        return home_screen(listing)


async def post_home(
    client: discord.Client, core: Core, guild_id: int, channel_id: int, request_id: int
) -> None:
    screen = await _home(client, core, guild_id, channel_id)
    message_id = await send(client.get_partial_messageable(channel_id), screen, request_id)
    await core.setups.set_home(guild_id, PostedHome(channel_id, message_id, screen.digest))
    core.listeners.server_changed(guild_id)


class ServerOutbox:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._core = client, core

    async def deliver(self, guild_id: int) -> int | None:
        """Returns how soon to come again, if an edit must wait."""
        if not self._client.get_guild(guild_id):
            return None
        await self._post_results(guild_id)
        posted = await self._core.setups.home(guild_id)
        return await self._update_home(guild_id, posted) if posted else None

    async def _post_results(self, guild_id: int) -> None:
        """Of the games between people."""
        client, core = self._client, self._core
        for result_id, table_id in await core.setups.results_owed(guild_id):
            table = await core.load(table_id)
            channel_id = (await core.setups.setup(guild_id)).results_channel
            if channel_id and sum(bool(seat.person) for seat in table.seats) > 1:
                with using(await language_of_server(client, core, guild_id)):
                    screen = screens.result(table)
                try:
                    await send(client.get_partial_messageable(channel_id), screen, result_id)
                except discord.HTTPException as error:
                    if is_temporary(error):
                        raise
                    log.warning("A result for channel %d was refused: %s", channel_id, error)
            await core.setups.note_result_posted(guild_id, result_id)

    async def _update_home(self, guild_id: int, posted: PostedHome) -> int | None:
        """One that was deleted stays so."""
        setups = self._core.setups
        channel = self._client.get_partial_messageable(posted.channel_id)
        screen = await _home(self._client, self._core, guild_id, posted.channel_id)
        if screen.digest == posted.digest:
            return None
        try:
            await edit(channel.get_partial_message(posted.message_id), screen)
        except discord.NotFound:
            await setups.note_home_gone(guild_id, posted.message_id)
        except discord.HTTPException as error:
            if error.code == Code.TOO_MANY_OLD_EDITS:
                return OLD_EDIT_GAP
            if is_temporary(error):
                raise
            log.warning("An edit of server %d's home was refused: %s", guild_id, error)
        else:
            await setups.note_home_edited(guild_id, posted.message_id, screen.digest)
        return None
