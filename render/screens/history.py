"""A person's finished games, and the review of one."""

from typing import Any

from bot.core import results, reviewing
from bot.core.history import History
from bot.core.reviewing import Review
from bot.core.table import Table
from engine.review import Mistake
from render.games import PRESENTERS
from render.kit.words import bold, clip, escape, lines, small
from render.presenter import Scene
from render.screens.ids import Id, Verb
from render.screens.names import mention, seat_names, title
from render.screens.screen import Button, Row, Screen, Style, UserSelect, say
from render.text import _, ngettext
from render.text.formats import decimal, listed, ordinal

_RIVALS_ROOM = 80


def history_screen(history: History, user_id: int) -> Screen:
    text = ["### " + _("Your finished games")]
    if history.rival_id and history.tally:
        text.append(
            _(
                "Against {name}: ahead in {ahead}, level in {level}, behind in {behind}.",
                name=mention(history.rival_id),
                **history.tally._asdict(),
            )
        )
    text += [f"- {_game_line(table, user_id)}" for table in history.tables]
    if not (history.tables or history.tally):
        return say(_("You have not finished a game yet. `/play` finds you one."))
    rival = str(history.rival_id or "")
    pages = [Button(_("Later"), Id(Verb.HISTORY, 0, history.page - 1, rival))] * bool(history.page)
    pages += [Button(_("Earlier"), Id(Verb.HISTORY, 0, history.page + 1, rival))] * history.more
    against = UserSelect(_("Your record against…"), Id(Verb.HISTORY, 1))
    return Screen([Scene(lines(*text))], [*map(_game_row, history.tables), pages, against])


def _game_line(table: Table, user_id: int) -> str:
    seat, names = table.last_seat_of(user_id) or 0, seat_names(table)
    own, others = table.finishes[seat], names[:seat] + names[seat + 1 :]
    parts = [
        _("forfeit") if own.forfeit else ngettext("{count} point", "{count} points", own.score)
    ]
    if others:
        parts.insert(0, _("{place} of {players}", place=ordinal(own.rank), players=len(names)))
        parts.append(_("with {names}", names=escape(clip(listed(others), _RIVALS_ROOM))))
    return f"**{title(table)}**: {' · '.join(parts)}"


def _game_row(table: Table) -> Row:
    row = [Button(_("Result #{number}", number=table.id), Id(Verb.LOOK, table.id), Style.PRIMARY)]
    row += [Button(_("Replay"), Id(Verb.REPLAY, table.id))] * results.has_record(table)
    return row + [Button(_("Review"), Id(Verb.REVIEW, table.id))] * reviewing.is_offered(table)


def review_screen(review: Review) -> Screen:
    table = review.table
    heading = "### " + _("Review of {game}", game=title(table))
    if not review.mistakes:
        return say(lines(heading, _("I found no decision of yours that I would clearly improve.")))
    basis = _("Your costliest decisions, judged by what you could know then. ± is my uncertainty.")
    head = lines(heading, small(basis))
    scenes = [_mistake(review, n, *each) for n, each in enumerate(review.mistakes, 1)]
    again = [
        Button(_("Try it again: {number}", number=n), Id(Verb.RETRY, table.id, mistake.index))
        for n, (mistake, _state) in enumerate(review.mistakes, 1)
    ]
    return Screen([Scene(head), *scenes], [again])


def _mistake(review: Review, number: int, mistake: Mistake, state: Any) -> Scene:
    game, shown = review.table.game, PRESENTERS[review.table.game_key]
    view, names = game.view(state, review.seat), seat_names(review.table)
    played, better = (
        bold(shown.label(view, move, names).text) for move in (mistake.played, mistake.better)
    )
    figures = {"cost": decimal(mistake.cost), "noise": decimal(mistake.noise)}
    if mistake.within_noise:
        worth = _("It is too close to call: {cost} ± {noise} points.", **figures)
    else:
        worth = _("It gains about {cost} ± {noise} points.", **figures)
    choice = _("You chose {played}. I prefer {better}.", played=played, better=better)
    panel = shown.panel(view, game.offers(state, review.seat), names)
    pictures = [picture for scene in panel.scenes for picture in scene.pictures]
    return Scene(lines(f"**{number}** · {shown.phase(view)}", f"{choice} {worth}"), pictures)
