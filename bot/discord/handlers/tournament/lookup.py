"""Which event a command is about."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeAlias

import discord
from discord.app_commands import Range

from bot.core.tournament import access, refusals
from bot.core.tournament.access import Change
from bot.core.tournament.tournament import check_organiser
from bot.discord.handlers.request import Request
from bot.discord.permissions import NEEDED
from render.kit.words import fold
from render.screens.tournament.names import event_title

Number: TypeAlias = Range[int, 1, 10**15]


def _channel_id(request: Request) -> int:
    """The request's channel, or a thread's parent."""
    here = request.interaction.channel
    return here.parent_id if isinstance(here, discord.Thread) else request.user.channel_id


def check_channel(request: Request) -> None:
    """Raises unless an event could be played here."""
    if not isinstance(request.interaction.channel, discord.TextChannel):
        raise refusals.NeedsTextChannel
    request.check_can_post(*NEEDED)


async def event_meant(
    request: Request, named: int | None, make: Change, *, anywhere: bool = False
) -> int:
    """The one here to which a change could be made, or else the reason why there is none.

    With `anywhere` it may be named from another channel, and need not be if its own is gone.
    """
    core, channel_id = request.core, _channel_id(request)
    if named:
        event = (await access.load(core, named, request.user)).event
        if event.channel_id != channel_id and not anywhere:
            raise refusals.NoEventHere
        return await access.choose(core, [named], request.user, make)
    candidates = await core.events.in_channel(channel_id)
    if anywhere:
        client, titles = request.interaction.client, await core.events.titles(request.server())
        gone = [e.id for e in titles if e.open and not client.get_channel(e.channel_id)]
        candidates = gone + candidates
    in_thread = await core.events.of_thread(request.user.channel_id)
    return await access.choose(core, candidates, request.user, make, in_thread)


async def suggest_events(request: Request, typed: str) -> Mapping[Any, str]:
    """This channel's events and, for an organiser, those that are open elsewhere."""
    events, guild_id = request.core.events, request.server()
    titles = await events.titles(guild_id)
    shown = [each for each in titles if each.channel_id == _channel_id(request)]
    with suppress(refusals.NeedsOrganiser):
        check_organiser(request.user, await events.organiser_role(guild_id))
        shown += [each for each in titles if each.open and each not in shown]
    names = {each.id: f"{event_title(each.name, each.season)} ({each.id})" for each in shown}
    return {number: name for number, name in names.items() if fold(typed) in fold(name)}
