"""Notices, as a lock screen shows them: plain text that names the game first, with no secret."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import singledispatch

from bot.core import notices as n
from bot.core import turns, votes
from bot.core.table import Table
from bot.store.rows import Ending, Seat
from render.games import PRESENTERS
from render.kit.words import clip, escape, within
from render.screens.ids import Id, Verb
from render.screens.names import mention, seat_names, title
from render.screens.screen import Button, Push, Style
from render.screens.status import forfeit_rule
from render.screens.table import play, resume
from render.text import _, ngettext
from render.text.formats import ordinal, roughly

MOST_CONTENT = 2000
MOST_BUTTONS = 10
LONGEST_EVENT_NAME = 24  # so that what is wanted is within the first 100 characters


@dataclass(frozen=True, slots=True)
class Reader:
    user_id: int
    table: Table | None = None  # the one that a `TableNotice` is about
    rating: tuple[int, int] | None = None  # before and after that game
    event: str = ""  # the name of that table's event


@dataclass(frozen=True, slots=True)
class Line:
    subject: str  # the game or event
    text: str
    button: Button | None = None


def push(lines: Sequence[tuple[int, Line]], *, mentions: bool) -> Push:
    """One message for all of these, each given with its reader. Equal lines are written once."""
    readers: dict[str, list[int]] = {}
    for user_id, each in lines:
        readers.setdefault(each.text, []).append(user_id)
    users = list(dict.fromkeys(user_id for user_id, _line in lines)) if mentions else []
    if len(users) > 1:
        texts = [" ".join([text, *map(mention, some)]) for text, some in readers.items()]
        content = "\n".join(texts)
    else:
        content = " ".join([within(list(readers), MOST_CONTENT - 30), *map(mention, users)])
    several = len({each.subject for _user, each in lines}) > 1
    buttons = {
        each.button.id: replace(each.button, label=each.subject) if several else each.button
        for _user, each in reversed(lines)
        if each.button
    }
    return Push(clip(content, MOST_CONTENT), list(reversed(buttons.values()))[:MOST_BUTTONS], users)


@singledispatch
def line(notice: n.Notice, reader: Reader) -> Line:
    """A table's notice in words. Each other family of notices registers its own wording."""
    table = reader.table
    assert table
    number = table.seat_of(reader.user_id)
    game, seat = title(table), None if number is None else table.seats[number]
    button: Button | None = play(table)
    match notice:
        case n.YourMove(reminder) if seat:
            text = _your_move(table, seat, reminder=reminder)
        case n.Invited():
            text = _("{game}: you are invited to take a seat.", game=game)
            button = Button(_("Join"), Id(Verb.TAKE_SEAT, table.id), Style.SUCCESS)
        case n.ReadyToStart():
            text = _("{game}: everyone is seated, so you can start it.", game=game)
            button = Button(_("Start"), Id(Verb.START, table.id), Style.PRIMARY)
        case n.TurnMissed(away):
            text = _("{game}: you ran out of time, so the computer played for you.", game=game)
            if away:
                text = _("{game}: the computer keeps your seat until you press Play.", game=game)
            text += f" {forfeit_rule()}" if table.rated else ""
        case n.SeatLost():
            text = _("{game}: the others voted to give your seat to the computer.", game=game)
            button = None
        case n.VoteOpened(motion):
            text, button = _vote(table, motion, reader.user_id)
        case n.GameShelved():
            text = _("{game}: shelved, since nobody was playing. You can resume it.", game=game)
            button = resume(table)
        case n.GameEnded():
            text = _("{game}: ended early, with no result.", game=game)
            if table.saved_state is None or table.ended_by == Ending.IDLE:
                text = _("{game}: the lobby has closed.", game=game)
            button = None
        case n.GameResult(corrected):
            text = _result(table, reader)
            text += " " + _("An organiser has corrected this result.") if corrected else ""
            button = Button(_("See the result"), Id(Verb.LOOK, table.id))
        case _:
            text = _("{game}: the game has started.", game=game)
    event = escape(clip(reader.event, LONGEST_EVENT_NAME))
    return Line(game, f"{event} · {text}" if event else text, button)


def _your_move(table: Table, seat: Seat, *, reminder: bool) -> str:
    if seat.turn.taken_back_at is not None:
        return _("{game}: a move was taken back, so your turn is yet to come.", game=title(table))
    details = []
    with suppress(ValueError):  # a damaged game must not hold up its reader's other notices
        details.append(PRESENTERS[table.game_key].phase(table.view(None)))
    if seat.turn.deadline is not None:
        due = seat.turn.deadline if seat.turn.deadline > table.time else turns.expiry(table, seat)
        details.append(_("{length} left", length=roughly(max(0, (due or table.time) - table.time))))
    if reminder:
        head = _("{game}: still your move", game=title(table))
    elif seat.attendance.turns == 1:
        head = _("{game} has started: your move", game=title(table))
    else:
        head = _("{game}: your move", game=title(table))
    return ", ".join(filter(None, [head, *details])) + "."


def _vote(table: Table, motion: str, user_id: int) -> tuple[str, Button]:
    game = title(table)
    if motion == votes.END:
        text = _("{game}: there is a vote to end the game early.", game=game)
        return text, Button(_("Vote to end"), Id(Verb.ASK_TO_END, table.id), Style.DANGER)
    if motion == votes.PAUSE:
        text = _("{game}: there is a vote to pause.", game=game)
        return text, Button(_("Vote to pause"), Id(Verb.PAUSE, table.id))
    seat = next(n for n in range(len(table.seats)) if motion == votes.replace(n))
    if (absent := table.seats[seat].user_id) == user_id:
        return _("{game}: move soon, or you may be voted out.", game=game), play(table)
    name = escape(seat_names(table)[seat])
    target = Id(Verb.ASK_TO_REPLACE, table.id, rest=str(absent))
    text = _("{game}: there is a vote to replace {name}.", game=game, name=name)
    return text, Button(_("Vote to replace"), target, Style.DANGER)


def _result(table: Table, reader: Reader) -> str:
    own = table.finishes[table.last_seat_of(reader.user_id) or 0]
    game, players = title(table), len(table.seats)
    if own.forfeit:
        text = _("{game} is over: you ranked last, by forfeit.", game=game)
    elif own.rank == 1 and not table.over:
        text = _("{game}: you won, as the last person left. You may play on for fun.", game=game)
    else:
        text = ngettext(
            "{game} is over: you came {place} of {players}, with {count} point.",
            "{game} is over: you came {place} of {players}, with {count} points.",
            own.score,
            game=game,
            place=ordinal(own.rank),
            players=players,
        )
    if reader.rating:
        before, after = reader.rating
        text += " " + _("Rating {rating} ({change}).", rating=after, change=f"{after - before:+}")
    return text
