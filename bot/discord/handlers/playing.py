"""The panel's controls: moves, undo, hints and orders."""

from bot.core import daily, playing, refusals
from bot.core.playing import Outcome, Stamp
from bot.core.table import Table
from bot.discord.handlers.registry import Answer, command, control
from bot.discord.handlers.request import Request
from engine.game import Action
from render.screens.daily import standing_screen
from render.screens.ids import Verb, decode
from render.screens.panel import MORE, Page, orders_screen
from render.screens.screen import Screen


@command("game play", at_table=True)
@control(Verb.PLAY, answer=Answer.NEW)
@control(Verb.PANEL)
async def panel(request: Request) -> Screen:
    return request.panel(await playing.look(*await request.at_table()))


@control(Verb.MOVE, Verb.MENU)
async def move(request: Request) -> Screen:
    code, menu = request.value, request.control.rest if request.control else ""
    if (page := code.removeprefix(MORE)).isdecimal() and menu.isdecimal():
        return request.panel(
            await playing.look(*await request.at_table()), Page(int(menu), int(page))
        )
    return await move_by_code(request, await request.table_id(), request.stamp, code)


async def move_by_code(request: Request, table_id: int, stamp: Stamp, code: str) -> Screen:
    def choose(table: Table, _seat: int) -> Action:
        if action := decode(table.game, code):
            return action
        raise refusals.UnknownControl

    return await after_input(
        request, await playing.act(request.core, table_id, request.user, stamp, choose)
    )


async def after_input(request: Request, outcome: Outcome) -> Screen:
    request.moved = outcome.refusal is None
    if outcome.table.day and outcome.table.over:
        return standing_screen(await daily.standing(request.core, request.user, outcome.table))
    return request.panel(outcome)


@command("game undo", at_table=True)
@control(Verb.UNDO)
async def undo(request: Request) -> Screen:
    return await after_input(request, await playing.undo(*await request.at_table(), request.stamp))


@control(Verb.HINT)
async def hint(request: Request) -> Screen:
    return request.panel(await playing.hint(*await request.at_table()))


@command("game orders", at_table=True)
@control(Verb.ORDERS)
async def orders(request: Request) -> Screen:
    table = await request.table()
    table.player(request.user)
    return orders_screen(Outcome(table, table.number_of(request.user)))


@control(Verb.AMEND)
async def amend(request: Request) -> Screen:
    outcome = await playing.amend_orders(*await request.at_table(), request.value)
    return request.panel(outcome) if outcome.news else orders_screen(outcome)


@control(Verb.NEXT_GAME, answer=Answer.NEW)
async def next_game(request: Request) -> Screen:
    return request.panel(await playing.next_game(*await request.at_table()))
