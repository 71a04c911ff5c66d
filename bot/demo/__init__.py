"""The real bot on a simulated Discord, with a page to play in."""

from collections.abc import Callable
from contextlib import AsyncExitStack

import discord
from simcord import ChannelHandle, MemberActor, SetupError

from bot.demo.live import LiveEnv
from bot.demo.page import Page

PLAYERS = 6
MANAGER = discord.Permissions(manage_guild=True, manage_messages=True)
TOPIC = "A simulated Discord. “Viewing as” switches between players, DMs and threads."
OPENING = {"game new": {"game": "camping"}, "game addbot": {"level": "normal"}}


class PortInUse(Exception):
    pass


async def serve(bot: discord.Client, port: int, announce: Callable[[str], None]) -> None:
    """Runs until it is cancelled, or ended from the page."""
    env = LiveEnv(bot)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.close)
        await env.start()
        guild = env.create_guild("Camphost demo")
        channel = guild.create_text_channel("games", topic=TOPIC)
        managers = guild.create_role("Managers", permissions=MANAGER)
        players = [
            guild.add_member(env.create_user(f"Player {n + 1}"), roles=[] if n else [managers])
            for n in range(PLAYERS)
        ]
        await _open_lobby(env, players[0], channel)
        try:
            page = await stack.enter_async_context(Page(env, channel, players, port))
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise PortInUse from error
            raise
        announce(page.url)
        await page.wait_closed()


async def _open_lobby(env: LiveEnv, host: MemberActor, channel: ChannelHandle) -> None:
    for command, options in OPENING.items():
        reply = (await host.slash(channel, command, **options)).response
        assert reply
        env.backend.delete_message(channel.id, reply.id)  # so that the lobby is all there is to see
