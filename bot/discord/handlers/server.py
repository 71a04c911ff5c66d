"""`/server`: what a server's managers set for all its games."""

import discord

from bot.core import refusals
from bot.discord.handlers.registry import command
from bot.discord.handlers.request import Request
from bot.discord.permissions import lacking
from render.screens import server as screens
from render.screens.screen import Screen


@command("server organiser")
async def organiser(
    request: Request, role: discord.Role | None = None, reset: bool = False
) -> Screen:
    guild_id, events = request.managed_server(), request.core.events
    if role and reset:
        raise refusals.EitherOption("role", "reset")
    if role or reset:
        await events.set_organiser_role(guild_id, role.id if role else None)
    return screens.organisers(await events.organiser_role(guild_id))


@command("server check")
async def check(request: Request) -> Screen:
    return screens.permission_check(lacking(request.interaction.app_permissions))
