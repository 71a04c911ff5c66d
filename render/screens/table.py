"""The public message of a table that is past its lobby: each wait, and the end."""

from collections.abc import Sequence

from bot.core import rematch, reviewing
from bot.core.results import final_places, has_record
from bot.core.table import Table
from bot.core.timers import LOBBY_LIFE
from bot.store.rows import Ending, Move, Status
from render.games import PRESENTERS
from render.kit.chart import History, lead_chart
from render.kit.words import bold, lines, small, within
from render.presenter import Scene
from render.screens import status
from render.screens.ids import Id, Verb
from render.screens.log import entry_line
from render.screens.names import results, seat_names, stamp, title
from render.screens.screen import Button, Screen, Style
from render.text import N_, _
from render.text.formats import listed, roughly

ENTRIES_ROOM = 900
_ENDINGS: dict[str | None, str] = {
    Ending.HOST: N_("**{game}** was ended early by its host."),
    Ending.MODERATOR: N_("**{game}** was ended early by a moderator."),
    Ending.VOTE: N_("**{game}** was ended early by a vote of the players."),
    Ending.ORGANISER: N_("**{game}** was ended early by the event's organiser."),
    Ending.IDLE: N_("The **{game}** lobby was closed after {length} of silence."),
}


def table_screen(table: Table, moves: Sequence[Move], history: History) -> Screen:
    """`moves` are those since the table's last news. Only a finished game needs `history`."""
    if table.status == Status.ENDED:
        ended = [Scene(lines(how_it_ended(table), result_line(table) if table.finishes else ""))]
        return _over(table, ended) if table.saved_state else Screen(ended)
    if table.status == Status.SHELVED:
        kept = N_("**{game}** is kept as it stands. Any of its players can resume it.")
        return Screen([*recap(table, moves), Scene(_(kept, game=title(table)))], [[resume(table)]])
    scenes = [Scene(small(title(table))), *recap(table, moves), board(table, None)]
    if table.status == Status.FINISHED:
        official = result_line(table) if table.event_id else ""  # an organiser can correct it
        return _over(table, [*scenes, Scene(official, [lead_chart(history, seat_names(table))])])
    row = [play(table), *_looks(table)]
    if any(seat.vacant or seat.offered_to for seat in table.seats):
        row.append(Button(_("Take the seat"), Id(Verb.TAKE_SEAT, table.id), Style.SUCCESS))
    if table.paused and not table.in_event:
        row.append(resume(table))
    text = lines(*status.open_seats(table), *status.motions(table), _waiting(table))
    return Screen([*scenes, Scene(text)], [row])


def _waiting(table: Table) -> str:
    """Where the board is not edited as each player finishes, their notice has the names."""
    ends = [seat.turn.deadline for seat in table.waited if seat.turn.deadline]
    if not table.all_at_once or len(ends) < 2:
        return status.waiting_for(table)
    return "⏳ " + _("Everyone plays at once (due {when})", when=stamp(table.to_wall(max(ends))))


def board(table: Table, viewer: int | None) -> Scene:
    places = final_places(table) if table.status == Status.FINISHED else None
    return PRESENTERS[table.game_key].table(table.view(viewer), seat_names(table), places)


def recap(table: Table, moves: Sequence[Move]) -> list[Scene]:
    """What just happened."""
    if not moves:
        return []
    names = seat_names(table)
    events = [e for move in moves for e in table.events_of(move) if e.visible_to(None)]
    scenes = PRESENTERS[table.game_key].recap(table.view(None), events, names)
    told = [entry_line(table, entry) for move in moves if (entry := table.entry_of(move, None))]
    if moves[0].number == 1:
        players = listed(list(map(bold, names)))
        told.insert(0, _("**{game}** begins, with {names}.", game=title(table), names=players))
    return [Scene(within(told, ENTRIES_ROOM)), *scenes] if told else scenes


def result_line(table: Table) -> str:
    places = results(zip(map(bold, seat_names(table)), table.finishes, strict=True))
    return _("Result: {places}.", places=places)


def how_it_ended(table: Table) -> str:
    if table.saved_state is None and table.ended_by != Ending.IDLE:
        return _("The **{game}** lobby was closed.", game=title(table))
    text = _ENDINGS.get(table.ended_by, N_("**{game}** ended when its last player left."))
    return _(text, game=title(table), length=roughly(LOBBY_LIFE))


def play(table: Table) -> Button:
    return Button(_("Play"), Id(Verb.PLAY, table.id), Style.PRIMARY)


def resume(table: Table) -> Button:
    return Button(_("Resume"), Id(Verb.RESUME, table.id), Style.SUCCESS)


def export(table: Table) -> Button:
    return Button(_("Get the record"), Id(Verb.EXPORT, table.id))


def afterwards(table: Table) -> list[Button]:
    """What a player can do with a game that is over."""
    if table.sealed_until:
        return [Button(_("Today's ranking"), Id(Verb.DAILY, rest=table.game_key), Style.PRIMARY)]
    replay = Button(_("Replay"), Id(Verb.REPLAY, table.id))
    return [*_review(table), replay, export(table)] if has_record(table) else []


def _review(table: Table) -> list[Button]:
    return [Button(_("Review"), Id(Verb.REVIEW, table.id))] * reviewing.is_offered(table)


def _looks(table: Table) -> list[Button]:
    return [Button(_("Boards"), Id(Verb.LOOK, table.id)), Button(_("Log"), Id(Verb.LOG, table.id))]


def _over(table: Table, scenes: list[Scene]) -> Screen:
    again = [Button(_("Rematch"), Id(Verb.REMATCH, table.id), Style.PRIMARY)]
    row = [*again * rematch.is_offered(table), *_review(table)]
    row.append(Button(_("Replay"), Id(Verb.REPLAY, table.id)))
    return Screen(scenes, [row, [*_looks(table), export(table)]])
