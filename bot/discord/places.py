"""A server's channels: who sees which, and what the bot may do in them."""

from collections.abc import Iterable

import discord

from bot.discord.permissions import lacking

TO_POST = ("view_channel", "send_messages")
FOR_THREADS = ("view_channel", "attach_files", "create_public_threads", "send_messages_in_threads")


def place_of(guild: discord.Guild | None, channel_id: int) -> int | None:
    """The channel itself, or a public thread's parent. None if it is private or unknown."""
    found = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(found, discord.Thread):
        return None if found.is_private() else found.parent_id
    return found.id if found else None


def sees(member: discord.Member, channel_id: int) -> bool:
    place = member.guild.get_channel(place_of(member.guild, channel_id) or 0)
    return bool(place and place.permissions_for(member).view_channel)


def shares_readers(guild: discord.Guild, home_id: int, channel_id: int) -> bool:
    """Whether everyone who sees the first channel surely sees the second."""
    home, place = guild.get_channel(home_id), guild.get_channel(place_of(guild, channel_id) or 0)
    if not (home and place):
        return False
    return (
        place.overwrites == home.overwrites
        or place.permissions_for(guild.default_role).view_channel
    )


def missing_in(channel: discord.abc.GuildChannel, needed: Iterable[str]) -> list[str]:
    return lacking(channel.permissions_for(channel.guild.me), needed)
