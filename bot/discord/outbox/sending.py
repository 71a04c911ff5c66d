"""Putting a screen or a notice into a channel or a DM."""

import logging
from collections.abc import Iterator
from typing import Any

import discord
from cachetools import LRUCache

from bot.core.core import Core
from bot.discord.errors import Code, code_of, is_temporary
from bot.discord.message import Attached, Components, Message, action_row, attached_to, put_screen
from bot.store.rows import NO_SERVER, Post
from engine.chance import derive_seed
from render.screens.screen import Push, Screen
from render.text import ENGLISH, best

log = logging.getLogger(__name__)

NOBODY = discord.AllowedMentions.none()
ROW_SIZE = 5

_attached: LRUCache[int, Attached] = LRUCache(5000)  # by message, as it was last sent or edited


async def language_of_person(core: Core, user_id: int) -> str:
    return best(await core.people.locale(user_id) or ENGLISH)


async def language_of_server(client: discord.Client, core: Core, guild_id: int) -> str:
    if chosen := (await core.setups.setup(guild_id)).language:
        return best(chosen)
    guild = client.get_guild(guild_id) if guild_id != NO_SERVER else None
    return best(guild.preferred_locale.value if guild else ENGLISH)


def _nonce(channel: discord.PartialMessageable, identity: tuple[object, ...]) -> str:
    """With the same one after a crash, Discord returns the first message and makes no twin."""
    return derive_seed(channel.id, *identity)[:25]


async def edit(message: discord.PartialMessage, screen: Screen, *, text_only: bool = False) -> None:
    async def put(made: Message) -> None:
        files = made.attachments()
        edited = await message.edit(view=made.view, attachments=files, allowed_mentions=NOBODY)
        _attached[message.id] = attached_to(edited)

    await put_screen(put, screen, text_only=text_only, attached=_attached.pop(message.id, None))


async def send(
    channel: discord.PartialMessageable, screen: Screen, *identity: object, text_only: bool = False
) -> int:
    """Silently. Returns the message's id."""

    async def put(made: Message) -> int:
        nonce = _nonce(channel, identity)
        sent = await channel.send(view=made.view, files=made.files(), nonce=nonce, silent=True)
        shown = [component.to_dict() for component in sent.components]
        if list(_words(shown)) != list(_words(made.view.components)):  # an earlier try's
            await edit(sent, screen, text_only=text_only)
        else:
            _attached[sent.id] = attached_to(sent)
        return sent.id

    return await put_screen(put, screen, text_only=text_only)


def _words(components: list[Any]) -> Iterator[str]:
    for part in components:
        yield from (part.get("content") or part.get("description") or "").split()
        yield from _words(part.get("components") or part.get("items") or [])


async def keep_current(
    channel: discord.PartialMessageable, post: Post, screen: Screen, *, text_only: bool = False
) -> None:
    """Edits the post's message or, failing that, sends it anew."""
    digest = screen.digest + "t" * text_only
    if post.message_id:
        try:
            # With several changes owed, an edit for one of them may have landed unrecorded.
            if post.digest != digest or post.due != post.done + 1:
                message = channel.get_partial_message(post.message_id)
                await edit(message, screen, text_only=text_only)
            post.digest = digest
            return
        except (discord.HTTPException, discord.RateLimited) as error:
            long_wait = isinstance(error, discord.RateLimited)
            if is_temporary(error) and not long_wait and code_of(error) != Code.TOO_MANY_OLD_EDITS:
                raise
            log.info("Posting anew, since an edit was refused: %s", error)
    # `done` stands still until the old board is retired, so it alone could name two boards.
    identity = (post.table_id, post.kind, post.message_id or post.replaced, post.done)
    post.message_id = await send(channel, screen, *identity, text_only=text_only)
    post.channel_id, post.digest = channel.id, digest


def _buttons(push: Push) -> Components:
    starts = range(0, len(push.buttons), ROW_SIZE)
    return Components([action_row(push.buttons[n : n + ROW_SIZE]) for n in starts], v2=False)


async def notify(channel: discord.PartialMessageable, push: Push, *identity: object) -> int:
    """The only way that anyone is pinged. Returns the message's id."""
    users, roles = ([discord.Object(each) for each in ids] for ids in (push.users, push.roles))
    sent = await channel.send(  # type: ignore[call-overload]
        push.content,
        view=_buttons(push),
        nonce=_nonce(channel, identity),
        allowed_mentions=discord.AllowedMentions(everyone=False, users=users, roles=roles),
    )
    return int(sent.id)


async def reword(message: discord.PartialMessage, push: Push) -> None:
    """An edit notifies nobody, but one that drops a mention drops it from that inbox too."""
    users = [discord.Object(each) for each in push.users]
    mentions = discord.AllowedMentions(everyone=False, users=users, roles=False)
    await message.edit(content=push.content, view=_buttons(push), allowed_mentions=mentions)
