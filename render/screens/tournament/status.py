"""`/tournament status`: how far each table has got, and whom it is waiting for."""

from collections.abc import Mapping

from bot.core.table import Table
from bot.core.tournament import tables, terms
from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.tournament.rows import Stage
from render.kit.words import lines, within
from render.presenter import Scene
from render.screens.names import channel, named, stamp
from render.screens.screen import Screen
from render.screens.tournament import log, names
from render.screens.tournament.controls import Action
from render.screens.tournament.signup import stage_line
from render.screens.tournament.views import browsing
from render.text import _, ngettext
from render.text.formats import decimal, listed
from render.tournament.pages import Page, paged

TABLES_A_PAGE = 8
SCHEDULE_ROOM = 600


def matches_shown(tournament: Tournament, reader: Person, number: int) -> Page[int]:
    """A page of matches: the reader's, then their division's, the unfinished first."""
    event, unfinished = tournament.event, set(tournament.unfinished)
    own, latest = event.number_of(reader), event.round
    division = 0 if own is None else event.entrants[own].division
    order = {
        n: (own not in match.seats, tournament.division_of(match) != division, n not in unfinished)
        for n, match in tournament.matches.items()
        if match.round == latest or n in unfinished
    }
    return paged(sorted(order, key=order.__getitem__), TABLES_A_PAGE, number)


def status_screen(
    tournament: Tournament, reader: Person, page: Page[int], playing: Mapping[int, Table]
) -> Screen:
    """The status. `playing` are the tables under way, by match."""
    event = tournament.event
    head = _("Tables") if event.season else names.round_name(tournament, event.round)
    text = lines(
        f"### {page.titled(head)}",
        _outlook(tournament, playing),
        _opening(tournament),
        *[f"- {_table(tournament, n, playing.get(n))}" for n in page.items],
    )
    schedule = _schedule(tournament, event.number_of(reader))
    return browsing(tournament, Action.STATUS, page, Scene(text), Scene(schedule))


def _outlook(tournament: Tournament, playing: Mapping[int, Table]) -> str:
    event = tournament.event
    if event.stage is not Stage.RUNNING or event.paused or event.season:
        return stage_line(tournament)
    if not tournament.unfinished:
        at = event.next_at
        return log.next_round(None if at is None else stamp(tournament.to_wall(at)))
    ends = [tables.latest_end(table) for table in playing.values()]
    if len(playing) < len(tournament.unfinished):
        ends.append(tournament.now + terms.longest_round(event.terms))
    return ngettext(
        "{count} table still to finish, by {time} at the latest.",
        "{count} tables still to finish, by {time} at the latest.",
        len(tournament.unfinished),
        time=stamp(max(ends), "f"),
    )


def _opening(tournament: Tournament) -> str:
    event = tournament.event
    if not tournament.unopened or event.next_tables_at is None:
        return ""
    if event.trouble:
        return log.trouble_line(event.trouble)
    time = stamp(tournament.to_wall(event.next_tables_at))
    return _("Discord limits how fast threads open. More tables open {time}.", time=time)


def _table(tournament: Tournament, n: int, table: Table | None) -> str:
    match = tournament.event.matches[n]
    players = names.players(tournament.people_at(match))
    if len(match.seats) == 1:
        return _("{name} has a bye.", name=players)
    head = names.match_name(tournament, match)
    if tournament.has_thread(n):
        head = channel(match.starter_id or 0)
    if tournament.finishes(n):
        return f"{head}: {names.result_line(tournament.result(n))}"
    if table is None or table.over:
        return f"{head}: {players}"
    waited = [named(table, seat.person) for seat in table.waited if seat.person]
    share = decimal(tables.share_played(table), "0%")
    text = _("about {share} played, and waiting for {names}", share=share, names=listed(waited))
    dues = [s.turn.deadline for s in table.waited if s.turn.deadline and not s.computer]
    due = f" ({stamp(table.to_wall(max(dues)))})" if dues and not table.paused else ""
    return f"{head}: {text}{due}"


def _schedule(tournament: Tournament, own: int | None) -> str:
    """A rotation's rounds to come."""
    event = tournament.event
    rounds = [
        "- "
        + _("Round {number}", number=n)
        + ": "
        + (names.players([event.entrants[e].person for e in seats if e != own]) or "—")
        for n, seating in enumerate(event.schedule, event.round + 1)
        for seats in seating
        if own in seats and event.open
    ]
    return lines(_("**Whom you meet next**"), within(rounds, SCHEDULE_ROOM)) if rounds else ""
