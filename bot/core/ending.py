"""Ending a game early."""

from bot.core import notices, refusals, votes
from bot.core.entrypoint import entry_point
from bot.core.table import Table
from bot.core.user import User
from bot.store.rows import Ending, Status


def _ratings_at_stake(table: Table) -> bool:
    return bool(table.rated and table.saved_state)


def may_end(table: Table, user: User) -> bool:
    """Whether the user can end the game alone. No player of a rated game can."""
    if _ratings_at_stake(table):
        return table.is_moderator(user) and all(seat.owner_id != user.id for seat in table.seats)
    return table.may_manage(user)


def votes_needed(table: Table) -> int:
    return len(table.people) if _ratings_at_stake(table) else votes.majority(table.people)


def check_may_ask(table: Table, user: User) -> None:
    if table.over:
        raise refusals.Over(began=table.saved_state is not None)
    table.check_friendly("replay")
    if not may_end(table, user) and all(seat.user_id != user.id for seat in table.people):
        raise refusals.MayNotEnd(_ratings_at_stake(table))


@entry_point
def end(table: Table, user: User) -> None:
    """The host or a moderator ends the game. Any other player casts a vote."""
    check_may_ask(table, user)
    if may_end(table, user):
        end_now(table, Ending.HOST if user.id == table.host_id else Ending.MODERATOR)
    else:
        votes.cast(table, table.seats[table.number_of(user)], votes.END)


@entry_point
def withdraw_vote(table: Table, user: User) -> None:
    check_may_ask(table, user)
    votes.withdraw(table.seats[table.number_of(user)], votes.END)
    table.update_post()


def count_votes(table: Table) -> None:
    if not table.over and (cast := votes.tally(table, votes.END)) and cast >= votes_needed(table):
        end_now(table, Ending.VOTE)


def end_now(table: Table, by: Ending) -> None:
    table.close(Status.ENDED)
    table.ended_by = by
    table.show_news()
    if not table.decided:  # or its result stands, and has been told
        table.tell_others(notices.GameEnded())
