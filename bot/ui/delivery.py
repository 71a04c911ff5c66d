"""Sends the posts that are due. Content is made at sending, so a table's pending posts merge."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.store.posts import Posts
from bot.store.rows import CHANNEL, DMs, Post
from bot.ui.panel import secrets_screen
from bot.ui.screen import Screen, prepare
from bot.ui.table import recap, table_screen
from engine.chance import derive_seed

log = logging.getLogger(__name__)

AT_ONCE = 16  # tables; this bounds the pictures in memory when a backlog clears
OPENING_DMS_TOO_FAST = 40003
NOBODY = discord.AllowedMentions.none()


def _will_heal(error: discord.HTTPException) -> bool:
    return error.status >= 500 or error.status == 429 or error.code == OPENING_DMS_TOO_FAST


class Delivery:
    def __init__(self, client: discord.Client, host: Host, posts: Posts) -> None:
        self._client = client
        self._host = host
        self._posts = posts
        self._slots = asyncio.Semaphore(AT_ONCE)

    async def deliver(self, table_id: int) -> None:
        async with self._slots:
            # Read before the table, so that a post is never marked done for a state it missed.
            owed = await self._posts.owed(table_id)
            if not owed:
                return
            hosted = await self._host.load(table_id)
            for post in owed:
                send = self._to_channel if post.recipient == CHANNEL else self._to_player
                try:
                    await send(hosted, post)
                except discord.HTTPException as error:
                    log.warning("A post for table %d was refused: %s", table_id, error)
                    if not _will_heal(error):
                        await self._posts.settle(post)  # the next change will try again

    async def _to_channel(self, hosted: Hosted, old: Post) -> None:
        table, post = hosted.table, old
        channel = self._client.get_partial_messageable(table.channel_id)
        if old.wait != table.wait:
            post = replace(old, message_id=None, wait=table.wait, recap_through=table.wait_opened)
            post.recap_after = old.recap_through
        moves = await self._host.tables.moves(table.id, post.recap_after, post.recap_through)
        await self._show(channel, hosted, post, table_screen(hosted, moves))
        if post is not old and old.message_id:
            with suppress(discord.HTTPException):
                await self._retire(channel.get_partial_message(old.message_id), hosted, old)

    async def _retire(self, message: discord.PartialMessage, hosted: Hosted, post: Post) -> None:
        """Only the story stays: an outdated board and list of names would mislead."""
        moves = await self._host.tables.moves(post.table_id, post.recap_after, post.recap_through)
        if scenes := recap(hosted, moves):
            kept = await prepare(Screen(scenes))
            await message.edit(view=kept.view, attachments=kept.files(), allowed_mentions=NOBODY)
        else:
            await message.delete()

    async def _to_player(self, hosted: Hosted, post: Post) -> None:
        seat = hosted.table.seat_of(post.recipient)
        assert seat is not None
        try:
            channel = self._client.get_partial_messageable(await self._dm_channel(post.recipient))
            await self._show(channel, hosted, post, secrets_screen(hosted, seat))
        except discord.Forbidden as error:
            if not _will_heal(error):
                async with self._host.changing(post.table_id) as fresh:
                    if fresh.table.seats[seat].dms == DMs.OPEN:
                        fresh.table.seats[seat].dms = DMs.CLOSED
            raise

    async def _dm_channel(self, user_id: int) -> int:
        channel_id = await self._posts.dm_channel(user_id)
        if channel_id is None:
            channel_id = (await self._client.create_dm(discord.Object(user_id))).id
            await self._posts.set_dm_channel(user_id, channel_id)
        return channel_id

    async def _show(
        self, channel: discord.PartialMessageable, hosted: Hosted, post: Post, screen: Screen
    ) -> None:
        if not (post.message_id and post.digest == screen.digest):
            # The same after a crash, so that Discord returns the first message instead of a twin.
            nonce = derive_seed(hosted.table.seed, post.recipient, post.wait, post.message_id)[:25]
            post.message_id = await _edit_or_send(channel, post.message_id, screen, nonce)
            post.digest = screen.digest
        await self._posts.settle(post)


async def _edit_or_send(
    channel: discord.PartialMessageable, message_id: int | None, screen: Screen, nonce: str
) -> int:
    message = await prepare(screen)
    if message_id:
        try:
            await channel.get_partial_message(message_id).edit(
                view=message.view, attachments=message.files(), allowed_mentions=NOBODY
            )
            return message_id
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            log.info("Posting anew, since an edit was refused: %s", error)
    pings = discord.AllowedMentions(
        everyone=False, roles=False, users=[discord.Object(user_id) for user_id in screen.pings]
    )
    sent = await channel.send(
        view=message.view, files=message.files(), nonce=nonce, allowed_mentions=pings
    )
    return sent.id
