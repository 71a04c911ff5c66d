"""An event's tables: opening one, and making it follow the event's rulings."""

from functools import partial

from bot.core import absence, ending, entries, moves, pausing, seats, turns
from bot.core.core import Core
from bot.core.entries import Departure
from bot.core.table import Table, person_at
from bot.core.tournament import access, organising, terms
from bot.core.tournament.tournament import Tournament
from bot.core.user import User
from bot.store.people import Person
from bot.store.rows import Ending, Seat, TableRow
from bot.store.times import MINUTE, SECOND, WallTime
from bot.store.tournament.rows import Event, Match, Out, Stage
from engine.chance import new_seed

# A table of six costs 15 requests to open, and Discord allows 50 a second.
OPENED_AT_ONCE = 4
OPENING_GAP = 10 * SECOND
GATHERING = 2 * MINUTE  # a season opens several tables for each player, who is told of them once


async def open_table(core: Core, tournament: Tournament, n: int, thread_id: int) -> None:
    """Opens a match's table in a thread, or moves it there. Raises `ChannelBusy`."""
    event, terms, match = tournament.event, tournament.terms, tournament.event.matches[n]
    if n in tournament.opened:
        async with core.changing(tournament.opened[n].table_id) as table:
            pausing.relocate(table, thread_id)
        return
    row = TableRow(0, terms.game, event.guild_id, thread_id, 0, terms.options, new_seed())
    row.pace, row.allowance, row.card_hash = terms.pace, terms.allowance, event.cards
    row.pack = terms.pack
    row.rated, row.event_id, row.match = True, tournament.id, n
    row.seats = [
        Seat(person, reserve=terms.bank, preferences=await core.people.preferences(person.id))
        for person in tournament.people_at(match)
    ]
    table = await core.table_of(row)
    table.active_at = table.bot_time
    if event.season:
        table.gather_notices = GATHERING
    moves.begin(table)
    await enforce(core, table, event, match)
    await core.save(table)


async def enforce(core: Core, table: Table, event: Event, match: Match) -> None:
    """Makes a table follow its event's rulings. It is safe to repeat, as after a crash."""
    if table.over or table.decided:
        return
    if match.void or event.stage is Stage.CANCELLED:
        ending.end_now(table, Ending.ORGANISER)
        return
    for seat, number in zip(list(table.seats), match.seats, strict=True):
        entrant = event.entrants[number]
        if seat.resigned:
            continue
        if entrant.out:
            dropped = entrant.out is Out.DROPPED
            seats.vacate(table, seat, Departure.DROPPED if dropped else Departure.DISQUALIFIED)
        elif seat.user_id != entrant.person.id:
            preferences = await core.people.preferences(entrant.person.id)
            seats.hand_over(table, seat, entrant.person, preferences)
    if event.season and event.season.closing:
        absence.play_out(table)
    elif event.paused and not table.paused:
        turns.pause(table)
        table.announce(entries.Paused(by_event=True))
    elif table.paused and not event.paused:
        turns.unpause(table)
        table.announce(entries.Resumed(None))


async def extend(
    core: Core, event_id: int, by: User, length: int, player: Person | None
) -> Tournament:
    """Adds to the bank, and to the deadline of a turn that is under way."""
    ruling = partial(organising.extend, length=length, player=player)
    tournament = await access.change(core, event_id, by, ruling)
    for table_id in organising.running_tables(tournament, player):
        async with core.changing(table_id) as table:
            helped = [s for s in table.people if player is None or s.user_id == player.id]
            if not (helped and table.in_event):
                continue
            for seat in helped:
                seat.reserve += length
                if seat.turn.waited and seat.turn.deadline is not None:
                    seat.turn.deadline = turns.after(table, seat, seat.turn.deadline, length)
            table.log(entries.GaveTime(by.person, list(map(person_at, helped)), length))
            table.update_post()
    return tournament


def share_played(table: Table) -> float:
    """Roughly how much of a game has been played, from the turns that have been called."""
    called = sum(seat.attendance.turns for seat in table.seats) / len(table.seats)
    return min(0.95, max(0, called - 1) / terms.turns_each(table.game_key, len(table.seats)))


def latest_end(table: Table) -> WallTime:
    """When a table will be over at the latest. See `terms.longest_round`."""
    waits = table.game.length(len(table.seats)).waits * (1 - share_played(table))
    banks = sum(turns.bank_left(table, seat) for seat in table.people)
    return table.now + banks + round(waits) * turns.shortest_turn(table.pace)
