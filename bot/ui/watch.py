"""Looking at a game without moving: its boards and its log. A viewer of None is a spectator."""

import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from discord import ButtonStyle

from bot.host.hosted import Hosted
from bot.store.rows import Move, Status
from bot.ui.ids import Id, Verb
from bot.ui.screen import Row, Screen, button, menu, option
from bot.ui.table import title
from engine.game import Event
from render.games import PRESENTERS
from render.presenter import Scene

log = logging.getLogger(__name__)

T = TypeVar("T")

TABLE, SECRETS, LOG, OPTIONS = "table", "secrets", "log", "options"
LOG_LINES = 20


def look_menu(hosted: Hosted, viewer: int | None) -> Row:
    options = [option("The table", TABLE)]
    if viewer is not None:
        options.append(option("Your secret cards", SECRETS))
    options += [
        option("Your board" if seat == viewer else f"{name}'s board", str(seat))
        for seat, name in enumerate(hosted.table.names)
    ]
    options.append(option("The log", LOG))
    if viewer is not None and hosted.table.open:
        options.append(option("Table options", OPTIONS, "Nudge, give time, pause, resign or end"))
    return menu("Look at…", Id(Verb.LOOK, hosted.table.id), options)


def _ways_out(hosted: Hosted, viewer: int | None, buttons: Row = ()) -> list[Row]:
    table, row = hosted.table, list(buttons)
    if table.status == Status.SHELVED:
        row.append(button("Resume", Id(Verb.RESUME, table.id), ButtonStyle.success))
    elif table.over:
        row.append(button("Get the record", Id(Verb.EXPORT, table.id)))
    elif viewer is not None:
        row.append(button("Back to your panel", Id(Verb.PANEL, table.id), ButtonStyle.primary))
    return [row, look_menu(hosted, viewer)]


def look_screen(hosted: Hosted, viewer: int | None, subject: str = TABLE) -> Screen:
    table, shown, view = hosted.table, PRESENTERS[hosted.table.game], hosted.view(viewer)
    if subject == SECRETS and viewer is not None:
        scene = shown.secrets(view)
    elif subject in map(str, range(len(table.seats))):
        scene = shown.board(view, int(subject), table.names)
    else:
        scene = shown.table(view, table.names)
    early = f", ended early by {table.ended_by}" if table.status == Status.ENDED else ""
    return Screen([Scene(f"-# {title(table)}{early}"), scene], _ways_out(hosted, viewer))


def narration(hosted: Hosted, viewer: int | None, events: Iterable[Event]) -> Iterator[str]:
    shown, view, names = PRESENTERS[hosted.table.game], hosted.view(viewer), hosted.table.names
    lines = (shown.narrate(view, event, names) for event in events if event.visible_to(viewer))
    return filter(None, lines)


def with_news(show: Callable[[list[Move]], T], moves: list[Move]) -> T:
    """Old moves that can no longer be told, as after an upgrade, must not hold up the game."""
    try:
        return show(moves)
    except Exception:
        log.exception("Some moves could not be told, so they are left out")
        return show([])


def latest_first(hosted: Hosted, viewer: int | None, moves: list[Move]) -> Iterator[str]:
    for move in reversed(moves):
        yield from narration(hosted, viewer, reversed(hosted.events_of(move)))
        if move.note:
            yield move.note


def log_screen(hosted: Hosted, viewer: int | None, moves: list[Move], page: int) -> Screen:
    """Pages count back in lines. Move numbers would give away how many secret moves were made."""
    table = hosted.table
    if table.state is None:
        hosted.check_running()
    start = page * LOG_LINES
    lines = list(islice(latest_first(hosted, viewer, moves), start, start + LOG_LINES + 1))
    turns = [button("Earlier", Id(Verb.LOG, table.id, page + 1))] * (len(lines) > LOG_LINES)
    if page:
        turns.append(button("Later", Id(Verb.LOG, table.id, page - 1)))
    text = "\n".join([f"### Log of {title(table)}", *reversed(lines[:LOG_LINES])])
    return Screen([Scene(text)], _ways_out(hosted, viewer, turns))
