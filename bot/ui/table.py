"""The public message of a table: its lobby, each wait, and the end."""

from discord import ButtonStyle, ui

from bot.host import rematch
from bot.host.hosted import Hosted
from bot.host.lobby import seat_key
from bot.store.rows import Move, Seat, Status, Table
from bot.ui import status
from bot.ui.ids import Id, Verb
from bot.ui.screen import Screen, button, menu, option
from engine.chance import seed_hash
from engine.computer import LEVELS
from render.games import PRESENTERS
from render.kit.chart import History, lead_chart
from render.kit.words import bold, escape, listed
from render.presenter import Scene

MOST_NOTES = 6
SEATED_LEVELS = [level for level in LEVELS if level != "random"]


def title(table: Table) -> str:
    return f"{PRESENTERS[table.game].title} #{table.id}"


def table_screen(hosted: Hosted, moves: list[Move], history: History) -> Screen:
    """`moves` are those since the table's last message. Only a finished game needs `history`."""
    table = hosted.table
    if table.status == Status.LOBBY:
        return _lobby(hosted)
    if table.status == Status.ENDED:
        return _ended(table)
    if table.status == Status.SHELVED:
        resume = button("Resume", Id(Verb.RESUME, table.id), ButtonStyle.success)
        kept = Scene(f"**{title(table)}** is kept as it stands. Any of its players can resume it.")
        return Screen([*recap(hosted, moves), kept], [[resume]])
    scenes = [*recap(hosted, moves), PRESENTERS[table.game].table(hosted.view(None), table.names)]
    if table.status == Status.FINISHED:
        return _over(table, [*scenes, Scene("", [lead_chart(history, table.names)])])
    row = [
        button("Play", Id(Verb.PLAY, table.id), ButtonStyle.primary),
        button("Boards", Id(Verb.LOOK, table.id)),
        button("Log", Id(Verb.LOG, table.id)),
    ]
    if any(seat.vacant or seat.offered_to for seat in table.seats):
        row.append(button("Take the seat", Id(Verb.TAKE_SEAT, table.id), ButtonStyle.success))
    if table.paused_at is not None:
        row.append(button("Resume", Id(Verb.RESUME, table.id), ButtonStyle.success))
    lines = [*status.open_seats(table), *status.motions(hosted), status.waiting_for(hosted)]
    return Screen([*scenes, Scene("\n".join(lines))], [row])


def recap(hosted: Hosted, moves: list[Move]) -> list[Scene]:
    """The part of a table's message that stays in the channel once its wait is over."""
    if not moves:
        return []
    table = hosted.table
    events = [e for move in moves for e in hosted.events_of(move) if e.visible_to(None)]
    scenes = PRESENTERS[table.game].recap(hosted.view(None), events, table.names)
    if notes := [move.note for move in moves if move.note]:
        scenes = [Scene("\n".join(notes[-MOST_NOTES:])), *scenes]
    if moves[0].number > 1:
        return scenes
    opening = (
        f"**{title(table)}** begins, with {listed([bold(name) for name in table.names])}.\n"
        f"-# All luck comes from one seed, shown at the end. Its SHA-256: `{seed_hash(table.seed)}`"
    )
    return [Scene(opening), *scenes]


def _lobby(hosted: Hosted) -> Screen:
    table, shown, most = hosted.table, PRESENTERS[hosted.table.game], hosted.game.players[-1]
    seats = [f"{n}. {_lobby_line(table, seat)}" for n, seat in enumerate(table.seats, 1)]
    lines = [
        f"## {shown.title}",
        shown.blurb,
        shown.options(hosted.options),
        status.pace(table),
        f"### Seats: {len(seats)} of {most}",
        *seats,
        "\n-# Anyone can join. The host starts the game, and has the menus below.",
    ]
    buttons = [
        button("Join", Id(Verb.JOIN, table.id), ButtonStyle.success),
        button("Leave", Id(Verb.LEAVE, table.id), ButtonStyle.danger),
        button("Start", Id(Verb.START, table.id), ButtonStyle.primary),
    ]
    screen = Screen([Scene("\n".join(filter(None, lines)))], [buttons])
    if free := most - len(seats):
        invite = str(Id(Verb.INVITE, table.id))
        screen.rows += [
            [
                button(f"Add {level} bot", Id(Verb.ADD_COMPUTER, table.id, rest=level))
                for level in SEATED_LEVELS
            ],
            [ui.UserSelect(custom_id=invite, placeholder="Reserve a seat for…", max_values=free)],
        ]
    others = [option(s.name, seat_key(s)) for s in table.seats if s.user_id != table.host_id]
    screen.rows.append(menu("Remove a player…", Id(Verb.REMOVE, table.id), others))
    return screen


def _lobby_line(table: Table, seat: Seat) -> str:
    if seat.invited:
        return f"{status.called(seat)} is invited: press **Join** to take the seat"
    return escape(seat.name) + (" (host)" if seat.user_id == table.host_id else "")


def _ended(table: Table) -> Screen:
    if table.state is None:
        return Screen([Scene(f"The **{title(table)}** lobby was closed by {table.ended_by}.")])
    return _over(table, [Scene(f"**{title(table)}** was ended early by {table.ended_by}.")])


def _over(table: Table, scenes: list[Scene]) -> Screen:
    again = [button("Rematch", Id(Verb.REMATCH, table.id), ButtonStyle.primary)]
    row = [
        *again * rematch.is_offered(table),
        button("Replay", Id(Verb.REPLAY, table.id)),
        button("Boards", Id(Verb.LOOK, table.id)),
        button("Log", Id(Verb.LOG, table.id)),
        button("Get the record", Id(Verb.EXPORT, table.id)),
    ]
    footer = Scene(f"`/game new` opens another table.\n-# The seed was `{table.seed}`")
    return Screen([*scenes, footer], [row])
