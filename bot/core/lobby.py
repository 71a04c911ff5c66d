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
    players: int | None = None  # it starts by itself when this many are seated
    rematch_of: int | None = None


async def check_limits(core: Core, user: User) -> None:
    """Refuses a table early, before a thread is made for it. Saving checks again."""
    if (
        user.guild_id != NO_SERVER
        and await core.tables.count_open(user.guild_id) >= GAMES_PER_SERVER
    ):
        raise refusals.ServerFull(GAMES_PER_SERVER)
    if await core.tables.count_seated(user.id) >= GAMES_PER_USER:
        raise refusals.TooManyGames(GAMES_PER_USER)


def check_terms(terms: Terms) -> None:
    if terms.players not in (None, *terms.game.players):
        raise refusals.NoSuchSize(terms.game.key)
    if terms.players == 1 and terms.rated:
        raise refusals.RatedNeedsTwo


async def new_table(
    core: Core, guild_id: int, channel_id: int, terms: Terms, table_id: int = 0
) -> Table:
    """An unsaved lobby, with no seats and no host. A `table_id` is one that was reserved."""
    game, options = terms.game.key, terms.options.model_dump_json()
    row = TableRow(table_id, game, guild_id, channel_id, 0, options, new_seed(), terms.pace)
    chosen = await packs.choose(core, guild_id, game, terms.cards)
    row.pack, row.card_hash = chosen.name, chosen.hash
    row.allowance = terms.allowance or turns.usual_allowance(game, terms.pace)
    row.rated, row.last_starter = terms.rated, terms.last_starter
    row.players, row.rematch_of = terms.players, terms.rematch_of
    table = await core.table_of(row)
    table.changes.opened = True
    return _changing_lobby(table)


async def hosted_table(core: Core, user: User, terms: Terms, channel_id: int) -> Table:
    """An unsaved lobby with the user as its host, unless its terms are refused."""
    check_terms(terms)
    table = await new_table(core, user.guild_id, channel_id, terms)
    table.host_id = table.actor = user.id
    sit(table, user)
    _invite(table, terms.guests)
    add_computers(table, terms.computers)
    return table


async def open_table(
    core: Core, user: User, terms: Terms, channel_id: int, table_id: int = 0
) -> Table:
    table = await hosted_table(core, user, terms, channel_id)
    table.id = table_id
    if await _begin_if_full(core, table):
        turns.arrive(table, table.player(user))
    await core.save(table)
    return table


async def check_posted(core: Core, table_id: int, user: User) -> None:
    """Closes a new lobby whose message Discord refuses, such as in a private thread."""
    await core.listeners.posted(table_id)
    if (await core.load(table_id)).unreachable:
        await ending.end(core, table_id, user)
        raise refusals.CannotPost


def _changing_lobby(table: Table) -> Table:
    """Checks that the table is a lobby, and marks it as changed."""
    if table.status == Status.PLAYING:
        raise refusals.AlreadyStarted
    if table.status != Status.LOBBY:
        table.check_running()
    table.active_at = table.bot_time
    table.update_post()
    return table


def _check_host(table: Table, user: User) -> None:
    if not _changing_lobby(table).may_manage(user):
        raise refusals.HostOnly(table.host_id)


def most_seats(table: Table) -> int:
    return table.players or table.game.players[-1]


def add_computers(table: Table, levels: Sequence[str]) -> None:
    for level in levels:
        _add(table, Seat(level=level))


def _add(table: Table, seat: Seat) -> None:
    most = most_seats(table)
    if len(table.seats) >= most:
        raise refusals.TableFull(most)
    table.seats.append(seat)


def sit(table: Table, user: Person) -> None:
    person = Person(user.id, user.name, user.username)
    number = table.seat_of(user.id)
    if number is None:
        _add(table, Seat(person))
    elif table.seats[number].invited:
        table.seats[number] = Seat(person)
    else:
        raise refusals.AlreadySeated(table.host_id)
    table.changes.names.append(user)
    table.changes.seated.append(user.id)
    awaited = number is not None or len(table.seats) == table.game.players[-1]
    ready = awaited and not table.players and not any(seat.invited for seat in table.seats)
    if ready and user.id != table.host_id:
        table.tell(table.host_id, notices.ReadyToStart())


async def _begin_if_full(core: Core, table: Table) -> bool:
    full = len(table.seats) == table.players and not any(seat.invited for seat in table.seats)
    if full:
        await begin(core, table)
    return full


async def join(core: Core, table_id: int, user: User, *, admitted: bool = False) -> Table:
    """Takes a seat in a lobby, or one that is free in a running game.

    Someone who was offered a seat may accept from anywhere, since they may be told by DM.
    So may someone `admitted`, who is known to see the table's channel.
    """
    async with core.changing(table_id) as table:
        if not admitted and all(seat.offered_to != user.id for seat in table.seats):
            table.admit(user)
        table.actor = user.id
        if table.status == Status.LOBBY:
            sit(_changing_lobby(table), user)
            table.actor = None  # if the game begins, they are told like the others
            await _begin_if_full(core, table)
        else:
            seats.take(table, user, await core.people.preferences(user.id))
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
    if table.guild_id == NO_SERVER:
        raise refusals.PlaysAloneHere
    _invite(table, guests)


async def add_computer(core: Core, table_id: int, user: User, level: str) -> Table:
    async with core.changing(table_id, user) as table:
        _check_host(table, user)
        add_computers(table, [level])
        await _begin_if_full(core, table)
    return table


def seat_key(seat: Seat) -> str:
    """Names a seat in a menu. Its number would point at someone else once a player leaves."""
    return str(seat.user_id or seat.level)


@entry_point
def leave(table: Table, user: User) -> None:
    vacate(table, _changing_lobby(table).seats[table.number_of(user)])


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
    if seat.user_id == table.host_id and table.people:
        table.host_id = table.people[0].user_id or 0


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
    table.changes.listing = True
    for seat in table.seats:
        seat.reserve = turns.usual_reserve(table)
        if seat.user_id:
            seat.preferences = await core.people.preferences(seat.user_id)
    moves.begin(table)


def seating(seed: str, players: int) -> list[int]:
    """Who gets each seat, by their order of joining."""
    return sorted(range(players), key=lambda number: derive_seed(seed, "seats", number))


def _draw_seats(table: Table) -> None:
    """Shuffles the seats. In a rematch, whoever began the last game does not begin."""
    drawn = [table.seats[number] for number in seating(table.seed, len(table.seats))]
    first = next((n for n, s in enumerate(drawn) if (s.user_id or 0) != table.last_starter), 0)
    table.seats = drawn[first:] + drawn[:first]
