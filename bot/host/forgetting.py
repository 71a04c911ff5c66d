"""Erasing a person, while everyone else's games and standings stay whole."""

import secrets

from bot.host import absence, lobby
from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.host.tournament import organising
from bot.host.tournament.tournament import Tournament
from bot.store.rows import FIRST_ALIAS, Status
from render.kit.words import bold

FORMER_PLAYER = "Former player"


async def forget(host: Host, user: User) -> None:
    """If this is cut short, asking again finishes it."""
    alias, names = FIRST_ALIAS + secrets.randbits(61), {user.name}
    events = await host.traces.events(user.id)
    for event_id in events:
        async with host.changing_event(event_id) as tournament:
            names |= _drop_out(tournament, user)
        if as_organiser := tournament.event.organisers.get(user.id):
            names |= as_organiser
            for opened in tournament.opened.values():
                await host.traces.reword(
                    opened.table_id, map(bold, as_organiser), bold(FORMER_PLAYER)
                )
    for table_id in await host.traces.tables(user.id):
        async with host.changing(table_id) as hosted:
            known_as = _leave(hosted, user)
        await host.traces.reword(table_id, map(bold, known_as), bold(FORMER_PLAYER))
        async with host.changing(table_id) as hosted:
            _scrub_table(hosted, user.id, alias, known_as)
        names |= known_as
    for event_id in events:
        async with host.changing_event(event_id) as tournament:
            _scrub_event(tournament, user.id, alias, names)
    await host.traces.erase(user.id, alias, FORMER_PLAYER)


def _drop_out(tournament: Tournament, user: User) -> set[str]:
    entrants = [each for each in tournament.event.entrants if each.user_id == user.id]
    if tournament.event.open and any(not entrant.out for entrant in entrants):
        organising.drop(tournament, user, user)
    return {entrant.name for entrant in entrants}


def _leave(hosted: Hosted, user: User) -> set[str]:
    """Returns the names that they have had at this table."""
    table = hosted.table
    names = {seat.name for seat in table.seats if seat.user_id == user.id}
    if names and table.status == Status.LOBBY:
        lobby.leave(hosted, user)
    elif names and not table.over:
        absence.vacate(hosted, table.seats[hosted.seat_of(user)], "resigned")
    return names | {name for key, name in absence.former(table).items() if key == str(user.id)}


def _scrub_table(hosted: Hosted, user_id: int, alias: int, names: set[str]) -> None:
    table = hosted.table
    for seat in table.seats:
        left_behind = seat.user_id is None and seat.name in names
        if seat.user_id == user_id or left_behind:
            seat.name, seat.orders, seat.memo = FORMER_PLAYER, None, None
        if seat.user_id == user_id:
            seat.user_id = alias
        if seat.owner_id == user_id:
            seat.owner_id = alias
        if seat.offered_to == user_id:
            seat.offered_to = None
    if table.host_id == user_id:
        table.host_id = alias
    if table.last_mover == user_id:
        table.last_mover = None
    absence.disguise_former(table, user_id)
    if table.open:
        hosted.update_post()


def _scrub_event(tournament: Tournament, user_id: int, alias: int, names: set[str]) -> None:
    event = tournament.event
    for entrant in event.entrants:
        if entrant.user_id == user_id:
            entrant.user_id, entrant.name = alias, FORMER_PLAYER
    event.former = [other for other in event.former if other != user_id]
    event.organisers.pop(user_id, None)
    for entry in event.log:
        entry.pings = [other for other in entry.pings if other != user_id]
        for name in (f"<@{user_id}>", *map(bold, names)):
            entry.text = entry.text.replace(name, bold(FORMER_PLAYER))
