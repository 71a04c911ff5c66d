"""One user at one table. A slash command and its button both ask through a visit."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

import discord

from bot.host import clocks
from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.store.database import StorageError
from bot.store.rows import DMs, Status
from bot.ui.door import Door
from bot.ui.panel import FIRST_PAGE, Page, panel_screen
from bot.ui.reply import door_of
from bot.ui.screen import Screen

P = ParamSpec("P")

DMS_CLOSED = "I cannot send you DMs. That is fine: your secret cards are always in this panel."


def user_of(interaction: discord.Interaction) -> User:
    rights = interaction.permissions
    moderator = rights.manage_guild or rights.manage_messages or rights.manage_threads
    return User(interaction.user.id, interaction.user.display_name, moderator)


def guest(user_id: int, name: str, *, bot: bool) -> User:
    if bot:
        raise Denied("Discord bots cannot be invited. `/game addbot` seats a computer player.")
    return User(user_id, name)


@dataclass(frozen=True, slots=True)
class Visit:
    host: Host
    user: User
    hosted: Hosted  # as it was on arrival; a change loads it again under the lock
    in_dm: bool
    door: Door

    @classmethod
    def of(cls, host: Host, interaction: discord.Interaction, hosted: Hosted) -> "Visit":
        user, table = user_of(interaction), hosted.table
        if interaction.channel_id != table.channel_id:
            # Being in a game's channel is what proves the right to watch it, or to moderate it.
            if table.seat_of(user.id) is None:
                raise Denied("You have no seat in that game. It can be watched in its own channel.")
            user = User(user.id, user.name)
        if interaction.type is not discord.InteractionType.autocomplete:
            interaction.client.dispatch("visit", table.id, user.id)
        return cls(host, user, hosted, interaction.context.dm_channel, door_of(interaction))

    @property
    def table_id(self) -> int:
        return self.hosted.table.id

    @property
    def viewer(self) -> int | None:
        return self.hosted.table.seat_of(self.user.id)

    async def change(
        self, deed: Callable[Concatenate[Hosted, User, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> Hosted:
        async with self.host.changing(self.table_id) as hosted:
            deed(hosted, self.user, *args, **kwargs)
            hosted.table.active_at = hosted.bot_time
        return hosted

    async def panel(self, page: Page = FIRST_PAGE) -> Screen:
        """Opening it tells the host that the player is here, if that is news."""
        hosted = self.hosted
        seat = hosted.table.seats[hosted.seat_of(self.user)]
        unseen = seat.away or (seat.waited and seat.seen_move < hosted.table.last_move)
        if hosted.table.status == Status.PLAYING and (unseen or seat.notice_at is not None):
            with suppress(StorageError):  # a full disk is no reason not to look
                hosted = await self.arrive()
        return await self.show(hosted, [], page)

    async def arrive(self) -> Hosted:
        return await self.change(lambda new, user: clocks.arrive(new, new.player(user)))

    async def show(self, hosted: Hosted, notes: list[str], page: Page = FIRST_PAGE) -> Screen:
        seat = hosted.seat_of(self.user)
        if hosted.table.seats[seat].dms == DMs.CLOSED:
            with suppress(StorageError):  # or a move that was saved would be reported as lost
                async with self.host.changing(self.table_id) as fresh:
                    fresh.table.seats[fresh.seat_of(self.user)].dms = DMs.TOLD
            notes = [*notes, DMS_CLOSED]
        return panel_screen(hosted, seat, notes, page, in_dm=self.in_dm)
