"""Sends what a table owes. Content is made at sending, so its pending posts merge."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.core import delivery
from bot.core.core import Core
from bot.core.table import Table
from bot.discord.client import Client
from bot.discord.errors import FAILURES, is_temporary
from bot.discord.outbox.boards import Boards
from bot.discord.outbox.dms import DirectMessages, DMRefused, NotYet
from bot.discord.outbox.sending import keep_current, language_of_person, language_of_server
from bot.store.rows import NO_SERVER, DMs, Kind, Pace, Post
from bot.store.times import MINUTE
from render.screens.panel import secrets_screen
from render.text import using

log = logging.getLogger(__name__)

AT_ONCE = 16  # tables; this bounds the pictures in memory when a backlog clears
DM_HOLD = MINUTE  # after the last move of a live sitting that is not over


class TableOutbox:
    def __init__(
        self,
        client: Client,
        core: Core,
        dms: DirectMessages,
        board_sent: Callable[[int], None],
    ) -> None:
        self._client, self._core, self._dms = client, core, dms
        self._board_sent = board_sent  # is given the table's channel
        self._boards = Boards(client, core)
        self._slots = asyncio.Semaphore(AT_ONCE)
        self.interrupted: set[int] = set()  # tables whose last post may have landed unrecorded

    async def deliver(self, table_id: int) -> int | None:
        """Each post has its try, whatever befalls the others. Raises if one failed and is owed.

        If some are held back, returns how soon to come again.
        """
        failures: list[Exception] = []
        holds: list[int] = []

        async def attempt(send: Callable[[Table, Post], Awaitable[None]], post: Post) -> None:
            try:
                await send(table, replace(post))
            except NotYet as hold:
                holds.append(hold.wait)
            except Exception as error:
                if isinstance(error, FAILURES) and not is_temporary(error):
                    log.warning("A post for table %d was refused: %s", table_id, error)
                    await self._core.posts.give_up(post)  # the next change will try again
                else:
                    failures.append(error)

        async with self._slots:
            await self._client.priority.gap()  # again, since a slot can be long in coming
            # Read before the table, so that a post is never marked done for a state it missed.
            owed = await self._core.posts.owed(table_id)
            table = await self._core.load(table_id)
            for post in (post for post in owed if post.kind == Kind.TABLE):
                await attempt(self._board, post)
            self._board_sent(table.channel_id)
            for kind, send in ((Kind.SECRETS, self._secrets), (Kind.ARCHIVE, self._archive)):
                for post in (post for post in owed if post.kind == kind):
                    await attempt(send, post)
        if failures:
            raise next((error for error in failures if isinstance(error, FAILURES)), failures[0])
        return min(holds, default=None)

    async def _board(self, table: Table, post: Post) -> None:
        if table.guild_id == NO_SERVER and not (table.over and table.saved_state):
            # In a DM the panel has shown the news, so the result need not sum it up again.
            post.wait, post.recap_through = table.wait, table.wait_opened
            await self._core.posts.settle(post)
            return
        if table.guild_id == NO_SERVER:
            language = await language_of_person(self._core, table.host_id)
        else:
            language = await language_of_server(self._client, self._core, table.guild_id)
        interrupted = table.id in self.interrupted
        self.interrupted.add(table.id)
        try:
            with using(language):
                await self._boards.update(table, post, interrupted=interrupted)
        except discord.HTTPException as error:
            if not is_temporary(error):
                self.interrupted.discard(table.id)
                await delivery.note_reachable(self._core, table, reachable=False)
            raise
        self.interrupted.discard(table.id)
        await delivery.note_reachable(self._core, table, reachable=True)

    async def _secrets(self, table: Table, post: Post) -> None:
        """The only place where a seat's secrets are sent unasked, and only ever to its DM."""
        number = None if table.guild_id == NO_SERVER else table.seat_of(post.recipient)
        seat = None if number is None else table.seats[number]
        if number is not None and seat and seat.seen.dms == DMs.OPEN and seat.preferences.cards_dm:
            # A live player who is making moves sees their cards there, so one edit serves all.
            busy = table.pace == Pace.LIVE and seat.turn.waited and post.message_id
            if (
                busy
                and (left := seat.turn.moved_at + DM_HOLD - table.time) > 0
                and not table.paused
            ):
                raise NotYet(left)
            text_only = bool(seat.preferences.text_only)
            try:
                with using(await language_of_person(self._core, post.recipient)):
                    screen = secrets_screen(table, number)
                    await self._dms.put(
                        post.recipient,
                        lambda channel: keep_current(channel, post, screen, text_only=text_only),
                    )
            except DMRefused:
                await delivery.note_dms_closed(self._core, table.id, post.recipient)
        await self._core.posts.settle(post)

    async def _archive(self, table: Table, post: Post) -> None:
        """Last of all, since any later message would open the thread again."""
        owed = await self._core.posts.owed(table.id)
        notices = await self._core.notices.in_queue(table.channel_id)
        if any(other.kind == Kind.TABLE for other in owed) or notices:
            raise NotYet(MINUTE)
        await self._client.http.edit_channel(table.channel_id, archived=True)
        await self._core.posts.settle(post)
