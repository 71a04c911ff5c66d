"""`/server`: what a server's managers set for all its games."""

from contextlib import suppress

import discord

from bot.core import refusals, setups
from bot.discord import places
from bot.discord.errors import FAILURES
from bot.discord.handlers.options import options_of
from bot.discord.handlers.registry import command, control
from bot.discord.handlers.request import Request
from bot.discord.outbox.servers import post_home
from bot.discord.permissions import NEEDED, lacking
from bot.store.rows import Pace
from bot.store.setups import Setup
from engine.games import GAMES
from render.screens import server as screens
from render.screens.screen import Screen
from render.screens.server import AUTOMATIC, Setting
from render.text import languages


@command("server setup")
async def show(request: Request) -> Screen:
    guild_id, guild = request.managed_server(), request.interaction.guild
    assert guild
    setup = await request.core.setups.setup(guild_id)
    # Discord refuses a menu whose chosen channel or role no longer exists.
    _drop_deleted(setup, guild)
    home = await request.core.setups.home(guild_id)
    needs = dict.fromkeys(
        filter(None, [setup.results_channel, home and home.channel_id]), places.TO_POST
    )
    missing = {
        each: places.missing_in(channel, needed)
        for each, needed in (needs | dict.fromkeys(setup.channels, NEEDED)).items()
        if (channel := guild.get_channel(each))
    }
    if not setup.channels:
        missing[request.user.channel_id] = lacking(request.interaction.app_permissions)
    role = guild.get_role(setup.call_role or 0)
    silent = bool(role and not (role.mentionable or guild.me.guild_permissions.mention_everyone))
    return screens.setup_screen(setup, missing, home and home.channel_id, silent_role=silent)


def _drop_deleted(setup: Setup, guild: discord.Guild) -> None:
    setup.channels = list(filter(guild.get_channel, setup.channels))
    setup.starters = list(filter(guild.get_role, setup.starters))
    setup.call_role = setup.call_role if guild.get_role(setup.call_role or 0) else None
    if not guild.get_channel(setup.results_channel or 0):
        setup.results_channel = None


@control(screens.SET)
async def change(request: Request) -> Screen:
    request.managed_server()
    name = request.control.rest if request.control else ""
    values = request.data.get("values", [])
    await setups.change(request.core, request.user, lambda setup: _set(setup, name, values))
    return await show(request)


def _set(setup: Setup, name: str, values: list[str]) -> None:
    ids = [int(each) for each in values if each.isdecimal()]
    match name.split(), values:
        case [Setting.CHANNELS], _:
            setup.channels = ids
        case [Setting.STARTERS], _:
            setup.starters = ids
        case [Setting.CALL_ROLE], _:
            setup.call_role = next(iter(ids), None)
        case [Setting.RESULTS], _:
            setup.results_channel = next(iter(ids), None)
        case [Setting.THREADS], [value]:
            setup.threads = value == screens.ALWAYS
        case [Setting.PACE], [value] if value in (AUTOMATIC, *Pace):
            setup.pace = None if value == AUTOMATIC else Pace(value)
        case [Setting.LANGUAGE], [value] if value in (AUTOMATIC, *languages()):
            setup.language = None if value == AUTOMATIC else value
        case [Setting.OPTION, game, option], [value] if game in GAMES:
            options_of(game, {option: value})
            setup.options.setdefault(game, {})[option] = value
        case _:
            raise refusals.UnknownControl


@control(screens.POST_HOME)
async def post(request: Request) -> Screen:
    """Posts home in this channel, and deletes the server's earlier one."""
    client, core, channel_id = request.interaction.client, request.core, request.user.channel_id
    old = await core.setups.home(guild_id := request.managed_server())
    try:
        await post_home(client, core, guild_id, channel_id, request.interaction.id)
    except FAILURES as error:
        raise setups.CannotSend(channel_id) from error
    if old:
        with suppress(*FAILURES):
            await client.http.delete_message(old.channel_id, old.message_id)
    return await show(request)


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
