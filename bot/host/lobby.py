"""A table before its game starts: who sits there, and who may change that."""

from collections.abc import Sequence
from itertools import count

from bot.host import clocks, limits, moves
from bot.host.ending import end_now, may_manage
from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.store.rows import Kind, Pace, Seat, Status, Table
from engine.chance import new_seed
from engine.game import AnyGame, Options
from render.kit.words import bold, listed


async def open_table(
    host: Host,
    game: AnyGame,
    options: Options,
    *,
    guild_id: int,
    channel_id: int,
    author: User,
    guests: list[User],
    computers: Sequence[str] = (),
    pace: Pace = Pace.RELAXED,
    allowance: int | None = None,
    rated: bool = False,
) -> Table:
    """Raises `ChannelBusy` if the channel has an open table."""
    await limits.check_server(host, guild_id)
    await limits.check_user(host, author.id)
    table = Table(
        0, game.key, guild_id, channel_id, author.id, options.model_dump_json(), new_seed()
    )
    table.pace, table.allowance = pace, allowance or clocks.usual_allowance(game.key, pace)
    table.rated, table.seats = rated, [Seat(author.name, author.id)]
    hosted = await host.hosting(table)
    invite(hosted, author, guests)
    for level in computers:
        add_computer(hosted, author, level)
    await host.save(hosted)
    return table


def _lobby(hosted: Hosted) -> Table:
    if hosted.table.status == Status.PLAYING:
        raise Denied(
            "This game has already started. `/game play` opens your panel, "
            "`/game board` lets you watch, and `/game resign` gives up a seat."
        )
    if hosted.table.status == Status.SHELVED:
        hosted.check_running()
    if not hosted.table.open:
        raise Denied("This table is closed. `/game new` opens another.")
    hosted.table.active_at = hosted.bot_time
    hosted.update_post()
    return hosted.table


def _managed_lobby(hosted: Hosted, user: User, deed: str) -> Table:
    table = _lobby(hosted)
    if not may_manage(table, user):
        raise Denied(f"Only the table's host, <@{table.host_id}>, or a moderator can {deed}.")
    return table


def _add(hosted: Hosted, seat: Seat) -> None:
    most = hosted.game.players[-1]
    if len(hosted.table.seats) >= most:
        raise Denied(f"All {most} seats are taken or reserved. `/game new` opens another table.")
    hosted.table.seats.append(seat)


def join(hosted: Hosted, user: User) -> None:
    table, seat = _lobby(hosted), Seat(user.name, user.id)
    number = table.seat_of(user.id)
    if number is None:
        _add(hosted, seat)
    elif table.seats[number].invited:
        table.seats[number] = seat
    else:
        raise Denied(f"You already have a seat. Play begins when <@{table.host_id}> starts it.")


def invite(hosted: Hosted, user: User, guests: list[User]) -> None:
    table = _managed_lobby(hosted, user, "reserve seats")
    for guest in guests:
        if table.seat_of(guest.id) is None:
            _add(hosted, Seat(guest.name, guest.id, invited=True))
            hosted.repost()
            hosted.changes.due.add((Kind.NOTICE, guest.id))


def add_computer(hosted: Hosted, user: User, level: str) -> None:
    table = _managed_lobby(hosted, user, "add a computer player")
    names = (f"{level.title()} bot" + (f" {n}" if n > 1 else "") for n in count(1))
    _add(hosted, Seat(next(name for name in names if name not in table.names), level=level))


def seat_key(seat: Seat) -> str:
    """Names a seat in a menu. Its number would point at someone else once a player leaves."""
    return str(seat.user_id or seat.name)


def leave(hosted: Hosted, user: User) -> None:
    _vacate(hosted, _lobby(hosted).seats[hosted.seat_of(user)])


def remove(hosted: Hosted, user: User, key: str) -> None:
    table = _managed_lobby(hosted, user, "remove a player")
    seat = next((seat for seat in table.seats if seat_key(seat) == key), None)
    if seat is None:
        raise Denied("They have no seat at this table.")
    _vacate(hosted, seat)


def _vacate(hosted: Hosted, seat: Seat) -> None:
    table = hosted.table
    table.seats.remove(seat)
    if not table.people:
        table.host_id = 0
        end_now(hosted, "its last player leaving")
    elif seat.user_id == table.host_id:
        table.host_id = table.people[0].user_id or 0


async def start(host: Host, hosted: Hosted, user: User) -> None:
    table = _managed_lobby(hosted, user, "start the game")
    if absent := [bold(seat.name) for seat in table.seats if seat.invited]:
        raise Denied(f"Still to join: {listed(absent)}. Wait for them, or remove them to start.")
    if len(table.seats) not in hosted.game.players:
        raise Denied(f"This game needs at least {hosted.game.players[0]} players.")
    if table.rated and len(table.people) < 2:
        raise Denied("A rated game needs at least two people. Computer players do not count.")
    hosted.card_source = await host.cards_for(table.guild_id, table.game)
    table.cards = await host.card_files.add(hosted.card_source)
    for seat in table.seats:
        seat.reserve = clocks.usual_reserve(table)
    moves.begin(hosted)
