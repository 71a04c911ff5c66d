"""Boards, the log, the record and the replay."""

from bot.core import refusals, results
from bot.core.table import Table
from bot.discord.handlers import managing, playing
from bot.discord.handlers.registry import Answer, command, control
from bot.discord.handlers.request import Request
from engine.record import Record
from render.replay.page import page_in
from render.screens import watching as screens
from render.screens.ids import Verb
from render.screens.names import seat_names
from render.screens.screen import Screen
from render.text import language

LARGEST_FILE = 10 * 2**20  # Discord's limit


@command("game board", at_table=True)
@control(Verb.LOOK)
async def look(request: Request) -> Screen:
    elsewhere = {
        screens.SECRETS: hand,
        screens.LOG: log,
        screens.ORDERS: playing.orders,
        screens.OPTIONS: managing.options,
    }
    if request.value in elsewhere:
        return await elsewhere[request.value](request)
    table = await request.table()
    return screens.look_screen(table, table.seat_of(request.user.id), request.value)


@command("game hand", at_table=True)
async def hand(request: Request) -> Screen:
    table = await request.table()
    return screens.look_screen(table, table.number_of(request.user), screens.SECRETS)


@command("game log", at_table=True)
@control(Verb.LOG)
async def log(request: Request) -> Screen:
    table = await request.table()
    moves = await request.core.moves(table)
    return screens.log_screen(table, table.seat_of(request.user.id), moves, request.number)


async def _record(request: Request, table: Table) -> Record:
    return results.record(table, await request.core.moves(table), seat_names(table))


@command("game export", at_table=True)
@control(Verb.EXPORT, answer=Answer.NEW)
async def export(request: Request) -> Screen:
    table = await request.table()
    record = await _record(request, table)
    return screens.record_screen(table, record.model_dump_json().encode())


@command("game replay", at_table=True)
@control(Verb.REPLAY, answer=Answer.NEW)
async def replay(request: Request) -> Screen:
    table = await request.table()
    record = await _record(request, table)
    page = await request.core.shared_work.run(page_in, language(), record)
    if len(page) > LARGEST_FILE:
        raise refusals.ReplayTooLarge
    return screens.replay_screen(table, page)
