"""Sends the posts that are due. Content is made at sending, so a table's pending posts merge."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TypeVar

import discord

from bot.host import absence
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.times import MINUTE, is_quiet
from bot.store.posts import Posts
from bot.store.rows import DMs, Kind, Move, Pace, Post, Status
from bot.ui import notices
from bot.ui.openpanels import OpenPanels
from bot.ui.panel import secrets_screen
from bot.ui.screen import Screen
from bot.ui.sending import FAILURES, edit, keep_current, send, will_heal
from bot.ui.table import recap, table_screen

log = logging.getLogger(__name__)

T = TypeVar("T")

AT_ONCE = 16  # tables; this bounds the pictures in memory when a backlog clears
DM_HOLD = MINUTE  # after the last move of a sitting that is not over
UNKNOWN_MEMBER = 10007
CLOSED_DMS = (50007, 50278)


def _with_news(show: Callable[[list[Move]], T], moves: list[Move]) -> T:
    """Old moves that can no longer be told, as after an upgrade, must not hold up the game."""
    try:
        return show(moves)
    except Exception:
        log.exception("Some moves could not be told, so they are left out")
        return show([])


def _hold(hosted: Hosted, post: Post) -> timedelta | None:
    """A live player who is making moves sees their cards in the panel, so one edit serves all."""
    table = hosted.table
    seat = next((seat for seat in table.waited if seat.user_id == post.recipient), None)
    if table.pace != Pace.LIVE or not (post.message_id and seat):
        return None
    left = seat.decided_at + DM_HOLD - hosted.now
    return timedelta(milliseconds=left) if seat.seen_move > table.wait_opened and left > 0 else None


@dataclass(frozen=True, slots=True)
class Delivery:
    client: discord.Client
    host: Host
    posts: Posts
    panels: OpenPanels
    slots: asyncio.Semaphore

    async def deliver(self, table_id: int) -> timedelta | None:
        """Each post has its try, whatever befalls the others. Raises if one failed and is owed.

        If some are held back, returns how soon to come again.
        """
        failures: list[Exception] = []
        holds: list[timedelta] = []
        async with self.slots:
            # Read before the table, so that a post is never marked done for a state it missed.
            owed = await self.posts.owed(table_id)
            if not (owed or table_id in self.panels):
                return None
            hosted = await self.host.load(table_id)
            mentions, by_dm = await self._sorted(hosted, [p for p in owed if p.kind == Kind.NOTICE])
            table_post = next((post for post in owed if post.kind == Kind.TABLE), None)
            if table_post or mentions:
                async with self._attempt(failures, *filter(None, [table_post, *mentions])):
                    await self._to_channel(hosted, table_post, mentions)
            for post in (post for post in owed if post.kind == Kind.SECRETS):
                if hold := _hold(hosted, post):
                    holds.append(hold)
                    continue
                async with self._attempt(failures, post):
                    await self._secrets(hosted, replace(post))
            for post in by_dm:
                async with self._attempt(failures, post):
                    if await self._notice_by_dm(hosted, post):
                        await self.posts.settle(post)
                    else:
                        await self._to_channel(hosted, None, [post])
            for post in (post for post in owed if post.kind == Kind.WARNING):
                async with self._attempt(failures, post):
                    await self._warn(hosted, post)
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
                await self.posts.give_up(*posts)  # the next change will try again

    async def _to_channel(self, hosted: Hosted, post: Post | None, mentions: list[Post]) -> None:
        table = hosted.table
        channel = self.client.get_partial_messageable(table.channel_id)
        try:
            if not (post and await self._table(hosted, channel, post, mentions)) and mentions:
                screen = notices.mention(hosted, [each.recipient for each in mentions])
                await send(channel, screen, table.id, [(p.recipient, p.due) for p in mentions])
                await self.posts.settle(*mentions)
        except discord.HTTPException as error:
            if will_heal(error):
                raise
            await self._set_stranded(hosted, stranded=True)
            for notice in mentions:
                await self._notice_by_dm(hosted, notice)
            raise
        await self._set_stranded(hosted, stranded=False)

    async def _warn(self, hosted: Hosted, post: Post) -> None:
        screen = notices.warning(hosted, post.recipient)
        if not is_quiet(await self.host.users.preferences(post.recipient), hosted.now):
            screen.pings = [post.recipient]
        channel = self.client.get_partial_messageable(hosted.table.channel_id)
        await send(channel, screen, post.table_id, post.kind, post.recipient)
        await self.posts.settle(post)

    async def _archive(self, hosted: Hosted, post: Post) -> None:
        """Last of all, since any later message would open the thread again."""
        if all(other.kind == Kind.ARCHIVE for other in await self.posts.owed(post.table_id)):
            await self.client.http.edit_channel(hosted.table.channel_id, archived=True)
            await self.posts.settle(post)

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
        screen = _with_news(lambda news: table_screen(hosted, news, history), moves)
        screen.pings = [notice.recipient for notice in mentions]
        sent = await keep_current(channel, post, screen)
        await self.posts.settle(post, *(mentions if sent else []))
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
            scenes = _with_news(lambda news: recap(hosted, news), moves)
            await (edit(message, Screen(scenes)) if scenes else message.delete())

    async def _sorted(self, hosted: Hosted, owed: list[Post]) -> tuple[list[Post], list[Post]]:
        """The notices to send by mention, and by DM. Those no longer wanted are settled.

        One that falls in quiet hours stays owed, for the first sweep after them.
        """
        mentions: list[Post] = []
        by_dm: list[Post] = []
        for post in owed:
            preferences = await self.host.users.preferences(post.recipient)
            invited = notices.is_invited(hosted.table, post.recipient)
            quiet = is_quiet(preferences, hosted.now)
            if not (invited or await self._due(hosted, post, quiet=quiet)):
                await self.posts.settle(post)
            elif not quiet:
                (by_dm if preferences.by_dm and not invited else mentions).append(post)
        return mentions, by_dm

    async def _due(self, hosted: Hosted, post: Post, *, quiet: bool) -> bool:
        seat = next((s for s in hosted.table.waited if s.user_id == post.recipient), None)
        if seat is None or seat.standin or hosted.table.paused_at is not None:
            return False
        return quiet or seat.pings <= 1 or not await self._has_left(hosted, post)

    async def _has_left(self, hosted: Hosted, post: Post) -> bool:
        """Asked before each reminder, since hearing of it would take a privileged intent."""
        try:
            await self.client.http.get_member(hosted.table.guild_id, post.recipient)
        except FAILURES as error:
            if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER:
                async with self.host.changing(post.table_id) as fresh:
                    seat = fresh.table.seat_of(post.recipient)
                    if seat is not None and fresh.table.status == Status.PLAYING:
                        absence.mark_away(fresh, fresh.table.seats[seat], "has left the server")
                return True
        return False

    async def _notice_by_dm(self, hosted: Hosted, post: Post) -> bool:
        """False if their DMs are closed."""
        table, number = hosted.table, hosted.table.seat_of(post.recipient)
        if number is None or table.status != Status.PLAYING or table.seats[number].dms != DMs.OPEN:
            return False
        unseen = await self.host.tables.moves(
            table.id, table.seats[number].seen_move, table.last_move
        )
        screen = _with_news(lambda news: notices.dm(hosted, number, news), unseen)
        identity = (table.id, post.kind, post.due)
        return await self._by_dm(post, lambda channel: send(channel, screen, *identity))

    async def _secrets(self, hosted: Hosted, post: Post) -> None:
        seat = hosted.table.seat_of(post.recipient)
        if seat is not None and hosted.table.seats[seat].dms == DMs.OPEN:
            screen = secrets_screen(hosted, seat)
            await self._by_dm(post, lambda channel: keep_current(channel, post, screen))
        await self.posts.settle(post)

    async def _by_dm(
        self, post: Post, put: Callable[[discord.PartialMessageable], Awaitable[object]]
    ) -> bool:
        """False if their DMs prove closed, which is noted so that the bot stops trying."""
        try:
            channel_id = await self.host.users.dm_channel(post.recipient)
            if channel_id is None:
                channel_id = (await self.client.create_dm(discord.Object(post.recipient))).id
                await self.host.users.set_dm_channel(post.recipient, channel_id)
            await put(self.client.get_partial_messageable(channel_id))
        except discord.HTTPException as error:
            if error.code not in CLOSED_DMS:
                raise
            async with self.host.changing(post.table_id) as fresh:
                for seat in fresh.table.seats:
                    if seat.user_id == post.recipient and seat.dms == DMs.OPEN:
                        seat.dms = DMs.CLOSED
            return False
        return True
