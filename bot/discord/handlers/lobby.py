"""Opening a table, and all that is done in its lobby."""

import asyncio
from contextlib import suppress
from math import ceil
from typing import Literal, cast

import discord

from bot.core import lobby, playing, refusals, rematch
from bot.discord.client import Client
from bot.discord.errors import FAILURES
from bot.discord.handlers.managing import ask_to_end
from bot.discord.handlers.options import PaceName, Words, allowance_of, options_of, table_options
from bot.discord.handlers.packs import PackName, suggest_packs
from bot.discord.handlers.registry import Answer, GameKey, command, control
from bot.discord.handlers.request import Request, person_of
from bot.store.rows import Pace, Status
from bot.store.times import SECOND
from engine.games import GAMES
from render.screens import lobby as screens
from render.screens.ids import Verb
from render.screens.names import LEVELS
from render.screens.screen import Screen


@command("game new", more=table_options, cards=suggest_packs)
async def new(
    request: Request,
    game: GameKey,
    pace: PaceName = "relaxed",
    time: Words | None = None,
    invite: discord.User | None = None,
    rated: bool = False,
    cards: PackName | None = None,
    **options: str | None,
) -> Screen:
    request.check_can_post()
    core, user = request.core, request.user
    terms = lobby.Terms(
        GAMES[game],
        options_of(game, options),
        Pace(pace),
        await asyncio.to_thread(allowance_of, Pace(pace), time) if time else None,
        rated,
        guests=[person_of(invite)] if invite else [],
        cards=cards,
    )
    with suppress(refusals.ChannelBusy):
        table = await lobby.open_table(core, user, terms, user.channel_id)
        await lobby.check_posted(core, table.id, user)
        return screens.opened(table, in_thread=False)
    await lobby.check_limits(core, user)
    thread_id = await _open_thread(request, screens.thread_name(game, user.name))
    return screens.opened(await lobby.open_table(core, user, terms, thread_id), in_thread=True)


async def _open_thread(request: Request, name: str) -> int:
    """With no starter message, so that a refusal leaves nothing behind."""
    channel = request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise refusals.CannotOpenThread
    request.check_can_post("create_public_threads", "send_messages_in_threads")
    client = cast(Client, request.interaction.client)
    try:
        return await client.open_thread(request.server(), channel.id, name)
    except discord.RateLimited as error:
        retry_at = request.core.clock.now() + ceil(error.retry_after) * SECOND
        raise refusals.CannotOpenThread(retry_at) from error
    except FAILURES as error:
        raise refusals.CannotOpenThread from error


@command("game join")
@control(Verb.JOIN, answer=Answer.SILENT)
@control(Verb.TAKE_SEAT)
async def join(request: Request) -> Screen:
    table = await lobby.join(*await request.at_table())
    if table.status == Status.LOBBY:
        return screens.joined()
    return request.panel(playing.Outcome(table, table.number_of(request.user)))


@command("game leave")
@control(Verb.LEAVE)
async def leave(request: Request) -> Screen:
    table = await request.table()
    if table.status == Status.LOBBY and [s.user_id for s in table.people] == [request.user.id]:
        return await ask_to_end(request)
    await lobby.leave(*await request.at_table())
    return screens.left()


@command("game invite")
async def invite(request: Request, player: discord.User) -> Screen:
    await lobby.invite(*await request.at_table(), [person_of(player)])
    return screens.reserved()


@control(Verb.INVITE, answer=Answer.SILENT)
async def invite_picked(request: Request) -> Screen:
    await lobby.invite(*await request.at_table(), request.picked_people)
    return screens.reserved()


@command("game addbot")
async def add_computer(request: Request, level: Literal["easy", "normal", "hard"]) -> Screen:
    await lobby.add_computer(*await request.at_table(), level)
    return screens.computer_added(level)


@control(Verb.ADD_COMPUTER, answer=Answer.SILENT)
async def add_picked_computer(request: Request) -> Screen:
    if request.value not in LEVELS:
        raise refusals.UnknownControl
    await lobby.add_computer(*await request.at_table(), request.value)
    return screens.computer_added(request.value)


@command("game remove")
async def remove(request: Request, player: discord.User) -> Screen:
    await lobby.remove(*await request.at_table(), str(player.id))
    return screens.removed()


@control(Verb.REMOVE, answer=Answer.SILENT)
async def remove_picked(request: Request) -> Screen:
    await lobby.remove(*await request.at_table(), request.value)
    return screens.removed()


@command("game start")
@control(Verb.START)
async def start(request: Request) -> Screen:
    table = await lobby.start(*await request.at_table())
    seat = table.seat_of(request.user.id)
    return screens.started() if seat is None else request.panel(playing.Outcome(table, seat))


@control(Verb.REMATCH)
async def play_again(request: Request) -> Screen:
    return screens.in_rematch(await rematch.rematch(*await request.at_table()))
