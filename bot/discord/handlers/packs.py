"""`/server cards`, and the `cards` option of other commands."""

from asyncio import to_thread
from collections.abc import Mapping
from typing import TypeAlias

import discord
from discord.app_commands import Range

from bot.core import packs, refusals
from bot.discord.handlers.options import game_key
from bot.discord.handlers.registry import GameKey, command, control
from bot.discord.handlers.request import Request
from bot.store.cards import UNNAMED
from engine import owncards
from engine.games import GAMES
from engine.mistakes import BadCards
from render import cardfiles
from render.kit.words import fold
from render.screens import packs as screens
from render.screens.screen import Screen

PackName: TypeAlias = Range[str, 1, packs.LONGEST_NAME]


async def suggest_packs(request: Request, typed: str) -> Mapping[str, str]:
    """The packs of the command's `game`, or of every game while that is not given."""
    game, files = request.interaction.namespace.game, request.core.card_files
    names = [
        name
        for key in ([game] if game in GAMES else GAMES)
        for name in await files.pack_names(request.user.guild_id, key)
    ]
    found = screens.choices(names).items()
    return {value: text for value, text in found if fold(typed) in fold(f"{value} {text}")}


@command("server cards", name=suggest_packs)
async def cards(
    request: Request,
    game: GameKey,
    file: discord.Attachment | None = None,
    reset: bool = False,
    name: PackName | None = None,
) -> Screen:
    if file and reset:
        raise refusals.EitherOption("file", "reset")
    if file:
        return await _save(request, game, name or UNNAMED, file)
    return await (_delete if reset else _show)(request, game, name or UNNAMED)


@control(screens.SHOW)
async def show_picked(request: Request) -> Screen:
    return await _show(request, *_clicked(request))


@control(screens.DELETE)
async def delete_shown(request: Request) -> Screen:
    return await _delete(request, *_clicked(request))


def _clicked(request: Request) -> tuple[str, str]:
    game, _, name = request.value.partition(":")
    return game_key(game), name


async def _show(request: Request, game: str, name: str) -> Screen:
    core, guild_id = request.core, request.managed_server()
    pack = await packs.find(core, guild_id, game, name)
    names = await core.card_files.pack_names(guild_id, game)
    return await to_thread(screens.shown, game, pack, names)


async def _save(request: Request, game: str, name: str, file: discord.Attachment) -> Screen:
    guild_id = request.managed_server()
    if not GAMES[game].cards_type:
        raise packs.HasNoCards(game)
    try:
        owncards.check_size(file.size, cardfiles.MOST_BYTES)
        saved = await file.read()
        async with request.core.lock("card files", 0):  # each check may take 40 MB
            own = await to_thread(cardfiles.check, saved, GAMES[game])
    except BadCards as error:
        return screens.mistakes(error.mistakes)
    return screens.saved(game, *await packs.save(request.core, guild_id, name, own))


async def _delete(request: Request, game: str, name: str) -> Screen:
    guild_id = request.managed_server()
    return screens.deleted(game, await packs.delete(request.core, guild_id, game, name))
