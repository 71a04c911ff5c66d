"""A seat's private messages: its panel, its order sheet and its secret cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.core import entries
from bot.core.playing import Outcome, has_hints
from bot.core.refusals import Refusal
from bot.core.table import Table
from bot.store.rows import NO_SERVER, By, Move, Seat, Status
from engine.game import Action
from render.games import PRESENTERS
from render.kit.words import bold, escape, lines, small
from render.presenter import Buttons, Label, Menu, Panel, Scene
from render.screens import lessons, status
from render.screens.ids import Id, Verb, encode
from render.screens.log import entry_line, with_news
from render.screens.names import channel, link, seat_names, title
from render.screens.refusals import explain
from render.screens.screen import MOST_OPTIONS, Button, Option, Row, Screen, Select, Style, Waiting
from render.screens.table import play
from render.screens.watching import ALL, back, look_menu, look_screen
from render.text import N_, _
from render.text.formats import listed

MORE = "page "  # starts the value of the option that turns a long menu's page
NEWS_LINES = 3


@dataclass(frozen=True, slots=True)
class Page:
    menu: int = 0
    number: int = 0


FIRST_PAGE = Page()


def panel_screen(outcome: Outcome, *, in_dm: bool = False, page: Page = FIRST_PAGE) -> Screen:
    table, seat, hint = outcome.table, outcome.seat, outcome.hint
    if table.status != Status.PLAYING:
        return look_screen(table, seat)
    if outcome.lessons_over:
        return lessons.last_screen(table)
    shown, own = PRESENTERS[table.game_key], table.seats[seat]
    view, names = table.view(seat), seat_names(table)
    panel = shown.panel(view, table.game.offers(table.state, seat), names)
    labels = {a: shown.label(view, a, names) for each in panel.controls for a in each.actions}
    detail, marked = status.due(table, own) * own.turn.waited, hint
    if table.lessons:
        panel, marked, detail = lessons.guided(table, panel)
        labels[marked] = replace(labels[marked], emoji="👉")
    rows = [_row(outcome, n, each, labels, marked, page) for n, each in enumerate(panel.controls)]
    news = with_news(lambda moves: _news(outcome, moves), outcome.news)
    head = " · ".join(filter(None, [_header(table, in_dm=in_dm), detail]))
    top = lines(small(head, _daily_rules(table, own)), *[f"> -# {line}" for line in news])
    advice = _advice(outcome, panel, hint) if hint else ""
    prompt = lines(_warnings(outcome), panel.prompt, status.for_panel(table, own), advice)
    news_after = outcome.news[0].number - 1 if outcome.news else own.seen.seen_move
    return Screen(
        [Scene(top), *panel.scenes, Scene(prompt)],
        [*rows, *_tools(table, seat, in_dm=in_dm)],
        waiting=None if own.turn.waited else Waiting(table.id, own.seen.decision, news_after),
    )


def _header(table: Table, *, in_dm: bool) -> str:
    if table.purpose:
        return link(table)
    if not in_dm or table.guild_id == NO_SERVER:
        return title(table)
    return _("{game} in {channel}", game=title(table), channel=channel(table.channel_id))


def _daily_rules(table: Table, own: Seat) -> str:
    rules = N_("Everyone plays this same solo deal today. One attempt counts, without hints.")
    return _(rules) if table.day and not own.turn.moved_at else ""


def _row(
    outcome: Outcome,
    n: int,
    control: Buttons | Menu,
    all_labels: Mapping[Action, Label],
    marked: Action | None,
    page: Page,
) -> Row:
    table, labels = outcome.table, {action: all_labels[action] for action in control.actions}
    decision = table.seats[outcome.seat].seen.decision
    if isinstance(control, Buttons):
        return [
            Button(
                label.text,
                Id(Verb.MOVE, table.id, decision, encode(table.game, action)),
                Style.SUCCESS if action == (marked or control.suggested) else Style.PRIMARY,
                label.emoji,
            )
            for action, label in labels.items()
        ]
    options = [
        Option(label.text, encode(table.game, action), label.detail, label.emoji)
        for action, label in labels.items()
    ]
    options = _paged(options, page.number if page.menu == n else 0)
    return Select(control.placeholder, Id(Verb.MENU, table.id, decision, str(n)), options)


def _paged(options: list[Option], page: int) -> list[Option]:
    if len(options) <= MOST_OPTIONS:
        return options
    size = MOST_OPTIONS - 1
    pages = -(-len(options) // size)
    page, following = page % pages, (page + 1) % pages
    more = _("More… (page {page} of {pages})", page=following + 1, pages=pages)
    return [*options[page * size : (page + 1) * size], Option(more, f"{MORE}{following}")]


def _tools(table: Table, seat: int, *, in_dm: bool) -> list[Row]:
    """One row while there is a move to make, so that the panel fits a phone's screen."""
    own = table.seats[seat]
    tools = [Button(_("Undo"), Id(Verb.UNDO, table.id, own.seen.decision))] * own.seen.can_undo
    if own.turn.waited:
        tools += [lessons.skip(table)] * bool(table.lessons)
        tools += [Button(_("Hint"), Id(Verb.HINT, table.id))] * has_hints(table)
        return [[*tools, Button(_("Look at…"), Id(Verb.LOOK, table.id, rest=ALL))]]
    tools.append(Button(_("Refresh"), Id(Verb.PANEL, table.id)))
    if table.has_orders:
        name = _(PRESENTERS[table.game_key].orders_name)
        tools.append(Button(name, Id(Verb.ORDERS, table.id)))
    if in_dm:
        tools.append(Button(_("Next game"), Id(Verb.NEXT_GAME, table.id)))
    return [tools, look_menu(table, seat)]


