"""Looking at a game without moving: its boards and its log. A viewer of None is a spectator."""

from collections.abc import Sequence
from itertools import islice

from bot.core.table import Table
from bot.store.rows import Move, Status
from engine.chance import seed_hash
from render.games import PRESENTERS
from render.kit.words import lines, small
from render.presenter import Scene
from render.screens import table as public
from render.screens.ids import Id, Verb
from render.screens.log import latest_first
from render.screens.names import seat_names, title
from render.screens.screen import Button, Option, Row, Screen, Select, Style, say
from render.text import _

TABLE, SECRETS, LOG, ORDERS, OPTIONS = "table", "secrets", "log", "orders", "options"
ALL = "all"  # the table, and all that is the viewer's own
LOG_LINES = 15


def look_menu(table: Table, viewer: int | None) -> Select:
    playing = viewer is not None and table.open
    options = [Option(_("The table"), TABLE)]
    if viewer is not None and table.game.has_secrets:
        options.append(Option(_("Your secret cards"), SECRETS))
    options += [
        Option(_("Your board") if seat == viewer else _("{name}'s board", name=name), str(seat))
        for seat, name in enumerate(seat_names(table))
    ]
    options.append(Option(_("The log"), LOG))
    if playing and table.has_orders:
        name = _(PRESENTERS[table.game_key].orders_name)
        options.append(Option(name, ORDERS, _("Leave moves to be played for you")))
    if playing:
        detail = _("Nudge, give time, pause, resign or end")
        options.append(Option(_("Table options"), OPTIONS, detail))
    return Select(_("Look at…"), Id(Verb.LOOK, table.id), options)


def back(table: Table) -> Button:
    return Button(_("Back to your panel"), Id(Verb.PANEL, table.id), Style.PRIMARY)


def _navigation(table: Table, viewer: int | None, *buttons: Button) -> list[Row]:
    row = list(buttons)
    if table.status == Status.SHELVED:
        row.append(public.resume(table))
    elif table.over:
        row += public.afterwards(table) if viewer is not None else [public.export(table)]
    elif viewer is not None:
        row.append(back(table))
    return [row, look_menu(table, viewer)]


def look_screen(table: Table, viewer: int | None, subject: str = TABLE) -> Screen:
    shown, view, names = PRESENTERS[table.game_key], table.view(viewer), seat_names(table)
    if subject == SECRETS and viewer is not None:
        scenes = [shown.secrets(view)]
    elif subject in map(str, range(len(table.seats))):
        scenes = [shown.board(view, int(subject), names)]
    else:
        scenes = [public.board(table, viewer)]
    if subject == ALL and viewer is not None and table.game.has_secrets:
        scenes += [shown.board(view, viewer, names), shown.secrets(view)]
    head = public.how_it_ended(table) if table.status == Status.ENDED else title(table)
    return Screen([Scene(small(head)), *scenes], _navigation(table, viewer))


def log_screen(table: Table, viewer: int | None, moves: Sequence[Move], page: int) -> Screen:
    """A page of the log, counted in lines: move numbers would give secret moves away."""
    start = page * LOG_LINES
    told = list(islice(latest_first(table, viewer, moves), start, start + LOG_LINES + 1))
    turns = [Button(_("Earlier"), Id(Verb.LOG, table.id, page + 1))] * (len(told) > LOG_LINES)
    if page:
        turns.append(Button(_("Later"), Id(Verb.LOG, table.id, page - 1)))
    heading = "### " + _("Log of {game}, latest first", game=title(table))
    text = lines(heading, "" if page else _result(table), *told[:LOG_LINES], small(_seed(table)))
    return Screen([Scene(text)], _navigation(table, viewer, *turns))


def _result(table: Table) -> str:
    if table.finishes:
        return "🏁 " + public.result_line(table)
    return public.how_it_ended(table) if table.over else ""


def _seed(table: Table) -> str:
    if table.over and not table.sealed_until:
        return _("All luck came from the seed `{seed}`.", seed=table.seed)
    return _(
        "All luck comes from one seed, shown here at the end. Its SHA-256 is `{hash}`.",
        hash=seed_hash(table.seed),
    )


def record_screen(table: Table, record: bytes) -> Screen:
    name = f"{table.game_key}-{table.id}.json"
    text = _(
        "The record of **{game}**. `camphost verify {file}` checks it.",
        game=title(table),
        file=name,
    )
    return Screen([Scene(text)], file=(name, record))


def replay_screen(table: Table, page: bytes) -> Screen:
    screen = say(
        _(
            "The replay of **{game}**, with every secret shown. "
            "Download it and open it in a web browser.",
            game=title(table),
        )
    )
    screen.file = f"{table.game_key}-{table.id}.html", page
    return screen
