"""Opening a table, and all that is done in its lobby."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

import discord

from bot.core import lobby, outlook, playing, refusals, rematch, setups
from bot.core.table import Table
from bot.discord import places
from bot.discord.errors import FAILURES
from bot.discord.handlers import opening
from bot.discord.handlers.managing import ask_to_end
from bot.discord.handlers.options import (
    PaceName,
    Words,
    allowance_of,
    game_key,
    number,
    options_of,
    table_options,
)
from bot.discord.handlers.packs import PackName, suggest_packs
from bot.discord.handlers.registry import Answer, GameKey, command, control, user_menu
from bot.discord.handlers.request import Request, person_of
from bot.discord.outbox.sending import language_of_server, notify
from bot.store.rows import NO_SERVER, Pace, Status
from engine.games import GAMES
from render.screens import lobby as screens
from render.screens.ids import Verb
from render.screens.names import LEVELS
from render.screens.screen import Screen
from render.text import using
from render.text.commands import CHALLENGE


@command("game new", more=table_options, cards=suggest_packs)
async def new(
    request: Request,
    game: GameKey,
    players: int | None = None,
    pace: PaceName | None = None,
    time: Words | None = None,
    invite: discord.User | None = None,
    rated: bool = False,
    cards: PackName | None = None,
    **options: str | None,
) -> Screen:
    guests = [person_of(invite)] if invite else []
    terms = await usual_terms(request, game, options)
    chosen = Pace(pace or terms.pace)
    allowance = await asyncio.to_thread(allowance_of, chosen, time) if time else None
    terms = replace(terms, pace=chosen, allowance=allowance, rated=rated, cards=cards)
    return await host(request, replace(terms, players=players, guests=guests))


async def usual_terms(
    request: Request, game: GameKey, typed: Mapping[str, str | None] | None = None
) -> lobby.Terms:
    """The server's defaults, besides the options that were typed."""
    setup = await request.core.setups.setup(request.user.guild_id)
    given = {name: value for name, value in (typed or {}).items() if value is not None}
    options = options_of(game, setup.options.get(game, {}) | given)
    return lobby.Terms(GAMES[game], options, setup.pace or Pace.RELAXED)


async def host(request: Request, terms: lobby.Terms) -> Screen:
    table = await opening.open_table(request, terms)
    if table.status == Status.LOBBY and not request.in_dm:
        return screens.opened(table, request.user.channel_id)
    return await seated(request, table)


async def seated(request: Request, table: Table) -> Screen:
    """The answer to someone who now has a seat."""
    if table.status != Status.LOBBY:
        return request.panel(await playing.look(request.core, table.id, request.user))
    if table.guild_id == NO_SERVER:
        return screens.in_dm(table, await outlook.of_lobby(request.core, table))
    return screens.joined(table)


@user_menu(CHALLENGE)
async def ask_which_game(_: Request, opponent: discord.User | discord.Member) -> Screen:
    return screens.challenge(person_of(opponent))


@control(screens.CHALLENGE)
async def challenge(request: Request) -> Screen:
    game, _, user_id = request.value.partition(" ")
    if not request.interaction.guild:
        raise refusals.UnknownControl
    try:
        opponent = person_of(await request.interaction.guild.fetch_member(number(user_id)))
    except discord.NotFound as error:
        raise refusals.UnknownControl from error
    terms = await usual_terms(request, game_key(game))
    return await host(request, replace(terms, players=2, guests=[opponent]))


@control(Verb.JOIN, answer=Answer.SILENT)
async def join_here(request: Request) -> Screen:
    return screens.joined(await lobby.join(*await request.at_table()))


@command("game join")
@control(Verb.TAKE_SEAT)
async def join(request: Request) -> Screen:
    return await seated(request, await lobby.join(*await request.at_table()))


@control(Verb.JOIN_FROM_AFAR)
async def join_from_afar(request: Request) -> Screen:
    table = await request.core.load(await request.table_id())
    admitted = table.guild_id == request.user.guild_id and opening.sees(request, table.channel_id)
    return await seated(request, await lobby.join(*await request.at_table(), admitted=admitted))


@control(Verb.CALL_ROLE)
async def call_role(request: Request) -> Screen:
    """Mentions the server's role outside any thread, which would add the whole role to it."""
    core, client = request.core, request.interaction.client
    table, role_id = await setups.claim_call(*await request.at_table())
    place = places.place_of(client.get_guild(table.guild_id), table.channel_id) or table.channel_id
    try:
        with using(await language_of_server(client, core, table.guild_id)):
            push = screens.call(table, role_id)
        await notify(client.get_partial_messageable(place), push, "call", table.id)
    except FAILURES as error:
        await core.setups.note_call(table.guild_id, None)
        raise setups.CannotSend(place) from error
    await setups.note_called(core, table.id)
    return screens.called_role()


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
    table = await lobby.add_computer(*await request.at_table(), level)
    return await seated(request, table) if request.in_dm else screens.computer_added(level)


@control(Verb.ADD_COMPUTER, answer=Answer.SILENT)
@control(Verb.ADD_OPPONENT)
async def add_picked_computer(request: Request) -> Screen:
    if request.value not in LEVELS:
        raise refusals.UnknownControl
    return await add_computer(request, request.value)  # type: ignore[arg-type]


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
    """Opens the rematch's lobby, or joins it if someone has."""
    core, user, old = request.core, request.user, await request.table()
    terms = await rematch.terms_of(core, old, user)
    try:
        table = await rematch.join(core, old, user) or await opening.open_table(request, terms)
    except refusals.ChannelBusy:  # someone else asked at the same moment
        if not (joined := await rematch.join(core, old, user)):
            raise
        table = joined
    return await seated(request, table)
