"""A table's log in words."""

import logging
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from bot.core import entries as e
from bot.core.table import Table
from bot.store.rows import Move
from render.games import PRESENTERS
from render.screens.names import channel, named, seat_names
from render.text import N_, _
from render.text.formats import exactly, listed, roughly

log = logging.getLogger(__name__)

T = TypeVar("T")

_DEPARTURES = {
    e.Departure.RESIGNED: N_("{name} resigned."),
    e.Departure.REPLACED: N_("{name} was replaced by a vote."),
    e.Departure.DROPPED: N_("{name} dropped out."),
    e.Departure.DISQUALIFIED: N_("{name} was disqualified."),
}


def entry_line(table: Table, entry: e.Entry, viewer: int | None = None) -> str:
    match entry:
        case e.RanOutOfTime(who):
            line = N_("{name} ran out of time, so the computer played for them.")
            return "⏰ " + _(line, name=named(table, who))
        case e.MarkedAway(who, left_server=True):
            line = N_("{name} has left the server. The computer plays until they press **Play**.")
        case e.MarkedAway(who):
            line = N_("{name} ran out of time again. The computer plays until they press **Play**.")
        case e.CameBack(who):
            line = N_("{name} is back.")
        case e.TookBack(who):
            line = N_("{name} took back a move.")
        case e.LastOneLeft(who):
            line = N_("{name} is the last person left, and has won. They may play on for fun.")
            return "🏆 " + _(line, name=named(table, who))
        case e.Forfeited(who, resigned=True):
            line = N_("{name} left the game, and so ranks last whatever the score.")
        case e.Forfeited(who, missed=missed, turns=turns):
            return _(
                "{name} missed {missed} of {turns} turns, and so ranks last whatever the score.",
                name=named(table, who),
                missed=missed,
                turns=turns,
            )
        case e.Left(who, how, open_to_substitutes):
            then = _("The computer plays the seat to the end.")
            if open_to_substitutes:
                then = _("The computer plays until a substitute joins.")
            return f"{_(_DEPARTURES[how], name=named(table, who))} {then}"
        case _:
            return _of_the_table(table, entry, viewer)
    return _(line, name=named(table, who))


def _of_the_table(table: Table, entry: e.Entry, viewer: int | None) -> str:
    match entry:
        case e.TookOver(who, previous):
            return _(
                "{name} takes over from {other}.",
                name=named(table, who),
                other=named(table, previous),
            )
        case e.GaveTime(who, to, length):
            return _(
                "{name} gave {others} another {length}.",
                name=named(table, who),
                others=listed([named(table, person) for person in to]),
                length=exactly(length),
            )
        case e.OrderDropped(reason):
            why = table.game.refusals.load(reason, table.cards)
            return PRESENTERS[table.game_key].refusal(table.view(viewer), why)
        case e.Paused(by_event):
            return "⏸️ " + (
                _("The event is paused.") if by_event else _("The players agreed to pause.")
            )
        case e.Resumed(who) if who:
            return "▶️ " + _("{name} resumed the game.", name=named(table, who))
        case e.Resumed():
            return "▶️ " + _("The event goes on.")
        case e.Shelved(idle_for) if idle_for:
            return _(
                "Nobody has played for {length}, so the game is shelved.", length=roughly(idle_for)
            )
        case e.Shelved():
            return _("Everyone is away, so the game is shelved.")
        case e.Moved(who, channel_id):
            return _(
                "{name} moved the game to {channel}.",
                name=named(table, who),
                channel=channel(channel_id),
            )
        case e.Voided():
            return _("This game does not count: an organiser ordered it to be replayed.")
        case e.OldNote(texts, people):
            names = [named(table, person) for person in people]
            return "".join(chain.from_iterable(zip_longest(texts, names, fillvalue="")))
    raise NotImplementedError(entry.kind)


def latest_first(table: Table, viewer: int | None, moves: Sequence[Move]) -> Iterator[str]:
    shown, view, names = PRESENTERS[table.game_key], table.view(viewer), seat_names(table)
    for move in reversed(moves):
        for event in reversed(table.events_of(move)):
            if event.visible_to(viewer) and (line := shown.narrate(view, event, names)):
                yield line
        if entry := table.entry_of(move, viewer):
            yield entry_line(table, entry, viewer)


def with_news(show: Callable[[Sequence[Move]], T], moves: Sequence[Move]) -> T:
    """Old moves that can no longer be told, as after an upgrade, must not hold up the game."""
    try:
        return show(moves)
    except Exception:
        log.exception("Some moves could not be told, so they are left out")
        return show([])
