"""An event's one background job: its next step, its posts, and its tables' threads.

Each thing is saved as it is done, and each save wakes the job again. So it carries on from where a
fault stopped it, and is marked done only by a run that finds nothing to do.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

import discord

from bot.host.host import Host
from bot.host.times import MINUTE
from bot.host.tournament import director, tables
from bot.host.tournament.tournament import Tournament
from bot.store.rows import Post
from bot.store.tables import ChannelBusy
from bot.store.tournament.rows import Stage
from bot.ui.screen import notice
from bot.ui.sending import keep_current, send, will_heal
from bot.ui.tournament.screens import announcement
from bot.ui.tournament.signup import signup_screen
from render.kit.words import bold, clip, listed

log = logging.getLogger(__name__)

RETRY_REFUSED = 5 * MINUTE  # Discord counts refusals against the bot
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
HAS_A_THREAD = 160004
TOO_MANY_THREADS = 160006
WEEK: Final = 10080  # minutes


@dataclass(frozen=True, slots=True)
class Steward:
    client: discord.Client
    host: Host
    ring_by: Callable[[int | None], None]
    lacking: Callable[[discord.Permissions], str]  # names those that an event needs

    async def run(self, event_id: int) -> None:
        # Read before the event, so that it is never marked done for a change that it missed.
        due = await self.host.events.due(event_id)
        seen = await self.host.load_event(event_id)
        try:
            await self._announce(seen)
        finally:  # a post that fails must not hold up a pause or a round
            stepped = await director.advance(self.host, seen, self._obstacle(seen))
        if stepped:
            return
        if seen.unopened and seen.event.next_tables_at <= seen.now:
            await self._open_tables(seen)
            return
        alarm = director.alarm(seen)
        await self.host.events.settle(event_id, due, alarm)
        self.ring_by(alarm)

    def _obstacle(self, tournament: Tournament) -> str | None:
        """Where nothing is known of the channel, it is given the benefit of the doubt."""
        channel = self.client.get_channel(tournament.event.channel_id)
        if not isinstance(channel, discord.TextChannel) or not channel.guild.me:
            return None
        names = self.lacking(channel.permissions_for(channel.guild.me))
        return f"I need {names} in this channel." if names else None

    async def _announce(self, seen: Tournament) -> None:
        """What the channel refuses for good is passed over. It is still in the log."""
        event, channel = seen.event, self.client.get_partial_messageable(seen.event.channel_id)
        post = Post(seen.id, "event", 0, 1, 0, channel.id, event.message_id, event.digest, 0, 0, 0)
        try:
            await keep_current(channel, post, signup_screen(seen))
            if (post.message_id, post.digest) != (event.message_id, event.digest):
                await self._note_posts(seen, post, event.announced)
            for n in range(event.announced, len(event.log)):
                await send(channel, announcement(seen, event.log[n]), "entry", seen.id, n)
                await self._note_posts(seen, post, n + 1)
        except discord.HTTPException as error:
            if will_heal(error):
                raise
            log.warning("A post for event %d was refused: %s", seen.id, error)
            if event.announced < len(event.log) or post.digest != event.digest:
                await self._note_posts(seen, post, len(event.log))

    async def _note_posts(self, seen: Tournament, post: Post, announced: int) -> None:
        async with self.host.changing_event(seen.id) as tournament:
            event = tournament.event
            event.message_id, event.digest, event.announced = (
                post.message_id,
                post.digest,
                announced,
            )

    async def _open_tables(self, seen: Tournament) -> None:
        trouble, wait = None, tables.OPENING_GAP
        try:
            for n in seen.unopened[: tables.OPENED_AT_ONCE]:
                await self._open_table(seen, n)
        except discord.HTTPException as error:
            if will_heal(error):
                raise
            if error.code == UNKNOWN_CHANNEL:  # so nobody is left who could cancel it
                async with self.host.changing_event(seen.id) as tournament:
                    tournament.event.stage = Stage.CANCELLED
                    tournament.rule("The event was cancelled, since its channel is gone.")
                return
            log.warning("A thread for event %d was refused: %s", seen.id, error)
            full = "This server has too many active threads." * (error.code == TOO_MANY_THREADS)
            why = self._obstacle(seen) or full or "Discord refused."
            trouble, wait = f"I cannot open a table's thread. {why} I keep trying.", RETRY_REFUSED
        async with self.host.changing_event(seen.id) as tournament:
            if trouble and trouble != tournament.event.trouble:
                tournament.announce(f"⚠️ {trouble}")
            tournament.event.trouble = trouble
            tournament.event.next_tables_at = tournament.now + wait * bool(tournament.unopened)

    async def _open_table(self, seen: Tournament, n: int) -> None:
        event, match = seen.event, seen.event.matches[n]
        name, starter_id = seen.match_name(match), match.starter_id
        if starter_id is None:
            players = listed([bold(event.entrants[entrant].name) for entrant in match.seats])
            channel = self.client.get_partial_messageable(event.channel_id)
            identity = ("starter", seen.id, n, match.starters)
            starter_id = await send(channel, notice(f"{name}: {players}"), *identity)
            await self._note_starter(seen, n, starter_id)
        try:
            await self._open_thread(event.channel_id, starter_id, f"{name} · {event.terms.name}")
            await tables.open_table(self.host, seen, n, starter_id)
        except (ChannelBusy, discord.NotFound) as error:
            if isinstance(error, discord.NotFound) and error.code != UNKNOWN_MESSAGE:
                raise
            # The message was deleted, or someone began a game in its thread, during an outage.
            await self._note_starter(seen, n, None)

    async def _note_starter(self, seen: Tournament, n: int, starter_id: int | None) -> None:
        async with self.host.changing_event(seen.id) as tournament:
            match = tournament.event.matches[n]
            match.starter_id = starter_id
            match.starters += starter_id is None

    async def _open_thread(self, channel_id: int, starter_id: int, name: str) -> None:
        """A message has at most one thread, which takes its id. So this is safe to repeat."""
        try:
            await self.client.http.start_thread_with_message(
                channel_id, starter_id, name=clip(name, 100), auto_archive_duration=WEEK
            )
        except discord.HTTPException as error:
            if error.code != HAS_A_THREAD:
                raise
