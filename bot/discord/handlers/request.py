"""One command or click: who sent it, from where, and about what."""

import re
from dataclasses import dataclass
from typing import Any

import discord

from bot.core import lookup, refusals
from bot.core.core import Core
from bot.core.playing import Outcome, Stamp
from bot.core.table import Table
from bot.core.user import User
from bot.discord.permissions import lacking
from bot.store.people import Person, Preferences
from bot.store.rows import NO_SERVER
from bot.store.times import DiscordTime, milliseconds
from render.screens.ids import Id
from render.screens.panel import FIRST_PAGE, Page, panel_screen
from render.screens.screen import Screen


def user_of(interaction: discord.Interaction) -> User:
    user, rights = interaction.user, interaction.permissions
    return User(
        user.id,
        user.display_name,
        user.name,
        interaction.guild_id or NO_SERVER,
        interaction.channel_id or 0,
        locale=interaction.locale.value,
        moderator=rights.manage_guild or rights.manage_messages or rights.manage_threads,
        manager=rights.manage_guild,
        roles=frozenset(role.id for role in getattr(user, "roles", ())),
    )


def person_of(user: discord.User | discord.Member) -> Person:
    """Someone whom a command names as a player."""
    if user.bot:
        raise refusals.CannotInviteBot
    return Person(user.id, user.display_name, user.name)


def sent_at(interaction: discord.Interaction) -> DiscordTime:
    return DiscordTime(milliseconds(interaction.created_at))


@dataclass(slots=True)
class Request:
    core: Core
    interaction: discord.Interaction
    user: User
    preferences: Preferences
    control: Id | None = None  # what was clicked
    named_game: str | None = None  # a command's `game` option
    moved: bool = False  # it made a move

    @property
    def in_dm(self) -> bool:
        return self.user.guild_id == NO_SERVER

    @property
    def data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    @property
    def value(self) -> str:
        """What a menu's user picked, or what a button carries."""
        return str(
            next(iter(self.data.get("values", ())), self.control.rest if self.control else "")
        )

    @property
    def number(self) -> int:
        return self.control.number if self.control else 0

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.number) if self.control else Stamp(sent_at=sent_at(self.interaction))

    @property
    def picked_people(self) -> list[Person]:
        resolved = self.data.get("resolved", {})
        users, members = resolved.get("users", {}), resolved.get("members", {})
        if any(user.get("bot") for user in users.values()):
            raise refusals.CannotInviteBot
        return [
            Person(
                int(key),
                members.get(key, {}).get("nick") or user.get("global_name") or user["username"],
                user["username"],
            )
            for key, user in users.items()
        ]

    async def table_id(self, game: str | None = None) -> int:
        """The clicked table, the named one, or else the one that is meant here."""
        if self.control:
            return self.control.subject
        if not self.named_game:
            return await lookup.table_meant(self.core, self.user, game)
        if number := re.search(r"(?:^|#)([0-9]{1,15})\b", self.named_game.strip()):
            return int(number[1])
        raise refusals.NoSuchTable

    async def at_table(self) -> tuple[Core, int, User]:
        """The first arguments of a table's entry points."""
        return self.core, await self.table_id(), self.user

    async def table(self) -> Table:
        return await self.core.load(await self.table_id(), self.user)

    def panel(self, outcome: Outcome, page: Page = FIRST_PAGE) -> Screen:
        return panel_screen(outcome, in_dm=self.in_dm, page=page)

    def server(self) -> int:
        if self.in_dm:
            raise refusals.NeedsServer
        return self.user.guild_id

    def managed_server(self) -> int:
        if not self.user.manager:
            raise refusals.NeedsManager
        return self.server()

    def check_can_post(self, *also: str) -> None:
        """That a game could be played in this channel of a server."""
        self.server()
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        send = "send_messages_in_threads" if in_thread else "send_messages"
        needed = ("view_channel", send, "attach_files", *also)
        if missing := lacking(self.interaction.app_permissions, needed):
            raise refusals.MissingPermissions(missing)
