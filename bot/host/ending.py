"""Ending a game early, and the record of one that is over."""

from bot.host import votes
from bot.host.errors import Denied
from bot.host.hosted import Hosted, User
from bot.store.rows import Move, Status, Table
from engine.record import Record, make_record


def may_manage(table: Table, user: User) -> bool:
    return user.id == table.host_id or user.moderator


def _at_stake(table: Table) -> bool:
    return bool(table.rated and table.state)


def may_end(table: Table, user: User) -> bool:
    """With ratings at stake nobody who is playing may, since they might be losing."""
    if _at_stake(table):
        return user.moderator and all(seat.owner_id != user.id for seat in table.seats)
    return may_manage(table, user)


def votes_needed(table: Table) -> int:
    return len(table.people) if _at_stake(table) else votes.majority(table.people)


def check_may_ask(table: Table, user: User) -> None:
    if table.over:
        raise Denied("This game is already over. `/game new` opens another.")
    if table.event_id:
        raise Denied("A tournament game is played out. An organiser can `/tournament replay` it.")
    if not may_end(table, user) and all(seat.user_id != user.id for seat in table.people):
        who = "" if _at_stake(table) else "the table's host, "
        raise Denied(f"Only {who}a moderator or a vote of the players can end a game.")


def end(hosted: Hosted, user: User) -> None:
    """The host or a moderator ends the game. Any other player casts a vote."""
    table = hosted.table
    check_may_ask(table, user)
    if may_end(table, user):
        end_now(hosted, "its host" if user.id == table.host_id else "a moderator")
        return
    votes.cast(table.seats[hosted.seat_of(user)], votes.END)
    hosted.update_post()


def count_votes(hosted: Hosted) -> None:
    table = hosted.table
    if not table.over and (cast := votes.tally(table, votes.END)) and cast >= votes_needed(table):
        end_now(hosted, "a vote of the players")


def end_now(hosted: Hosted, by: str) -> None:
    hosted.close(Status.ENDED)
    hosted.table.ended_by = by
    hosted.repost()


def withdraw_vote(hosted: Hosted, user: User) -> None:
    check_may_ask(hosted.table, user)
    votes.withdraw(hosted.table.seats[hosted.seat_of(user)], votes.END)
    hosted.update_post()


def record(hosted: Hosted, moves: list[Move]) -> Record:
    table = hosted.table
    if not table.over:
        raise Denied("A record holds every secret, so it is given out only once the game is over.")
    return make_record(
        hosted.game,
        hosted.state,
        cards=hosted.card_source,
        options=hosted.options.model_dump(),
        players=table.names,
        seed=table.seed,
        moves=[(move.seat, hosted.action_of(move)) for move in moves if move.seat is not None],
    ).model_copy(update={"rules_version": table.rules_version})
