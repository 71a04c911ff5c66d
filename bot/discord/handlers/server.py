"""`/server`: what a server's managers set for all its games."""

import asyncio

import discord

from bot.core import refusals
from bot.discord.handlers.registry import GameKey, command
from bot.discord.handlers.request import Request
from bot.discord.permissions import lacking
from engine import owncards
from engine.games import GAMES
from engine.mistakes import BadCards
from render.cardfiles.wording import describe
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


@command("server cards")
async def cards(
    request: Request, game: GameKey, file: discord.Attachment | None = None, reset: bool = False
) -> Screen:
    guild_id, files = request.managed_server(), request.core.card_files
    if file and reset:
        raise refusals.EitherOption("file", "reset")
    own = await files.of_server(guild_id, game)
    if file:
        try:
            owncards.check_size(file.size)
            checked = await asyncio.to_thread(owncards.check, await file.read(), GAMES[game])
        except BadCards as error:
            return screens.card_mistakes(list(map(describe, error.mistakes)))
        await files.set_for_server(guild_id, game, checked.source)
    elif reset:
        await files.reset_for_server(guild_id, game)
    else:
        return screens.cards_in_use(game, own or GAMES[game].card_source, own=bool(own))
    return screens.cards_changed(game, own, own=bool(file))
