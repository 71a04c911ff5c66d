"""Putting a screen into a channel or a DM."""

import logging

import aiohttp
import discord
from discord import ui

from bot.store.rows import Post
from bot.ui.screen import Screen, prepare
from engine.chance import derive_seed

log = logging.getLogger(__name__)

FOR_NOW = (40003, 40004, 40006)  # DMs opened too fast; sending, or a feature, is switched off
TOO_MANY_OLD_EDITS = 30046
NOBODY = discord.AllowedMentions.none()
# discord.py passes these on: it retries a reset only by the numbers of macOS and Windows.
LOST = (aiohttp.ClientError, ConnectionError, TimeoutError)
FAILURES = (discord.HTTPException, discord.RateLimited, *LOST)


def will_heal(error: Exception) -> bool:
    """A 401 does too, once the operator has put in the new token."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status in (401, 429) or error.code in FOR_NOW


async def edit(message: discord.PartialMessage, screen: Screen) -> None:
    made = await prepare(screen)
    await message.edit(view=made.view, attachments=made.files(), allowed_mentions=NOBODY)


async def send(channel: discord.PartialMessageable, screen: Screen, *identity: object) -> int:
    return (await _send(channel, screen, identity))[0]


async def _send(
    channel: discord.PartialMessageable, screen: Screen, identity: tuple[object, ...]
) -> tuple[int, bool]:
    """The message's id, and whether it went out as this screen, with its pings.

    With the same `identity` after a crash, Discord returns the first message and makes no twin.
    The table may have moved on since that one, so it is brought up to date.
    """
    made = await prepare(screen)
    users = [discord.Object(user_id) for user_id in screen.pings]
    sent = await channel.send(
        view=made.view,
        files=made.files(),
        nonce=derive_seed(channel.id, *identity)[:25],
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
    )
    as_made = _words(ui.LayoutView.from_message(sent)) == _words(made.view)
    if not as_made:
        await edit(sent, screen)
    return sent.id, as_made


def _words(view: ui.View | ui.LayoutView) -> list[str]:
    texts = []
    for item in view.walk_children():
        if isinstance(item, ui.TextDisplay):
            texts.append(item.content)
        elif isinstance(item, ui.MediaGallery):
            texts += [picture.description or "" for picture in item.items]
    return " ".join(texts).split()


async def keep_current(channel: discord.PartialMessageable, post: Post, screen: Screen) -> bool:
    """Edits the post's message or, failing that, sends it anew. True if its pings went out."""
    if post.message_id:
        # With several changes owed, an edit for one of them may have landed unrecorded.
        unchanged = post.digest == screen.digest and post.due == post.done + 1
        try:
            if not unchanged:
                await edit(channel.get_partial_message(post.message_id), screen)
            post.digest = screen.digest
            return False
        except (discord.HTTPException, discord.RateLimited) as error:
            throttled = isinstance(error, discord.RateLimited) or error.code == TOO_MANY_OLD_EDITS
            if will_heal(error) and not throttled:
                raise
            log.info("Posting anew, since an edit was refused: %s", error)
    identity = (post.table_id, post.kind, post.wait, post.message_id)
    post.message_id, pinged = await _send(channel, screen, identity)
    post.channel_id, post.digest = channel.id, screen.digest
    return pinged
