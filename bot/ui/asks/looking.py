"""Boards, the log, the record and the replay."""

from bot.host import ending
from bot.host.errors import Denied
from bot.store.rows import Move
from bot.ui import watch
from bot.ui.asks.managing import options
from bot.ui.screen import Screen, notice
from bot.ui.table import title
from bot.ui.visit import Visit


async def _moves(visit: Visit) -> list[Move]:
    return await visit.host.tables.moves(visit.table_id, 0, visit.hosted.table.last_move)


async def look(visit: Visit, subject: str = watch.TABLE) -> Screen:
    if subject == watch.LOG:
        return await log(visit)
    if subject == watch.OPTIONS:
        return await options(visit)
    viewer = visit.hosted.seat_of(visit.user) if subject == watch.SECRETS else visit.viewer
    return watch.look_screen(visit.hosted, viewer, subject)


async def log(visit: Visit, page: int = 0) -> Screen:
    return watch.log_screen(visit.hosted, visit.viewer, await _moves(visit), page)


async def export(visit: Visit) -> Screen:
    table, record = visit.hosted.table, ending.record(visit.hosted, await _moves(visit))
    name = f"{table.game}-{table.id}.json"
    screen = notice(f"The record of **{title(table)}**. `camphost verify {name}` checks it.")
    screen.file = name, record.model_dump_json().encode()
    return screen


async def replay(visit: Visit) -> Screen:
    table = visit.hosted.table
    if not table.over:
        raise Denied(
            "A replay shows every secret, so it is given out only once the game is over. "
            "For an earlier game, add the `game` option."
        )
    page = await visit.host.replays.page(ending.record(visit.hosted, await _moves(visit)))
    screen = notice(
        f"The replay of **{title(table)}**, with every secret shown. "
        "Download it and open it in a web browser."
    )
    screen.file = f"{table.game}-{table.id}.html", page
    return screen
