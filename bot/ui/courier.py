"""The posts that are for one person: notices, warnings and secret cards."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta

import discord

from bot.host import absence
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.times import MINUTE, is_quiet
from bot.store.rows import DMs, Pace, Post, Status
from bot.ui import notices
from bot.ui.panel import secrets_screen
from bot.ui.sending import FAILURES, keep_current, send
from bot.ui.watch import with_news

DM_HOLD = MINUTE  # after the last move of a sitting that is not over
UNKNOWN_MEMBER = 10007
CLOSED_DMS = (50007, 50278)


def held_for(hosted: Hosted, post: Post) -> timedelta | None:
    """A live player who is making moves sees their cards in the panel, so one edit serves all."""
    table = hosted.table
    seat = next((seat for seat in table.waited if seat.user_id == post.recipient), None)
    if table.pace != Pace.LIVE or not (post.message_id and seat):
        return None
    left = seat.decided_at + DM_HOLD - hosted.now
    return timedelta(milliseconds=left) if seat.seen_move > table.wait_opened and left > 0 else None


@dataclass(frozen=True, slots=True)
class Courier:
    client: discord.Client
    host: Host

    async def warn(self, hosted: Hosted, post: Post) -> None:
        screen = notices.warning(hosted, post.recipient)
        if not is_quiet(await self.host.users.preferences(post.recipient), hosted.now):
            screen.pings = [post.recipient]
        channel = self.client.get_partial_messageable(hosted.table.channel_id)
        await send(channel, screen, post.table_id, post.kind, post.recipient)
        await self.host.posts.settle(post)

    async def sort(self, hosted: Hosted, owed: list[Post]) -> tuple[list[Post], list[Post]]:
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
                await self.host.posts.settle(post)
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

    async def notice_by_dm(self, hosted: Hosted, post: Post) -> bool:
        """False if their DMs are closed."""
        table, number = hosted.table, hosted.table.seat_of(post.recipient)
        if number is None or table.status != Status.PLAYING or table.seats[number].dms != DMs.OPEN:
            return False
        unseen = await self.host.tables.moves(
            table.id, table.seats[number].seen_move, table.last_move
        )
        screen = with_news(lambda news: notices.dm(hosted, number, news), unseen)
        identity = (table.id, post.kind, post.due)
        return await self._by_dm(post, lambda channel: send(channel, screen, *identity))

    async def secrets(self, hosted: Hosted, post: Post) -> None:
        seat = hosted.table.seat_of(post.recipient)
        if seat is not None and hosted.table.seats[seat].dms == DMs.OPEN:
            screen = secrets_screen(hosted, seat)
            await self._by_dm(post, lambda channel: keep_current(channel, post, screen))
        await self.host.posts.settle(post)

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
