"""What Discord's errors mean for the bot."""

from enum import IntEnum

import aiohttp
import discord


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    QUARANTINED = 20026
    TOO_MANY_NEW_COMMANDS = 30034
    TOO_MANY_OLD_EDITS = 30046
    DMS_TOO_FAST = 40003
    SENDING_DISABLED = 40004
    FEATURE_DISABLED = 40006
    ALREADY_ANSWERED = 40060
    HAS_A_THREAD = 160004
    TOO_MANY_THREADS = 160006
    UPLOADS_REFUSED = 400001


# discord.py passes these on: it retries a reset only by the numbers of macOS and Windows.
LOST = (aiohttp.ClientError, ConnectionError, TimeoutError)
FAILURES = (discord.HTTPException, discord.RateLimited, *LOST)


def code_of(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_outage(error: BaseException) -> bool:
    """Discord cannot be written to. A 401 lasts until the operator puts in the new token."""
    if isinstance(error, discord.HTTPException):
        disabled = error.code in (Code.SENDING_DISABLED, Code.FEATURE_DISABLED)
        return error.status >= 500 or error.status == 401 or disabled
    return isinstance(error, LOST)


def is_temporary(error: BaseException) -> bool:
    """The same request may well succeed later."""
    limited = isinstance(error, discord.HTTPException) and error.status == 429
    return limited or isinstance(error, discord.RateLimited) or is_outage(error)
