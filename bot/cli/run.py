"""`camphost run`, and the starting and stopping that the demo shares with it.

Discord's library is imported inside the functions, so that the other commands start without it.
"""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.cli.failing import fail, read_settings

if TYPE_CHECKING:
    from bot.app import Camphost

TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and create or pick an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file called .env in this folder, or in the environment.
To try Camphost without a token, run `camphost demo`."""
REJECTED = f"Discord rejected DISCORD_TOKEN.\n{TOKEN_STEPS}"
CLOSE_CODES = {
    4004: REJECTED,  # how the gateway closes once a token is reset
    4011: "Discord wants more shards. Set CAMPHOST_SHARDS to one for each 1,000 servers.",
}


def run() -> None:
    """Run the bot. DISCORD_TOKEN and CAMPHOST_DATA come from the environment or .env."""
    import aiohttp
    import discord

    from bot.monitor import PortUnavailable
    from bot.store.database import StorageError
    from bot.store.files import DataError, explain

    bot = configured_bot()
    settings, token = bot.settings, bot.settings.token
    if not token:
        fail(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    if not token.isprintable():
        fail(f"DISCORD_TOKEN holds a line break or an invisible character.\n{TOKEN_STEPS}")

    async def serve() -> None:
        async with bot:
            await bot.login(token)
            # Or each full collection would walk every module, and hold up clicks for 80 ms.
            gc.freeze()
            gc.set_threshold(1500, 10, 30)  # short pauses, and the long one seldom
            sys.setswitchinterval(0.0005)  # or a save waits 5 ms whenever the loop is busy
            # As it connects, discord.py's `wait_for` can swallow a cancellation on Python 3.11.
            await asyncio.shield(bot.connect())

    start_logging(settings.camphost_log_level)
    try:
        until_stopped(serve())
    except discord.LoginFailure:
        fail(REJECTED)
    except discord.ConnectionClosed as error:
        fail(CLOSE_CODES.get(error.code, f"Discord hung up: {error}"))
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        fail(f"Could not start up with Discord: {str(error) or 'it did not answer'}")
    except (DataError, PortUnavailable) as error:
        fail(str(error))
    except (OSError, StorageError) as error:
        fail(f"{explain(error, settings.database)}\nCAMPHOST_DATA sets the data folder.")
    if bot.failure:
        fail("Camphost stopped, since its timers keep failing. The log above says why.")


def configured_bot() -> "Camphost":
    import discord

    from bot.app import create_bot

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    read_settings()  # for its message, if one is wrong
    return create_bot()


def start_logging(name: str) -> None:
    import discord

    from bot.logs import Discreet

    level = logging.getLevelNamesMapping()[name]
    discord.utils.setup_logging(level=level, formatter=Discreet())
    # discord.py's debug lines hold players' secrets.
    logging.getLogger("discord").setLevel(max(logging.INFO, level))


def until_stopped(work: Awaitable[None]) -> None:
    """Runs the work. Ctrl-C and SIGTERM cancel it once, and then let it close up."""

    async def main() -> None:
        task = asyncio.ensure_future(work)

        def stop() -> None:
            if not task.cancelling():
                task.cancel()

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: task.get_loop().call_soon_threadsafe(stop))
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(main())
