"""Ending a game early, and the record of one that is over."""

from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.host.lobby import may_manage
from bot.store.rows import CHANNEL, Status, Table
from engine.record import Record, make_record


def votes(table: Table) -> int:
    return sum(seat.votes_to_end for seat in table.people)


def votes_needed(table: Table) -> int:
    return len(table.people) // 2 + 1


def check_may_ask(table: Table, user: User) -> None:
    if not table.open:
        raise Denied("This game is already over. `/game new` opens another.")
    if not may_manage(table, user) and all(seat.user_id != user.id for seat in table.people):
        raise Denied("Only the table's host, a moderator or a vote of the players can end a game.")


def end(hosted: Hosted, user: User) -> None:
    """The host or a moderator ends the game. Any other player casts a vote."""
    table = hosted.table
    check_may_ask(table, user)
    hosted.changes.due.add(CHANNEL)
    if may_manage(table, user):
        table.ended_by = "its host" if user.id == table.host_id else "a moderator"
    else:
        table.seats[hosted.seat_of(user)].votes_to_end = True
        if votes(table) < votes_needed(table):
            return
        table.ended_by = "a vote of the players"
    table.status, table.thinking = Status.ENDED, False
    hosted.repost()


def withdraw_vote(hosted: Hosted, user: User) -> None:
    check_may_ask(hosted.table, user)
    hosted.table.seats[hosted.seat_of(user)].votes_to_end = False
    hosted.changes.due.add(CHANNEL)


async def record(host: Host, hosted: Hosted) -> Record:
    table = hosted.table
    if table.open:
        raise Denied("A record holds every secret, so it is given out only once the game is over.")
    moves = await host.tables.moves(table.id, 0, table.last_move)
    return make_record(
        hosted.game,
        hosted.state,
        cards=hosted.card_source,
        options=hosted.options.model_dump(),
        players=table.names,
        seed=table.seed,
        moves=[(move.seat, hosted.action_of(move)) for move in moves if move.seat is not None],
    ).model_copy(update={"rules_version": table.rules_version})
