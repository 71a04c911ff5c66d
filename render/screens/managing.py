"""Questions and answers about a running table: its clocks, its seats and its end."""

from bot.core import ending, pausing, seats, votes
from bot.core.table import Table
from bot.core.user import User
from bot.store.people import Person
from bot.store.rows import NO_SERVER
from render.kit.words import bold, lines, small
from render.screens import status
from render.screens.ids import Id, Verb
from render.screens.names import name, seat_names, title
from render.screens.screen import Button, Screen, Style, say
from render.screens.table import resume
from render.screens.watching import back
from render.text import _, ngettext


def options(table: Table, user: User) -> Screen:
    alone = table.guild_id == NO_SERVER
    time = [] if alone else [Button(_("Nudge"), Id(Verb.NUDGE, table.id))]
    exits = [Button(_("Resign"), Id(Verb.ASK_TO_RESIGN, table.id), Style.DANGER)]
    also = _("See also `/tournament status` and `/me settings`.")
    if not table.in_event:
        if table.allowance and not alone:
            seen = pausing.last_deadline(table, user)
            time.append(Button(_("Give more time"), Id(Verb.EXTEND, table.id, seen)))
        pause = Button(_("Vote to pause"), Id(Verb.PAUSE, table.id))
        time.append(resume(table) if table.paused else pause)
        exits.append(Button(_("End the game"), Id(Verb.ASK_TO_END, table.id), Style.DANGER))
        also = _("See also `/game substitute`, `/game replace`, `/me settings` and `/me vacation`.")
    footer = "" if alone else small(also)
    text = lines(f"### {title(table)}", status.pace(table), status.waiting_for(table), footer)
    screen = say(text, *time)
    screen.rows += [exits, [back(table)]]
    return screen


def _confirm(table: Table, question: str, yes: Button) -> Screen:
    return say(question, yes, Button(_("Cancel"), Id(Verb.CANCEL, table.id)))


def unchanged() -> Screen:
    return say(_("Nothing has changed."))


def _vote_is_in(table: Table, motion: str, needed: int) -> str:
    return _("Your vote is in: {cast} of {needed}.", cast=votes.tally(table, motion), needed=needed)


def nudged() -> Screen:
    return say(_("Nudged. Anyone in their quiet hours or on vacation hears of it afterwards."))


def extended(table: Table) -> Screen:
    return say(status.waiting_for(table))


def voted_to_pause(table: Table) -> Screen:
    if table.paused:
        return say(_("The game is paused. Any player can resume it."))
    cast = _vote_is_in(table, votes.PAUSE, pausing.votes_needed(table))
    return say(lines(cast, small(_("`/game resume` withdraws it."))))


def moved() -> Screen:
    return say(_("The game is now played here."))


def ask_to_end(table: Table, user: User) -> Screen:
    yes, game = Id(Verb.END, table.id), title(table)
    if ending.may_end(table, user):
        question = _("End **{game}** for everyone? It cannot be resumed.", game=game)
        return _confirm(table, question, Button(_("End the game"), yes, Style.DANGER))
    if votes.has_voted(table.seats[table.number_of(user)], votes.END):
        withdraw = Button(_("Withdraw my vote"), Id(Verb.WITHDRAW_VOTE, table.id))
        return _confirm(table, _("You have already voted to end this game."), withdraw)
    question = ngettext(
        "Vote to end **{game}**? It takes {count} vote, and cannot be resumed.",
        "Vote to end **{game}**? It takes {count} votes, and cannot be resumed.",
        ending.votes_needed(table),
        game=game,
    )
    return _confirm(table, question, Button(_("Vote to end"), yes, Style.DANGER))


def voted_to_end(table: Table) -> Screen:
    if table.over:
        return say(_("The game has ended."))
    return say(_vote_is_in(table, votes.END, ending.votes_needed(table)))


def vote_withdrawn() -> Screen:
    return say(_("Your vote is withdrawn."))


def ask_to_resign(table: Table) -> Screen:
    question = _(
        "Resign from **{game}**? The computer takes your seat, and you cannot come back.",
        game=title(table),
    )
    then = ""
    if table.rated:
        then = _("This game is rated, and you will rank below everyone who stays.")
    elif seats.takes_substitutes(table):
        then = _("`/game substitute` hands it to a friend instead.")
    yes = Button(_("Resign"), Id(Verb.RESIGN, table.id), Style.DANGER)
    return _confirm(table, lines(question, then), yes)


def resigned() -> Screen:
    return say(_("You have resigned."))


def seat_offered(user: User, substitute: Person) -> Screen:
    if substitute.id == user.id:
        return say(_("Your seat is no longer on offer."))
    return say(
        _(
            "{name} can now take your seat, after which you cannot come back. "
            "Until then it is yours, and naming yourself here withdraws the offer.",
            name=bold(name(substitute)),
        )
    )


def ask_to_replace(table: Table, seat: int) -> Screen:
    question = _(
        "Vote to give {name}'s seat to the computer? They cannot come back.",
        name=bold(seat_names(table)[seat]),
    )
    yes = Id(Verb.REPLACE, table.id, rest=str(table.seats[seat].user_id))
    return _confirm(table, question, Button(_("Vote to replace"), yes, Style.DANGER))


def voted_to_replace(table: Table, absent_id: int) -> Screen:
    seat = table.seat_of(absent_id)
    if seat is None:
        return say(_("The computer has taken their seat."))
    return say(_vote_is_in(table, votes.replace(seat), seats.votes_to_replace(table, seat)))
