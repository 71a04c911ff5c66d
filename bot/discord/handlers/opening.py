"""Where a new table goes: this channel, a new thread, or one of the server's game channels."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import cast

import discord

from bot.core import ending, lobby, refusals, setups
from bot.core.matchmaking import COMPUTER_LEVEL
from bot.core.table import Table
from bot.discord import places
from bot.discord.client import Client
from bot.discord.errors import FAILURES
from bot.discord.handlers.request import Request
from bot.store.rows import Status
from bot.store.setups import Setup
from bot.store.times import SECOND
from render.screens.lobby import thread_name


def sees(request: Request, channel_id: int) -> bool:
    member, here = request.interaction.user, channel_id == request.user.channel_id
    return here or (isinstance(member, discord.Member) and places.sees(member, channel_id))


def _here(request: Request) -> int:
    """The channel, or a thread's parent."""
    return getattr(request.interaction.channel, "parent_id", None) or request.user.channel_id


def _game_channels(request: Request, setup: Setup) -> Sequence[int]:
    """The server's game channels that still exist. With none, any channel will do."""
    guild = request.interaction.guild
    return [each for each in setup.channels if guild and guild.get_channel(each)]


def _played_here(request: Request, setup: Setup) -> bool:
    return _here(request) in (_game_channels(request, setup) or [_here(request)])


async def check_played_here(request: Request) -> None:
    setup = await request.core.setups.setup(request.user.guild_id)
    if not _played_here(request, setup):
        raise setups.NotPlayedHere(_game_channels(request, setup))


def thread_parent(request: Request, setup: Setup) -> int:
    """The text channel in which the user's game would get its thread."""
    guild, channel_id = request.interaction.guild, _here(request)
    if not _played_here(request, setup):
        allowed = _game_channels(request, setup)
        channel_id = next((each for each in allowed if sees(request, each)), 0)
        if not channel_id:
            raise setups.NotPlayedHere(allowed)
    channel = guild.get_channel(channel_id) if guild else None
    if not isinstance(channel, discord.TextChannel):
        raise refusals.CannotOpenThread
    if missing := places.missing_in(channel, places.FOR_THREADS):
        if channel_id == _here(request):
            raise refusals.MissingPermissions(missing)
        raise setups.CannotSend(channel_id)
    return channel_id


async def open_table(request: Request, terms: lobby.Terms) -> Table:
    if request.in_dm:
        return await _in_dm(request, terms)
    core, user = request.core, request.user
    setup = await core.setups.setup(user.guild_id)
    setups.check_may_start(setup, user)
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    if _played_here(request, setup) and (in_thread or not setup.threads):
        request.check_can_post()
        with suppress(refusals.ChannelBusy):
            table = await lobby.open_table(core, user, terms, user.channel_id)
            await lobby.check_posted(core, table.id, user)
            return table
        if getattr(request.interaction.channel, "type", None) is discord.ChannelType.private_thread:
            raise refusals.CannotOpenThread  # the new one would be public
    # All that could refuse the table comes before its thread.
    parent_id = thread_parent(request, setup)
    await lobby.check_limits(core, user)
    await lobby.hosted_table(core, user, terms, parent_id)
    if terms.rematch_of and await core.lobbies.rematch_of(terms.rematch_of):
        raise refusals.ChannelBusy
    table_id = await core.lobbies.reserve_id()
    thread_id = await _open_thread(request, parent_id, thread_name(terms.game.key, table_id))
    return await lobby.open_table(core, user, terms, thread_id, table_id)


async def _in_dm(request: Request, terms: lobby.Terms) -> Table:
    """Opens a table in a DM, in place of any lobby. Computers fill it up to `players`."""
    core, user = request.core, request.user
    if terms.rated or any(guest.id != user.id for guest in terms.guests):
        raise refusals.PlaysAloneHere
    lobby.check_terms(terms)
    if terms.players and not terms.computers:
        terms = replace(terms, computers=[COMPUTER_LEVEL] * (terms.players - 1))
    last = await core.tables.latest_in(user.channel_id)
    if last and (await core.load(last)).status == Status.LOBBY:
        await ending.end(core, last, user)
    try:
        return await lobby.open_table(core, user, terms, user.channel_id)
    except refusals.ChannelBusy:
        raise refusals.DMHasGame from None


async def _open_thread(request: Request, channel_id: int, name: str) -> int:
    """Opens a thread with no starter message, so that a refusal leaves nothing behind."""
    client = cast(Client, request.interaction.client)
    try:
        return await client.open_thread(request.server(), channel_id, name)
    except discord.RateLimited as error:
        retry_at = request.core.clock.now() + ceil(error.retry_after) * SECOND
        raise refusals.CannotOpenThread(retry_at) from error
    except FAILURES as error:
        raise refusals.CannotOpenThread from error
