"""`camphost run`."""

import asyncio
import logging
import signal
from contextlib import suppress

from pydantic import ValidationError

from bot.cli.failing import fail, problems

TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and create or pick an application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file called .env in this folder, or in the environment.
To try Camphost without a token, run `camphost demo`."""


def run() -> None:
    """Run the bot. DISCORD_TOKEN and CAMPHOST_DATA come from the environment or .env."""
    # Imported here so that the other commands start without loading Discord's library.
    import aiohttp
    import discord

    from bot.app import create_bot
    from bot.store.database import NewerDatabase, StorageError

    async def serve(token: str) -> None:
        task = asyncio.current_task()
        assert task
        loop = asyncio.get_running_loop()
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        async with bot:
            await bot.start(token)

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        bot = create_bot()
    except ValidationError as error:
        fail(f"A setting is wrong:\n{problems(error)}")
    settings = bot.settings
    if settings.discord_token is None:
        fail(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.camphost_log_level])
    for library in ("discord", "aiosqlite"):  # their debug lines hold players' secrets
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(serve(settings.discord_token.get_secret_value().strip()))
    except discord.LoginFailure:
        fail(f"Discord rejected DISCORD_TOKEN.\n{TOKEN_STEPS}")
    except (aiohttp.ClientError, discord.HTTPException) as error:
        fail(f"Could not start up with Discord: {error}")
    except NewerDatabase as error:
        fail(str(error))
    except (OSError, StorageError) as error:
        fail(f"Could not open {settings.database}: {error}\nCAMPHOST_DATA sets the folder.")
