"""Sends the notices in one queue, and changes or removes those that are no longer true."""

import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress

import discord

from bot.core import delivery, telling
from bot.core.core import Core
from bot.core.notices import GameResult, YourMove
from bot.core.telling import Pending
from bot.discord.errors import FAILURES, Code, code_of, is_temporary
from bot.discord.outbox.dms import DirectMessages, DMRefused, NotYet
from bot.discord.outbox.sending import language_of_person, notify, reword
from bot.store.notices import NoticeRow
from bot.store.rows import NO_SERVER
from render.screens.notices import Reader, line, push
from render.screens.screen import Push
from render.text import using

log = logging.getLogger(__name__)

MOST_MENTIONS = 40  # in one message


def _grouped(
    notices: Iterable[Pending], key: Callable[[NoticeRow], Hashable]
) -> list[list[Pending]]:
    groups = defaultdict(list)
    for notice in notices:
        groups[key(notice.row)].append(notice)
    return list(groups.values())


class NoticeOutbox:
    def __init__(
        self, client: discord.Client, core: Core, dms: DirectMessages, wake: Callable[[int], None]
    ) -> None:
        self._client, self._core, self._dms, self._wake = client, core, dms, wake

    async def deliver(self, queue: int) -> int | None:
        """Returns how soon the next of its notices is due."""
        work = await telling.work_in(self._core, queue)
        for user_id in work.held_for:
            self._wake(user_id)
        try:
            await self._send([each for each in work.due if not await self._has_left(each)])
        finally:
            for message in _grouped(work.outdated, lambda row: row.message_id):
                await self._update(message)
        return work.next_in

    async def _has_left(self, pending: Pending) -> bool:
        """Asked before each reminder, since hearing of it would take a privileged intent."""
        row, table = pending.row, pending.table
        if not (pending.notice == YourMove(reminder=True) and table and row.guild_id != NO_SERVER):
            return False
        try:
            await self._client.http.get_member(row.guild_id, row.user_id)
        except FAILURES as error:
            if code_of(error) == Code.UNKNOWN_MEMBER:
                await delivery.note_left_server(self._core, table.id, row.user_id)
                return True
        return False

    async def _send(self, due: Sequence[Pending]) -> None:
        """People share a message only if it is the same for each: a phone shows its start."""
        alike = defaultdict(list)
        for own in _grouped(due, lambda row: row.user_id):
            if not (telling.goes_by_dm(own) and await self._by_dm(own)):
                # One server must not be told of their games on another.
                for part in _grouped(own, lambda row: row.guild_id):
                    words = (await self._push(part, mentions=False)).content
                    alike[part[0].row.guild_id, words].append(part)
        for people in alike.values():
            for start in range(0, len(people), MOST_MENTIONS):
                await self._by_mention(people[start : start + MOST_MENTIONS])

    async def _by_mention(self, people: Sequence[Sequence[Pending]]) -> None:
        notices = [notice for own in people for notice in own]
        row = notices[0].row
        channel = self._client.get_partial_messageable(row.channel_id)
        try:
            made = await self._push(notices, mentions=row.guild_id != NO_SERVER)
            message_id = await notify(channel, made, [each.row.id for each in notices])
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("A notice in channel %d was refused: %s", channel.id, error)
            for own in people:
                if telling.goes_by_dm(own) or not await self._by_dm(own):
                    await telling.note_refused(self._core, own)
        else:
            await telling.note_sent(self._core, notices, channel.id, message_id)

    async def _by_dm(self, own: Sequence[Pending]) -> bool:
        made, user_id = await self._push(own, mentions=False), own[0].row.user_id

        async def send(channel: discord.PartialMessageable) -> None:
            message_id = await notify(channel, made, [each.row.id for each in own])
            await telling.note_sent(self._core, own, channel.id, message_id)

        with suppress(NotYet):
            try:
                await self._dms.put(user_id, send)
                return True
            except DMRefused:
                for table_id in {each.table.id for each in own if each.table}:
                    await delivery.note_dms_closed(self._core, table_id, user_id)
        return False

    async def _update(self, notices: Sequence[Pending]) -> None:
        """A message that refuses the change is left as it is."""
        row, true = notices[0].row, [each for each in notices if not each.row.expired]
        channel = self._client.get_partial_messageable(row.sent_to or 0)
        message = channel.get_partial_message(row.message_id or 0)
        in_dm = row.sent_to == await self._core.people.dm_channel(row.user_id)
        try:
            if true:
                mentions = not in_dm and row.guild_id != NO_SERVER
                await reword(message, await self._push(true, mentions=mentions))
            else:
                await message.delete()
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
        await telling.note_updated(self._core, notices)

    async def _push(self, notices: Sequence[Pending], *, mentions: bool) -> Push:
        lines, language = [], ""
        for each in notices:
            user_id, table, rating, event = each.row.user_id, each.table, None, ""
            if table and table.event_id:
                event = await self._core.events.name(table.event_id)
            if table and isinstance(each.notice, GameResult):
                rating = await self._core.ratings.change(table, user_id)
            with using(language := await language_of_person(self._core, user_id)):
                lines.append((user_id, line(each.notice, Reader(user_id, table, rating, event))))
        with using(language):
            return push(lines, mentions=mentions)
