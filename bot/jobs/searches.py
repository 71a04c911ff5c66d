"""Turns a server's searches into games."""

import logging
from contextlib import suppress
from functools import partial

import discord

from bot.core import matchmaking, refusals, searching
from bot.core.core import Core
from bot.core.matching import Match
from bot.core.searching import Reason
from bot.discord import places
from bot.discord.client import Client
from bot.discord.errors import Code, is_temporary
from bot.store.searches import Search, SearchGone
from bot.store.times import HOUR
from render.screens.lobby import thread_name

log = logging.getLogger(__name__)

LONGEST_SLEEP = HOUR  # a kept search notices a resignation, or a full server's free place, by then


async def run(client: Client, core: Core, guild_id: int) -> int | None:
    """Returns how soon to run again."""
    if not await core.searches.any_in(guild_id):
        return None
    if not (guild := client.get_guild(guild_id)):
        return LONGEST_SLEEP
    await matchmaking.expire(core, guild_id)
    while match := await matchmaking.next_match(core, guild_id, partial(places.place_of, guild)):
        if full := await matchmaking.at_their_limit(core, match):
            await matchmaking.stop(core, full, Reason.NO_ROOM)
        elif match.needs_confirming:
            await matchmaking.ask_to_confirm(core, match)
        elif gone := [each for each in match.searches if await _has_left(client, each)]:
            await core.searches.delete(gone, searching.withdrawn_questions(gone))
        else:
            with suppress(SearchGone):  # so match again, from how things now stand
                await _start(client, core, match)
    due = await matchmaking.make_offers(core, guild_id)
    return None if due is None else min(LONGEST_SLEEP, max(0, due - core.clock.bot_time()))


async def _has_left(client: Client, search: Search) -> bool:
    try:
        await client.http.get_member(search.guild_id, search.user_id)
    except discord.NotFound as error:
        return error.code == Code.UNKNOWN_MEMBER
    return False


async def _start(client: Client, core: Core, match: Match) -> None:
    first = match.searches[0]
    try:
        if match.lobby:
            await matchmaking.fill_lobby(core, match, match.lobby)
            return
        table_id = await core.lobbies.reserve_id()
        name = thread_name(first.game, table_id)
        thread_id = await client.open_thread(first.guild_id, first.channel_id, name)
        await matchmaking.open_table(core, match, table_id, thread_id)
    except (discord.HTTPException, refusals.Refusal) as error:
        if is_temporary(error):
            raise
        log.warning("A game for search %d could not open: %r", first.id, error)
        await matchmaking.stop(core, [first], Reason.NO_ROOM)
