"""A seat's private messages: its panel, and its secrets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from discord import ButtonStyle, SelectOption

from bot.host.hosted import Hosted
from bot.store.rows import Seat, Status
from bot.ui import status
from bot.ui.ids import Id, Verb, encode
from bot.ui.screen import MOST_OPTIONS, Row, Screen, button, menu, option
from bot.ui.table import title
from bot.ui.watch import look_menu, look_screen
from engine.game import Action
from render.games import PRESENTERS
from render.kit.words import bold, escape, lines, small
from render.presenter import Buttons, Label, Menu, Panel, Scene

MORE = "page "  # starts the value of the option that turns a long menu's page


@dataclass(frozen=True, slots=True)
class Page:
    menu: int
    number: int


FIRST_PAGE = Page(0, 0)


def _for(reader: Seat, screen: Screen) -> Screen:
    screen.text_only = reader.preferences.text_only
    return screen


def _header(hosted: Hosted) -> Scene:
    return Scene(f"-# {title(hosted.table)} in <#{hosted.table.channel_id}>")


def _said(*notes: str | None) -> Scene:
    """What went well is in small print, so that a refusal stands out."""
    quoted = [f"> {'' if note.startswith('⚠️') else '-# '}{note}" for note in notes if note]
    return Scene(lines(*quoted))


def panel_screen(
    hosted: Hosted,
    seat: int,
    notes: Sequence[str] = (),
    page: Page = FIRST_PAGE,
    *,
    in_dm: bool = False,
    hint: Action | None = None,
) -> Screen:
    """`notes` say what the last input did, or why it did nothing."""
    table, game, shown = hosted.table, hosted.game, PRESENTERS[hosted.table.game]
    own = table.seats[seat]
    view, decision = hosted.view(seat), own.decision
    if table.status != Status.PLAYING:
        return _for(own, look_screen(hosted, seat))
    made = (event for move in hosted.changes.moves for event in hosted.events_of(move))
    news = [event for event in made if event.visible_to(seat)]
    panel = shown.panel(view, game.offers(hosted.state, seat), table.names, news)

    def buttons(control: Buttons) -> Row:
        return [
            button(
                label.text,
                Id(Verb.MOVE, table.id, decision, encode(game, action)),
                ButtonStyle.success
                if action == (hint or control.suggested)
                else ButtonStyle.primary,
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
    if own.waited and not table.rated:
        tools.insert(0, button("Hint", Id(Verb.HINT, table.id)))
    if own.can_undo:
        tools.insert(0, button("Undo", Id(Verb.UNDO, table.id, decision)))
    if in_dm:
        tools.append(button("Next game", Id(Verb.NEXT_GAME, table.id)))
    advice = _advice(panel, hint, shown.label(view, hint, table.names)) if hint else ""
    prompt = Scene(lines(panel.prompt, status.for_panel(hosted, own), advice))
    scenes = [_header(hosted), *panel.scenes, _said(*notes, own.memo), prompt]
    waiting = None if own.waited else (table.id, decision)
    return _for(own, Screen(scenes, [*rows, tools, look_menu(hosted, seat)], waiting=waiting))


def _advice(panel: Panel, hint: Action, label: Label) -> str:
    control = next(control for control in panel.controls if hint in control.actions)
    where = f", under “{escape(control.placeholder)}”" if isinstance(control, Menu) else ""
    return lines(
        f"💡 The computer would choose {bold(label.text)}{where}.", small(escape(label.detail))
    )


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
    return _for(hosted.table.seats[seat], Screen([_header(hosted), scene], [[play]]))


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
