"""A table's public message. A channel has one current board, and the pictures of past phases."""

import json
from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.core import outlook
from bot.core.core import Core
from bot.core.table import Table
from bot.discord.errors import is_temporary
from bot.discord.outbox.sending import edit, keep_current
from bot.store.rows import Post, Status
from bot.store.times import HOUR, DiscordTime, milliseconds
from render.presenter import Scene
from render.screens.ids import Id, Verb
from render.screens.lobby import lobby_screen
from render.screens.log import with_news
from render.screens.screen import Screen
from render.screens.table import recap, table_screen

FRESH = HOUR  # an older message has been scrolled past, and Discord limits its edits
LIVE_WAITS_A_MESSAGE = 4  # an edit is one request, where a new message and tidying the old are two
LOOK_BACK = 50  # messages
TABLE_VERBS = (Verb.START, Verb.LOG, Verb.RESUME)  # a table's message has one of these


class Boards:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._core = client, core

    async def update(self, table: Table, old: Post, *, interrupted: bool) -> None:
        """An `interrupted` post may have been sent already, with no record of it."""
        await self._retire(table, old)
        post, channel = replace(old), self._client.get_partial_messageable(table.channel_id)
        if old.wait != table.wait:
            post.wait = table.wait
            post.recap_after, post.recap_through = old.recap_through, table.wait_opened
            if old.message_id and await self._needs_new_message(table, old):
                was = old.channel_id, old.message_id, old.recap_after, old.recap_through
                post.message_id, post.replaced = None, json.dumps(was)
        if interrupted and not post.message_id:
            post.channel_id, post.digest = channel.id, None
            post.message_id = await self._unrecorded(table, channel, old.message_id or 0)
        moves = await self._core.moves(table, post.recap_after, post.recap_through)
        history = await self._core.tables.scores(table.id) if table.over else []
        if table.status == Status.LOBBY:
            screen = lobby_screen(table, await outlook.of_lobby(self._core, table))
        else:
            screen = with_news(lambda news: table_screen(table, news, history), moves)
        edited = post.message_id
        await keep_current(channel, post, screen)
        if edited and edited != post.message_id and not post.replaced:  # it refused the edit
            post.replaced = json.dumps([old.channel_id, edited, 0, 0])
        if post.replaced:  # saved first, and still owed, so that a crash leaves no second board
            await self._core.posts.settle(replace(post, due=post.done))
            await self._retire(table, post)
        await self._core.posts.settle(post)

    async def _needs_new_message(self, table: Table, old: Post) -> bool:
        sent_at = DiscordTime(milliseconds(discord.utils.snowflake_time(old.message_id or 0)))
        if table.over or old.channel_id != table.channel_id:
            return True
        if self._core.clock.discord_time() - sent_at > FRESH:
            return True
        if table.all_at_once and table.wait % LIVE_WAITS_A_MESSAGE:
            return False
        return bool(await self._story(table, old.recap_after, old.recap_through))

    async def _story(self, table: Table, after: int, through: int) -> Sequence[Scene]:
        """What is worth keeping of a past message: its recap, if that has a lasting picture."""
        moves = await self._core.moves(table, after, through)
        scenes = with_news(lambda news: recap(table, news), moves)
        return scenes if any(each.lasting for scene in scenes for each in scene.pictures) else []

    async def _retire(self, table: Table, post: Post) -> None:
        if not post.replaced:
            return
        channel_id, message_id, after, through = json.loads(post.replaced)
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        story = await self._story(table, after, through)
        try:
            await (edit(message, Screen(list(story))) if story else message.delete())
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
        post.replaced = None

    async def _unrecorded(
        self, table: Table, channel: discord.PartialMessageable, after: int
    ) -> int | None:
        """A newer message of this table's than the one on record."""
        async for message in channel.history(limit=LOOK_BACK):
            ours = message.author == self._client.user and message.flags.components_v2
            if ours and message.id > after and table.id in _subjects(message):
                return message.id
        return None


def _subjects(message: discord.Message) -> set[int]:
    items = discord.ui.LayoutView.from_message(message).walk_children()
    ids = (Id.parse(getattr(item, "custom_id", None) or "") for item in items)
    return {each.subject for each in ids if each and each.verb in TABLE_VERBS}
