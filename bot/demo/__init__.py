"""The real bot on a simulated Discord, with a page to play in."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack

import discord
from simcord import ChannelHandle, MemberActor, SetupError

from bot.app import Camphost
from bot.demo.live import LiveEnv
from bot.demo.page import Page
from bot.store.setups import Setup

PLAYERS = 6
MANAGER = discord.Permissions(manage_guild=True, manage_messages=True)
TOPIC = "A simulated Discord. “Viewing as” switches between players, DMs and threads."
# What the other players have done before the first one arrives, by their numbers.
OPENING: list[tuple[int, str, dict[str, object]]] = [
    (2, "find", {"game": "camping", "rated": True}),
    (3, "find", {"game": "parks", "players": 3}),
    (4, "find", {"game": "parks", "players": 3}),
    (5, "game new", {"game": "camping", "players": 2, "pace": "daily"}),
]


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
        await _open_home(env, players, channel)
        try:
            page = await stack.enter_async_context(Page(env, channel, players, port))
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise PortInUse from error
            raise
        announce(page.url)
        await page.wait_closed()


async def _open_home(env: LiveEnv, players: Sequence[MemberActor], channel: ChannelHandle) -> None:
    """Has the others look for games and open a lobby in a thread, then shows home."""
    assert isinstance(env.bot, Camphost)
    setups, guild_id = env.bot.core.setups, players[0].guild.id
    await setups.save_setup(guild_id, Setup(threads=True))
    for number, command, options in OPENING:
        await players[number - 1].slash(channel, command, **options)
    await setups.save_setup(guild_id, Setup())
    await players[0].slash(channel, "play")
