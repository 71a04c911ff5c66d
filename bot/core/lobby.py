"""A table before its game starts: who sits there, and who may change that."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core import ending, moves, notices, packs, refusals, seats, turns
from bot.core.core import Core
from bot.core.entrypoint import entry_point
from bot.core.table import Table, person_at
from bot.core.user import User
from bot.store.people import Person
from bot.store.rows import NO_SERVER, Pace, Seat, Status, TableRow
from bot.store.tables import GAMES_PER_SERVER, GAMES_PER_USER
from engine.chance import derive_seed, new_seed
from engine.game import AnyGame, Options


@dataclass(frozen=True, slots=True)
class Terms:
    """What a table's host chose."""

    game: AnyGame
    options: Options
    pace: Pace = Pace.RELAXED
    allowance: int | None = None  # None is the pace's usual one
    rated: bool = False
    guests: Sequence[Person] = ()
    computers: Sequence[str] = ()  # their levels
    last_starter: int | None = None
    cards: str | None = None  # a pack's name, or `packs.BUILT_IN`; None is the server's default


async def check_limits(core: Core, user: User) -> None:
    """Before a thread is made for a table. Saving the table checks them again."""
    if (
        user.guild_id != NO_SERVER
        and await core.tables.count_open(user.guild_id) >= GAMES_PER_SERVER
    ):
        raise refusals.ServerFull(GAMES_PER_SERVER)
    if await core.tables.count_seated(user.id) >= GAMES_PER_USER:
        raise refusals.TooManyGames(GAMES_PER_USER)


async def open_table(core: Core, user: User, terms: Terms, channel_id: int) -> Table:
    game, options = terms.game.key, terms.options.model_dump_json()
    row = TableRow(0, game, user.guild_id, channel_id, user.id, options, new_seed(), terms.pace)
    chosen = await packs.choose(core, user.guild_id, game, terms.cards)
    row.pack, row.card_hash = chosen.name, chosen.hash
    table = await core.table_of(row)
    table.allowance = terms.allowance or turns.usual_allowance(game, terms.pace)
    table.rated, table.last_starter = terms.rated, terms.last_starter
    table.actor, table.changes.opened = user.id, True
    _sit(_lobby(table), user)
    _invite(table, terms.guests)
    for level in terms.computers:
        _add(table, Seat(level=level))
    await core.save(table)
    return table


async def check_posted(core: Core, table_id: int, user: User) -> None:
    """Closes a new lobby whose message Discord refuses, such as in a private thread."""
    await core.listeners.posted(table_id)
    if (await core.load(table_id)).unreachable:
        await ending.end(core, table_id, user)
        raise refusals.CannotPost


def _lobby(table: Table) -> Table:
    if table.status == Status.PLAYING:
        raise refusals.AlreadyStarted
    if table.status != Status.LOBBY:
        table.check_running()
    table.active_at = table.bot_time
    table.update_post()
    return table


def _check_host(table: Table, user: User) -> None:
    if not _lobby(table).may_manage(user):
        raise refusals.HostOnly(table.host_id)


def _add(table: Table, seat: Seat) -> None:
    most = table.game.players[-1]
    if len(table.seats) >= most:
        raise refusals.TableFull(most)
    table.seats.append(seat)


def _sit(table: Table, user: User) -> None:
    number = table.seat_of(user.id)
    if number is None:
        _add(table, Seat(user.person))
    elif table.seats[number].invited:
        table.seats[number] = Seat(user.person)
    else:
        raise refusals.AlreadySeated(table.host_id)
    table.changes.names.append(user)
    table.changes.seated.append(user.id)
    awaited = number is not None or len(table.seats) == table.game.players[-1]
    if awaited and user.id != table.host_id and not any(seat.invited for seat in table.seats):
        table.tell(table.host_id, notices.ReadyToStart())


async def join(core: Core, table_id: int, user: User) -> Table:
    """Takes a seat in a lobby, or one that is free in a running game.

    Someone who was offered a seat may accept from anywhere, since they may be told by DM.
    """
    async with core.changing(table_id) as table:
        if all(seat.offered_to != user.id for seat in table.seats):
            table.admit(user)
        table.actor = user.id
        if table.status == Status.LOBBY:
            _sit(_lobby(table), user)
        else:
            seats.take(table, user)
    return table


def _invite(table: Table, guests: Sequence[Person]) -> None:
    for guest in guests:
        if table.seat_of(guest.id) is None:
            _add(table, Seat(guest, invited=True))
            table.changes.names.append(guest)
            table.tell(guest.id, notices.Invited())


@entry_point
def invite(table: Table, user: User, guests: Sequence[Person]) -> None:
    _check_host(table, user)
    _invite(table, guests)


@entry_point
def add_computer(table: Table, user: User, level: str) -> None:
    _check_host(table, user)
    _add(table, Seat(level=level))


def seat_key(seat: Seat) -> str:
    """Names a seat in a menu. Its number would point at someone else once a player leaves."""
    return str(seat.user_id or seat.level)


@entry_point
def leave(table: Table, user: User) -> None:
    vacate(table, _lobby(table).seats[table.number_of(user)])


@entry_point
def remove(table: Table, user: User, key: str) -> None:
    _check_host(table, user)
    seat = next((seat for seat in table.seats if seat_key(seat) == key), None)
    if seat is None:
        raise refusals.NotSeated
    vacate(table, seat)


def vacate(table: Table, seat: Seat) -> None:
    table.seats.remove(seat)
    table.update_post()
    if seat.user_id == table.host_id:
        table.host_id = next((other.user_id or 0 for other in table.people), 0)


async def start(core: Core, table_id: int, user: User) -> Table:
    async with core.changing(table_id, user) as table:
        _check_host(table, user)
        await begin(core, table)
        if table.seat_of(user.id) is not None:
            turns.arrive(table, table.player(user))
    return table


async def begin(core: Core, table: Table) -> None:
    if absent := [person_at(seat) for seat in table.seats if seat.invited]:
        raise refusals.StillToJoin(absent)
    if len(table.seats) not in table.game.players:
        raise refusals.TooFewPlayers(table.game.players[0])
    if table.rated and len(table.people) < 2:
        raise refusals.RatedNeedsTwo
    if table.game.cards_type and not table.card_hash:
        table.card_source = table.game.card_source
        table.card_hash = await core.card_files.add(table.card_source)
    _draw_seats(table)
    for seat in table.seats:
        seat.reserve = turns.usual_reserve(table)
        if seat.user_id:
            seat.preferences = await core.people.preferences(seat.user_id)
    moves.begin(table)


def seating(seed: str, players: int) -> list[int]:
    """Who gets each seat, by their order of joining."""
    return sorted(range(players), key=lambda number: derive_seed(seed, "seats", number))


def _draw_seats(table: Table) -> None:
    """In a rematch, whoever began the last game does not begin this one."""
    drawn = [table.seats[number] for number in seating(table.seed, len(table.seats))]
    first = next((n for n, s in enumerate(drawn) if (s.user_id or 0) != table.last_starter), 0)
    table.seats = drawn[first:] + drawn[:first]
