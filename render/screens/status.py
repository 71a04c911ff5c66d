"""Lines about time and seats: who is waited on, until when, and what is being voted on."""

from itertools import groupby

from bot.core import ending, pausing, seats, turns, votes
from bot.core.table import Table
from bot.store.rows import Pace, Seat
from render.kit.words import bold, lines, small
from render.screens.names import called, mention, seat_names, stamp
from render.text import _
from render.text.formats import exactly, listed


def forfeit_rule() -> str:
    return _(
        "A seat ranks last if it resigns, or if the computer plays over a quarter of its turns for "
        "missed deadlines."
    )


def pace(table: Table) -> str:
    turn = exactly(table.allowance or 0)
    if not table.allowance:
        text = _("**Pace: relaxed**, with no deadlines.")
    elif table.pace == Pace.LIVE:
        text = _("**Pace: live**, with {turn} a turn, and more for your first two.", turn=turn)
    elif reserve := turns.usual_reserve(table):
        text = _(
            "**Pace: daily**, with {turn} a turn, and a reserve of {reserve} for the whole game.",
            turn=turn,
            reserve=exactly(reserve),
        )
    else:
        text = _("**Pace: daily**, with {turn} a turn.", turn=turn)
    rated = _("**Rated**, so no hints or substitutes.")
    return lines(text, f"{rated} {forfeit_rule()}" if table.rated else "")


def due(table: Table, seat: Seat) -> str:
    """When a waited-on player must move by, or nothing."""
    deadline, back = seat.turn.deadline, turns.vacation_end(table, seat)
    if seat.computer or table.paused:
        return ""
    if back > table.time:
        return _("on vacation until {date}", date=stamp(table.to_wall(back), "D"))
    if deadline is None:
        return ""
    when, reserve = stamp(table.to_wall(deadline)), exactly(seat.reserve)
    if table.in_event:
        return _("due {when}; bank {bank}", when=when, bank=reserve)
    if seat.reserve:
        return _("due {when}, then {reserve} of reserve", when=when, reserve=reserve)
    return _("due {when}", when=when)


def _with_due(text: str, when: str) -> str:
    return f"{text} ({when})" if when else text


def waiting_for(table: Table) -> str:
    groups = groupby([table.seats[n] for n in table.next_up], lambda seat: due(table, seat))
    names = [_with_due(listed([called(table, s) for s in some]), when) for when, some in groups]
    paused = "⏸️ " + _("Paused: no clock runs.") if table.paused else ""
    return lines(paused, "⏳ " + _("Waiting for {names}", names="; ".join(names)))


def for_panel(table: Table, own: Seat) -> str:
    if not own.turn.waited:
        return waiting_for(table)
    if table.in_event and own.reserve < own.turn.length:
        short = exactly(own.turn.length)
        return small(_("Your bank has run low, so this turn has {length}.", length=short))
    return ""


def open_seats(table: Table) -> list[str]:
    named = list(zip(map(bold, seat_names(table)), table.seats, strict=True))
    found = [
        _("{name} offers their seat to {other}.", name=name, other=mention(seat.offered_to))
        for name, seat in named
        if seat.offered_to
    ]
    if absent := [name for name, s in named if s.attendance.away or (s.person and s.level)]:
        found.append(small(_("The computer is playing for {names}.", names=listed(absent))))
    return found


def motions(table: Table) -> list[str]:
    found = []
    if cast := votes.tally(table, votes.END):
        needed = ending.votes_needed(table)
        found.append(_("Votes to end this game: {cast} of {needed}", cast=cast, needed=needed))
    if cast := votes.tally(table, votes.PAUSE):
        needed = pausing.votes_needed(table)
        found.append(_("Votes to pause: {cast} of {needed}", cast=cast, needed=needed))
    for n, name in enumerate(seat_names(table)):
        if cast := votes.tally(table, votes.replace(n)):
            values = {"name": bold(name), "cast": cast, "needed": seats.votes_to_replace(table, n)}
            found.append(_("Votes to replace {name}: {cast} of {needed}", **values))
    return [small(line) for line in found]
