"""Erasing a person, while everyone else's games and standings stay whole."""

import secrets

from bot.core import daily, lobby, seats
from bot.core.core import Core
from bot.core.entries import Departure
from bot.core.table import Table
from bot.core.tournament import progress
from bot.store.people import FIRST_ALIAS, Person
from bot.store.rows import Status


async def forget(core: Core, user_id: int) -> None:
    """Erases a person everywhere. If this is cut short, asking again finishes it."""
    alias = Person(FIRST_ALIAS + secrets.randbits(61))
    await progress.forget(core, user_id, alias)
    for table_id in await core.erasing.unfinished_tables(user_id):
        async with core.changing(table_id) as table:
            _leave(table, user_id, alias)
    await daily.keep_attempts(core, user_id)
    await core.erasing.erase(user_id, alias.id)
    core.listeners.work_due()


def _leave(table: Table, user_id: int, alias: Person) -> None:
    """Gives up their seat and puts the alias in, so that no later save writes the id back."""
    table.actor = user_id
    if (number := table.seat_of(user_id)) is not None and not table.over:
        if table.status == Status.LOBBY:
            lobby.vacate(table, table.seats[number])
        else:
            seats.vacate(table, table.seats[number], Departure.RESIGNED)
    for seat in table.seats:
        if seat.person_id == user_id:
            seat.person = alias
        if seat.owner_id == user_id:
            seat.owner_id = alias.id
        if seat.offered_to == user_id:
            seat.offered_to = None
    table.update_post()
