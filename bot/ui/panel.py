"""A seat's private messages: its panel, and its secrets."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle, SelectOption

from bot.host.hosted import Hosted
from bot.store.rows import Status
from bot.ui.ids import Id, Verb, encode
from bot.ui.screen import MOST_OPTIONS, Row, Screen, button, menu, option
from bot.ui.table import title
from bot.ui.watch import look_menu, look_screen
from render.games import PRESENTERS
from render.kit.words import bold, listed
from render.presenter import Buttons, Menu, Scene

MORE = "page "  # starts the value of the option that turns a long menu's page


@dataclass(frozen=True, slots=True)
class Page:
    menu: int
    number: int


FIRST_PAGE = Page(0, 0)


def _header(hosted: Hosted) -> Scene:
    return Scene(f"-# {title(hosted.table)} in <#{hosted.table.channel_id}>")


def panel_screen(
    hosted: Hosted, seat: int, notes: Sequence[str] = (), page: Page = FIRST_PAGE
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
    tools = [button("Refresh", Id(Verb.PANEL, table.id))]
    if table.seats[seat].can_undo:
        tools.insert(0, button("Undo", Id(Verb.UNDO, table.id, decision)))
    lines = [*(f"> {note}" for note in notes), panel.prompt]
    if seat not in (waiting := hosted.waiting()):
        lines.append(f"⏳ Waiting for {listed([bold(table.names[n]) for n in waiting])}")
    scenes = [_header(hosted), *panel.scenes, Scene("\n".join(lines))]
    return Screen(scenes, [*rows, tools, look_menu(hosted, seat)])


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
