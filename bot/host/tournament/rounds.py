"""From one round to the next, and to the end."""

from bot.host.times import exactly, stamp
from bot.host.tournament import terms
from bot.host.tournament.tournament import Tournament
from bot.store.tournament.rows import Match, Out, Show, Stage
from engine.tournament.history import Seating
from engine.tournament.rounds import field
from engine.tournament.standings import Standing
from render.kit.words import bold, count, listed, within

NAMES_ROOM = 600


def _running(tournament: Tournament) -> bool:
    return tournament.event.stage is Stage.RUNNING and not tournament.event.paused


def is_played_out(tournament: Tournament) -> bool:
    return _running(tournament) and not (tournament.event.between_rounds or tournament.unfinished)


def next_round_at(tournament: Tournament) -> int | None:
    return tournament.event.next_round_at if _running(tournament) else None


def close(tournament: Tournament) -> None:
    event, rest = tournament.event, tournament.terms.rest
    if not field(tournament.position):
        finish(tournament)
        return
    event.between_rounds = True
    event.next_round_at = None if rest is None else tournament.now + rest
    then = ""
    if rest is None:
        then = " The next round starts on the organiser's `/tournament next`."
    elif rest:
        then = f" The next round starts {stamp(tournament.now + rest)}."
    name = tournament.round_name(event.round)
    tournament.announce(f"**{name}**: every result is in.{then}", Show.STANDINGS)


def begin(tournament: Tournament, plan: list[Seating]) -> None:
    event, number = tournament.event, tournament.event.round + 1
    seating, *event.schedule = plan
    event.matches += [Match(number, n, seats) for n, seats in enumerate(seating, 1)]
    event.between_rounds, event.next_round_at = False, None
    byes = [event.entrants[seats[0]] for seats in seating if len(seats) == 1]
    tournament.announce(
        f"### {tournament.round_name(number)}\n"
        f"{count(len(seating) - len(byes), 'table')}, each in its own thread, where you will be "
        f"called. None can last more than {exactly(terms.longest_round(event.terms))}."
        + "".join(f" {bold(entrant.name)} has a bye." for entrant in byes),
        pings=[entrant.user_id for entrant in byes],
    )


def podium(tournament: Tournament) -> list[Standing]:
    entrants = tournament.event.entrants
    return [
        line
        for line in tournament.standings()
        if line.rank <= 3 and entrants[line.entrant].out is not Out.DISQUALIFIED
    ]


def finish(tournament: Tournament) -> None:
    """Also after a correction, which may crown someone else."""
    event = tournament.event
    event.stage, event.next_round_at = Stage.FINISHED, None
    names = [bold(event.names[line.entrant]) for line in podium(tournament) if line.rank == 1]
    won = listed(names) if len(names) < 4 else within(names, NAMES_ROOM, ", ")
    outcome = f"is won by {won}" if names else "ends with no champion"
    tournament.announce(f"🏆 {bold(event.terms.name)} {outcome}.", Show.PODIUM)
