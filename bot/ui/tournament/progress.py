"""`/tournament status`: how far each table has got, and whom it is waiting for."""

from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.host.times import stamp
from bot.host.tournament import tables, terms
from bot.host.tournament.organising import result_line
from bot.host.tournament.tournament import Tournament
from bot.store.tournament.rows import Stage
from bot.ui.screen import Screen
from bot.ui.tournament import screens
from bot.ui.tournament.controls import Deed
from engine.games import GAMES
from render.kit.words import bold, count, lines, listed, short, within
from render.presenter import Scene
from render.tournament.words import paged

TABLES_A_PAGE = 8
SCHEDULE_ROOM = 600


async def status_screen(host: Host, tournament: Tournament, user: User, number: int) -> Screen:
    event, unfinished = tournament.event, tournament.unfinished
    if not event.matches:
        tournament.check_open()
        return screens.entrants(tournament)
    playing = {
        n: await host.load(tournament.opened[n].table_id)
        for n in unfinished
        if n in tournament.opened and event.open
    }
    own = event.number_of(user.id)
    shown = [n for n, m in tournament.matches.items() if m.round == event.round or n in unfinished]
    shown.sort(key=lambda n: (own not in event.matches[n].seats, n not in unfinished))
    page = paged(shown, TABLES_A_PAGE, number)
    text = lines(
        f"### {tournament.round_name(event.round)}{page.label}",
        _outlook(tournament, playing),
        f"⚠️ {event.trouble}" * bool(event.trouble),
        *[_table(tournament, n, playing.get(n)) for n in page.items],
    )
    return screens.browsing(
        tournament, Deed.STATUS, page, Scene(text), Scene(_schedule(tournament, own))
    )


def _outlook(tournament: Tournament, playing: dict[int, Hosted]) -> str:
    event = tournament.event
    if event.stage is not Stage.RUNNING:
        return f"This event is {event.stage}."
    if event.paused:
        return "⏸️ The event is paused."
    if not tournament.unfinished:
        at = event.next_round_at
        return f"The next round starts {'when the organiser says' if at is None else stamp(at)}."
    ends = [tables.latest_end(hosted) for hosted in playing.values()]
    if waiting := len(tournament.unopened):
        ends.append(
            tournament.now + tables.time_to_open(waiting) + terms.longest_round(event.terms)
        )
    left = count(len(tournament.unfinished), "table")
    return f"{left} still to finish, by {stamp(max(ends), 'f')} at the latest."


def _table(tournament: Tournament, n: int, hosted: Hosted | None) -> str:
    match = tournament.event.matches[n]
    names = listed([short(tournament.event.entrants[entrant].name) for entrant in match.seats])
    if len(match.seats) == 1:
        return f"- **Bye:** {names}"
    head = f"- <#{match.starter_id}>" if n in tournament.opened else f"- Table {match.number}"
    if tournament.finishes(n):
        return f"{head}: {result_line(tournament, n)}"
    if hosted is None or hosted.table.over:
        return f"{head}: {names}" + ", about to open" * (n in tournament.unopened)
    table = hosted.table
    played = min(95, 100 * table.wait // GAMES[table.game].length(len(table.seats)).waits)
    waited = listed([bold(seat.name) for seat in table.waited])
    dues = [seat.deadline for seat in table.waited if seat.deadline and not seat.computer]
    due = f" (due {stamp(hosted.to_wall(max(dues)))})" if dues and table.paused_at is None else ""
    return f"{head}: about {played}% played, and waiting for {waited}{due}"


def _schedule(tournament: Tournament, own: int | None) -> str:
    """A rotation's rounds to come."""
    event = tournament.event
    rounds = [
        f"- Round {n}: "
        + (listed([short(event.entrants[e].name) for e in seats if e != own]) or "a bye")
        for n, seating in enumerate(event.schedule, event.round + 1)
        for seats in seating
        if own in seats and event.open
    ]
    return lines("**Whom you meet next**", within(rounds, SCHEDULE_ROOM)) if rounds else ""
