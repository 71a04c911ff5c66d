"""Putting a screen into a channel or a DM."""

import logging

import discord

from bot.store.rows import Post
from bot.ui.screen import Screen, prepare
from engine.chance import derive_seed

log = logging.getLogger(__name__)

OPENING_DMS_TOO_FAST = 40003
NOBODY = discord.AllowedMentions.none()


def will_heal(error: discord.HTTPException) -> bool:
    return error.status >= 500 or error.status == 429 or error.code == OPENING_DMS_TOO_FAST


async def edit(message: discord.PartialMessage, screen: Screen) -> None:
    made = await prepare(screen)
    await message.edit(view=made.view, attachments=made.files(), allowed_mentions=NOBODY)


async def send(channel: discord.PartialMessageable, screen: Screen, *identity: object) -> int:
    """With the same `identity` after a crash, Discord returns the first message, not a twin."""
    made, users = await prepare(screen), [discord.Object(user_id) for user_id in screen.pings]
    sent = await channel.send(
        view=made.view,
        files=made.files(),
        nonce=derive_seed(channel.id, *identity)[:25],
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users),
    )
    return sent.id


async def keep_current(channel: discord.PartialMessageable, post: Post, screen: Screen) -> bool:
    """Edits the post's message or, failing that, sends it anew. True if it was sent anew."""
    changed, post.digest = post.digest != screen.digest, screen.digest
    if post.message_id:
        try:
            if changed:
                await edit(channel.get_partial_message(post.message_id), screen)
            return False
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            log.info("Posting anew, since an edit was refused: %s", error)
    identity = (post.table_id, post.kind, post.wait, post.message_id)
    post.channel_id, post.message_id = channel.id, await send(channel, screen, *identity)
    return True
