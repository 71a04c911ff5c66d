"""A table's log in words."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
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
    name = partial(named, table)
    match entry:
        case e.RanOutOfTime(who):
            line = N_("{name} ran out of time, so the computer played for them.")
            return "⏰ " + _(line, name=name(who))
        case e.MarkedAway(who, left_server=True):
            line = N_("{name} has left the server. The computer plays until they press **Play**.")
            return _(line, name=name(who))
        case e.MarkedAway(who):
            line = N_("{name} ran out of time again. The computer plays until they press **Play**.")
            return _(line, name=name(who))
        case e.CameBack(who):
            return _("{name} is back.", name=name(who))
        case e.TookBack(who):
            return _("{name} took back a move.", name=name(who))
        case e.LastOneLeft(who):
            line = N_("{name} is the last person left, and has won. They may play on for fun.")
            return "🏆 " + _(line, name=name(who))
        case e.Forfeited(who, resigned=True):
            return _("{name} left the game, and so ranks last whatever the score.", name=name(who))
        case e.Forfeited(who, missed=missed, turns=turns):
            line = N_(
                "{name} missed {missed} of {turns} turns, and so ranks last whatever the score."
            )
            return _(line, name=name(who), missed=missed, turns=turns)
        case e.Left(who, how, open_to_substitutes):
            then = _("The computer plays the seat to the end.")
            if open_to_substitutes:
                then = _("The computer plays until a substitute joins.")
            return f"{_(_DEPARTURES[how], name=name(who))} {then}"
        case e.TookOver(who, previous):
            return _("{name} takes over from {other}.", name=name(who), other=name(previous))
        case e.GaveTime(who, to, length):
            line, others = N_("{name} gave {others} another {length}."), listed([*map(name, to)])
            return _(line, name=name(who), others=others, length=exactly(length))
        case e.OrderDropped(reason):
            why = table.game.refusals.load(reason, table.cards)
            return PRESENTERS[table.game_key].refusal(table.view(viewer), why)
        case e.Paused(by_event=True):
            return "⏸️ " + _("The event is paused.")
        case e.Paused():
            return "⏸️ " + _("The players agreed to pause.")
        case e.Resumed(who) if who:
            return "▶️ " + _("{name} resumed the game.", name=name(who))
        case e.Resumed():
            return "▶️ " + _("The event goes on.")
        case e.Shelved(idle_for) if idle_for:
            line = N_("Nobody has played for {length}, so the game is shelved.")
            return _(line, length=roughly(idle_for))
        case e.Shelved():
            return _("Everyone is away, so the game is shelved.")
        case e.Moved(who, to):
            return _("{name} moved the game to {channel}.", name=name(who), channel=channel(to))
        case e.OldNote(texts, people):
            return old_note(texts, map(name, people))
    return _("This game does not count: an organiser ordered it to be replayed.")


def old_note(texts: Sequence[str], names: Iterable[str]) -> str:
    """A sentence that format 2 stored in English, with its names put back."""
    return "".join(chain.from_iterable(zip_longest(texts, names, fillvalue="")))


def latest_first(table: Table, viewer: int | None, moves: Sequence[Move]) -> Iterator[str]:
    shown, view, names = PRESENTERS[table.game_key], table.view(viewer), seat_names(table)
    for move in reversed(moves):
        for event in reversed(table.events_of(move)):
            if event.visible_to(viewer) and (line := shown.narrate(view, event, names)):
                yield line
        if entry := table.entry_of(move, viewer):
            yield entry_line(table, entry, viewer)


def with_news(show: Callable[[Sequence[Move]], T], moves: Sequence[Move]) -> T:
    """Shows moves, or none if they can no longer be worded, as after an upgrade."""
    try:
        return show(moves)
    except Exception:
        log.exception("Some moves could not be told, so they are left out")
        return show([])
