"""A seat's private messages: its panel, and its secrets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle, SelectOption

from bot.host.hosted import Hosted
from bot.store.rows import Status
from bot.ui import status
from bot.ui.ids import Id, Verb, encode
from bot.ui.screen import MOST_OPTIONS, Row, Screen, button, menu, option
from bot.ui.table import title
from bot.ui.watch import look_menu, look_screen
from render.games import PRESENTERS
from render.presenter import Buttons, Menu, Scene

MORE = "page "  # starts the value of the option that turns a long menu's page


@dataclass(frozen=True, slots=True)
class Page:
    menu: int
    number: int


FIRST_PAGE = Page(0, 0)


def _header(hosted: Hosted) -> Scene:
    return Scene(f"-# {title(hosted.table)} in <#{hosted.table.channel_id}>")


def _said(*notes: str | None) -> Scene:
    return Scene("\n".join(f"> {note}" for note in notes if note))


def panel_screen(
    hosted: Hosted,
    seat: int,
    notes: Sequence[str] = (),
    page: Page = FIRST_PAGE,
    *,
    in_dm: bool = False,
) -> Screen:
    """`notes` say what the last input did, or why it did nothing."""
    table, game, shown = hosted.table, hosted.game, PRESENTERS[hosted.table.game]
    view, decision = hosted.view(seat), table.seats[seat].decision
    if table.status != Status.PLAYING:
        return look_screen(hosted, seat)
    panel = shown.panel(view, game.offers(hosted.state, seat), table.names)

    def buttons(control: Buttons) -> Row:
        return [
            button(
                label.text,
                Id(Verb.MOVE, table.id, decision, encode(game, action)),
                ButtonStyle.success if action == control.suggested else ButtonStyle.primary,
                label.emoji,
            )
            for action in control.actions
            for label in [shown.label(view, action, table.names)]
        ]

    def select(control: Menu, n: int) -> Row:
        options = [
            option(label.text, encode(game, action), label.detail, label.emoji)
            for action in control.actions
            for label in [shown.label(view, action, table.names)]
        ]
        options = _paged(options, page.number if page.menu == n else 0)
        return menu(control.placeholder, Id(Verb.MENU, table.id, decision, str(n)), options)

    rows = [
        buttons(control) if isinstance(control, Buttons) else select(control, n)
        for n, control in enumerate(panel.controls)
    ]
    tools = [
        button("Refresh", Id(Verb.PANEL, table.id)),
        button(shown.orders_name, Id(Verb.ORDERS, table.id)),
    ]
    if table.seats[seat].can_undo:
        tools.insert(0, button("Undo", Id(Verb.UNDO, table.id, decision)))
    if in_dm:
        tools.append(button("Next game", Id(Verb.NEXT_GAME, table.id)))
    own = table.seats[seat]
    prompt = Scene("\n".join(filter(None, [panel.prompt, status.for_panel(hosted, own)])))
    scenes = [_header(hosted), *panel.scenes, _said(*notes, own.memo), prompt]
    waiting = None if own.waited else (table.id, decision)
    return Screen(scenes, [*rows, tools, look_menu(hosted, seat)], waiting=waiting)


def _paged(options: list[SelectOption], page: int) -> list[SelectOption]:
    if len(options) <= MOST_OPTIONS:
        return options
    size = MOST_OPTIONS - 1
    pages = -(-len(options) // size)
    page, following = page % pages, (page + 1) % pages
    more = option(f"More… (page {following + 1} of {pages})", f"{MORE}{following}")
    return [*options[page * size : (page + 1) * size], more]


def secrets_screen(hosted: Hosted, seat: int) -> Screen:
    scene = PRESENTERS[hosted.table.game].secrets(hosted.view(seat))
    play = button("Play", Id(Verb.PLAY, hosted.table.id), ButtonStyle.primary)
    return Screen([_header(hosted), scene], [[play]])


def orders_screen(hosted: Hosted, seat: int, notes: Sequence[str] = ()) -> Screen:
    table, shown = hosted.table, PRESENTERS[hosted.table.game]
    sheet = shown.orders(hosted.view(seat), hosted.orders_of(seat), table.names)
    rows: list[Row] = []
    for n, edits in enumerate(sheet.controls):
        labels = edits.codes.items()
        if edits.placeholder is None:
            target = partial(Id, Verb.AMEND, table.id, n)
            rows.append(
                [button(each.text, target(code), emoji=each.emoji) for code, each in labels]
            )
        else:
            options = [option(each.text, code, each.detail, each.emoji) for code, each in labels]
            rows.append(menu(edits.placeholder, Id(Verb.AMEND, table.id, n), options))
    back = button("Back to your panel", Id(Verb.PANEL, table.id), ButtonStyle.primary)
    return Screen([_header(hosted), sheet.scene, _said(*notes)], [*rows, [back]])
