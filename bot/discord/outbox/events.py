"""Sends what an event owes: its sign-up post, its announcements, its listing and its threads."""

import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.core import refusals
from bot.core.core import Core
from bot.core.tournament import access, progress, tables, terms
from bot.core.tournament.tournament import Tournament
from bot.discord.client import Client
from bot.discord.errors import Code, code_of, is_temporary
from bot.discord.outbox.sending import keep_current, language_of_server, send
from bot.discord.permissions import lacking
from bot.store.rows import Post
from bot.store.times import MINUTE, SECOND, moment
from bot.store.tournament.rows import Posted, Trouble
from render.games import PRESENTERS
from render.screens.tournament import names, views
from render.screens.tournament.signup import signup_screen
from render.text import using

log = logging.getLogger(__name__)

RETRY_REFUSED = 5 * MINUTE  # Discord counts refusals against the bot


class EventOutbox:
    """Each thing is saved as it is done, so it carries on from wherever a fault stopped it."""

    def __init__(self, client: Client, core: Core) -> None:
        self._client, self._core = client, core

    def missing_permissions(self, tournament: Tournament) -> list[str]:
        """Where nothing is known of the channel, none are."""
        channel = self._client.get_channel(tournament.event.channel_id)
        if not isinstance(channel, discord.TextChannel) or not channel.guild.me:
            return []
        return lacking(channel.permissions_for(channel.guild.me))

    async def _language(self, seen: Tournament) -> str:
        return await language_of_server(self._client, self._core, seen.event.guild_id)

    async def announce(self, seen: Tournament) -> None:
        """What the channel refuses for good is passed over. It is still in the log."""
        event, posted = seen.event, replace(seen.event.posted)
        try:
            if not event.channel_gone:
                with using(await self._language(seen)):
                    await self._post(seen, posted)
            await self._list(seen, posted)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("A post for event %d was refused: %s", seen.id, error)
            posted.entries = event.entries
            if error.code == Code.UNKNOWN_CHANNEL:
                await progress.note_channel_gone(self._core, seen.id, event.channel_id)
        finally:
            await progress.note_posted(self._core, seen, posted)

    async def _post(self, seen: Tournament, posted: Posted) -> None:
        channel = self._client.get_partial_messageable(seen.event.channel_id)
        post = Post(seen.id, "event", 0, message_id=posted.message_id, digest=posted.digest)
        await keep_current(channel, post, signup_screen(seen))
        posted.message_id, posted.digest = post.message_id, post.digest
        await progress.note_posted(self._core, seen, posted)
        for _, entry in await access.log(self._core, seen, posted.entries, seen.event.entries):
            await send(channel, views.announcement(seen, entry), "entry", seen.id, posted.entries)
            posted.entries += 1
            await progress.note_posted(self._core, seen, posted)

    async def _list(self, seen: Tournament, posted: Posted) -> None:
        """A scheduled start is among the server's events, where the bot may create those."""
        event, guild = seen.event, self._client.get_guild(seen.event.guild_id)
        start = event.starts_at if event.open else None
        if event.listed_for is None or guild is None:
            return
        if posted.listing_id is None and start and start > seen.now + MINUTE:
            if not (guild.me and guild.me.guild_permissions.create_events):
                return
            try:
                posted.listing_id = await self._listing(guild, seen, posted)
            except discord.HTTPException as error:
                if is_temporary(error):
                    raise
                posted.listing_id = 0
        elif posted.listing_id and seen.now < event.listed_for and not seen.starts_as_listed:
            with suppress(discord.NotFound, discord.Forbidden):
                await self._client.http.delete_scheduled_event(guild.id, posted.listing_id)
            posted.listing_id = 0

    async def _listing(self, guild: discord.Guild, seen: Tournament, posted: Posted) -> int:
        """One that was made just before a crash is found by its link."""
        event = seen.event
        assert event.listed_for is not None
        link = f"https://discord.com/channels/{guild.id}/{event.channel_id}/{posted.message_id}"
        for listed in await guild.fetch_scheduled_events(with_counts=False):
            if listed.location == link:
                return listed.id
        typical, _ = terms.lengths(event.terms, max(len(event.entrants), event.terms.size))
        made = await guild.create_scheduled_event(
            name=event.terms.name,
            description=PRESENTERS[event.terms.game].title,
            start_time=moment(event.listed_for),
            end_time=moment(event.listed_for + typical),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=link,
        )
        return made.id

    async def open_tables(self, seen: Tournament) -> None:
        trouble, wait = None, tables.OPENING_GAP
        try:
            with using(await self._language(seen)):
                for n in seen.unopened[: tables.OPENED_AT_ONCE]:
                    await self._open_table(seen, n)
        except discord.RateLimited as limit:
            wait = round(limit.retry_after * SECOND)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            if error.code == Code.UNKNOWN_CHANNEL:
                await progress.note_channel_gone(self._core, seen.id, seen.event.channel_id)
                return
            log.warning("A thread for event %d was refused: %s", seen.id, error)
            crowded = error.code == Code.TOO_MANY_THREADS
            trouble, wait = Trouble(self.missing_permissions(seen), crowded), RETRY_REFUSED
        await progress.note_opening(self._core, seen.id, wait, trouble)

    async def _open_table(self, seen: Tournament, n: int) -> None:
        channel_id, match = seen.event.channel_id, seen.event.matches[n]
        starter_id = match.starter_id
        if starter_id is None:
            channel = self._client.get_partial_messageable(channel_id)
            identity = "starter", seen.id, n, match.starters
            starter_id = await send(channel, views.starter(seen, match), *identity)
            await progress.note_starter(self._core, seen, n, starter_id)
        try:
            await self._open_thread(seen, starter_id, names.thread_name(seen, match))
            await tables.open_table(self._core, seen, n, starter_id)
        except (refusals.ChannelBusy, discord.NotFound) as error:
            if code_of(error) not in (None, Code.UNKNOWN_MESSAGE):
                raise
            # The message was deleted, or someone began a game in its thread, during an outage.
            await progress.note_starter(self._core, seen, n, None)

    async def _open_thread(self, seen: Tournament, starter_id: int, name: str) -> None:
        """A message has at most one thread, which takes its id. So this is safe to repeat."""
        event = seen.event
        try:
            await self._client.open_thread(event.guild_id, event.channel_id, name, starter_id)
        except discord.HTTPException as error:
            if error.code != Code.HAS_A_THREAD:
                raise
