"""Sends the posts that are due. Content is made at sending, so a table's pending posts merge."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import timedelta

import discord

from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.store.rows import Kind, Post
from bot.ui import notices
from bot.ui.courier import Courier, held_for
from bot.ui.openpanels import OpenPanels
from bot.ui.screen import Screen
from bot.ui.sending import FAILURES, edit, keep_current, send, will_heal
from bot.ui.table import recap, table_screen
from bot.ui.watch import with_news

log = logging.getLogger(__name__)

AT_ONCE = 16  # tables; this bounds the pictures in memory when a backlog clears


class Delivery:
    def __init__(self, client: discord.Client, host: Host, panels: OpenPanels) -> None:
        self.client, self.host, self.panels = client, host, panels
        self.courier = Courier(client, host)
        self.slots = asyncio.Semaphore(AT_ONCE)

    async def deliver(self, table_id: int) -> timedelta | None:
        """Each post has its try, whatever befalls the others. Raises if one failed and is owed.

        If some are held back, returns how soon to come again.
        """
        failures: list[Exception] = []
        holds: list[timedelta] = []
        async with self.slots:
            # Read before the table, so that a post is never marked done for a state it missed.
            owed = await self.host.posts.owed(table_id)
            if not (owed or table_id in self.panels):
                return None
            hosted = await self.host.load(table_id)
            mentions, by_dm = await self.courier.sort(
                hosted, [p for p in owed if p.kind == Kind.NOTICE]
            )
            table_post = next((post for post in owed if post.kind == Kind.TABLE), None)
            if table_post or mentions:
                async with self._attempt(failures, *filter(None, [table_post, *mentions])):
                    await self._to_channel(hosted, table_post, mentions)
            for post in (post for post in owed if post.kind == Kind.SECRETS):
                if hold := held_for(hosted, post):
                    holds.append(hold)
                    continue
                async with self._attempt(failures, post):
                    await self.courier.secrets(hosted, replace(post))
            for post in by_dm:
                async with self._attempt(failures, post):
                    if await self.courier.notice_by_dm(hosted, post):
                        await self.host.posts.settle(post)
                    else:
                        await self._to_channel(hosted, None, [post])
            for post in (post for post in owed if post.kind == Kind.WARNING):
                async with self._attempt(failures, post):
                    await self.courier.warn(hosted, post)
            await self.panels.refresh(hosted)
            for post in (post for post in owed if post.kind == Kind.ARCHIVE):
                async with self._attempt(failures, post):
                    await self._archive(hosted, post)
        if failures:
            raise next((error for error in failures if isinstance(error, FAILURES)), failures[0])
        return min(holds, default=None)

    @asynccontextmanager
    async def _attempt(self, failures: list[Exception], *posts: Post) -> AsyncIterator[None]:
        try:
            yield
        except Exception as error:
            if will_heal(error):
                failures.append(error)
            else:
                log.warning("A post for table %d was refused: %s", posts[0].table_id, error)
                await self.host.posts.give_up(*posts)  # the next change will try again

    async def _to_channel(self, hosted: Hosted, post: Post | None, mentions: list[Post]) -> None:
        table = hosted.table
        channel = self.client.get_partial_messageable(table.channel_id)
        try:
            if not (post and await self._table(hosted, channel, post, mentions)) and mentions:
                screen = notices.mention(hosted, [each.recipient for each in mentions])
                await send(channel, screen, table.id, [(p.recipient, p.due) for p in mentions])
                await self.host.posts.settle(*mentions)
        except discord.HTTPException as error:
            if will_heal(error):
                raise
            await self._set_stranded(hosted, stranded=True)
            for notice in mentions:
                await self.courier.notice_by_dm(hosted, notice)
            raise
        await self._set_stranded(hosted, stranded=False)

    async def _archive(self, hosted: Hosted, post: Post) -> None:
        """Last of all, since any later message would open the thread again."""
        if all(other.kind == Kind.ARCHIVE for other in await self.host.posts.owed(post.table_id)):
            await self.client.http.edit_channel(hosted.table.channel_id, archived=True)
            await self.host.posts.settle(post)

    async def _set_stranded(self, hosted: Hosted, *, stranded: bool) -> None:
        if hosted.table.stranded != stranded:
            hosted.table.stranded = stranded
            async with self.host.changing(hosted.table.id) as fresh:
                fresh.table.stranded = (
                    stranded and fresh.table.channel_id == hosted.table.channel_id
                )

    async def _table(
        self, hosted: Hosted, channel: discord.PartialMessageable, old: Post, mentions: list[Post]
    ) -> bool:
        """True if a new message was sent, which carries the mentions."""
        table, post = hosted.table, replace(old)
        if old.wait != table.wait:
            post.message_id, post.wait = None, table.wait
            post.recap_after, post.recap_through = old.recap_through, table.wait_opened
        moves = await self.host.tables.moves(table.id, post.recap_after, post.recap_through)
        history = await self.host.tables.scores(table.id) if table.over else []
        screen = with_news(lambda news: table_screen(hosted, news, history), moves)
        screen.pings = [notice.recipient for notice in mentions]
        sent = await keep_current(channel, post, screen)
        await self.host.posts.settle(post, *(mentions if sent else []))
        if old.wait != table.wait:
            with suppress(*FAILURES):
                await self._retire(hosted, old)
        return sent

    async def _retire(self, hosted: Hosted, post: Post) -> None:
        """Only the story stays: an outdated board and list of names would mislead."""
        if post.channel_id and post.message_id:
            channel = self.client.get_partial_messageable(post.channel_id)
            message = channel.get_partial_message(post.message_id)
            moves = await self.host.tables.moves(
                post.table_id, post.recap_after, post.recap_through
            )
            scenes = with_news(lambda news: recap(hosted, news), moves)
            await (edit(message, Screen(scenes)) if scenes else message.delete())