def _news(outcome: Outcome, moves: Sequence[Move]) -> list[str]:
    """What was done for the player comes first, and is never left out."""
    table, seat = outcome.table, outcome.seat
    own = [move for move in moves if move.seat == seat]
    first = [_("Your last move is undone.")] if outcome.undone else []
    if any(move.made_by == By.COMPUTER for move in own):
        first.append(_("You ran out of time, so the computer played for you."))
    if any(move.made_by == By.ORDERS for move in own):
        first.append(_("Your orders were followed."))
    others: list[str] = []
    for move in reversed(moves):
        match entry := table.entry_of(move, seat):
            case entries.RanOutOfTime(who) | entries.MarkedAway(who) | entries.CameBack(who) if (
                who == table.seats[seat].person
            ):
                pass
            case entries.Entry():
                (others if move.seat is None else first).append(entry_line(table, entry, seat))
    events = [e for move in moves for e in table.events_of(move) if e.visible_to(seat)]
    shown = PRESENTERS[table.game_key]
    rest = shown.catch_up(table.view(seat), events, seat_names(table)) if events else []
    return first + [*others[:1], *rest][: max(NEWS_LINES - len(first), 2)]


def _warnings(outcome: Outcome) -> str:
    table, refusal, found = outcome.table, outcome.refusal, []
    if isinstance(refusal, Refusal):
        found.append(explain(refusal))
    elif refusal:
        why = PRESENTERS[table.game_key].refusal(table.view(outcome.seat), refusal)
        found.append(f"{why} {_open_commands(table, outcome.seat)}".rstrip())
    if outcome.dms_closed and table.game.has_secrets:
        found.append(_("I cannot send you DMs. Your secret cards are under **Look at…** below."))
    if table.unreachable:
        found.append(
            _(
                "I can no longer post in this game's channel. Play on here, or use "
                "`/game move game:{number}` in another channel of that server.",
                number=table.id,
            )
        )
    return lines(*["> ⚠️ " + " ".join(line.splitlines()) for line in found])


def _open_commands(table: Table, seat: int) -> str:
    command = PRESENTERS[table.game_key].command
    kinds = dict.fromkeys(action.kind for action in table.game.legal(table.state, seat))
    commands = listed([f"`/{command} {kind}`" for kind in kinds])
    return _("Open to you now: {commands}.", commands=commands) if kinds else ""


def _advice(outcome: Outcome, panel: Panel, hint: Action) -> str:
    table = outcome.table
    shown, view = PRESENTERS[table.game_key], table.view(outcome.seat)
    move = bold(shown.label(view, hint, seat_names(table)).text)
    control = next(control for control in panel.controls if hint in control.actions)
    if isinstance(control, Menu):
        menu = escape(control.placeholder)
        choice = _("The computer would choose {move}, under “{menu}”.", move=move, menu=menu)
    else:
        choice = _("The computer would choose {move}.", move=move)
    why = shown.reason(view, table.game.legal(table.state, outcome.seat), hint)
    return f"💡 {choice} {why}".rstrip()


def secrets_screen(table: Table, seat: int) -> Screen:
    scene = PRESENTERS[table.game_key].secrets(table.view(seat))
    return Screen([Scene(small(_header(table, in_dm=True))), scene], [[play(table)]])


def orders_screen(outcome: Outcome) -> Screen:
    table, seat = outcome.table, outcome.seat
    orders = table.orders_of(seat)
    sheet = PRESENTERS[table.game_key].orders(table.view(seat), orders, seat_names(table))
    rows: list[Row] = []
    for n, edits in enumerate(sheet.controls):
        options = [Option(e.text, code, e.detail, e.emoji) for code, e in edits.codes.items()]
        if edits.placeholder is None:
            rows.append(
                [
                    Button(o.label, Id(Verb.AMEND, table.id, n, o.value), emoji=o.emoji)
                    for o in options
                ]
            )
        else:
            rows.append(Select(edits.placeholder, Id(Verb.AMEND, table.id, n), options))
    scenes = [Scene(small(title(table))), sheet.scene, Scene(_warnings(outcome))]
    return Screen(scenes, [*rows, [back(table)]])
