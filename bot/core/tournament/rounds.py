"""A cup from one round to the next, and any event's final places."""

from collections.abc import Mapping

from bot.core.tournament import entries, notices, signup, terms
from bot.core.tournament.tournament import Tournament
from bot.store.times import BotTime
from bot.store.tournament.rows import Match, Stage
from engine.tournament.history import Seating
from engine.tournament.rounds import field


def begin_cup(tournament: Tournament, cards: str, ratings: Mapping[int, int]) -> None:
    event, left_out = tournament.event, signup.seed(tournament, cards, ratings)
    event.terms.rounds = terms.rounds_before_cut(event.terms, len(event.entrants))
    event.between_rounds, event.next_at = True, tournament.bot_time
    tournament.announce(entries.Began(len(event.entrants), len(left_out)))
    for entrant in left_out:
        tournament.tell(entrant.person, notices.NotStarting())


def _running(tournament: Tournament) -> bool:
    event = tournament.event
    return event.stage is Stage.RUNNING and not (event.paused or event.season)


def is_played_out(tournament: Tournament) -> bool:
    return _running(tournament) and not (tournament.event.between_rounds or tournament.unfinished)


def next_round_at(tournament: Tournament) -> BotTime | None:
    return tournament.event.next_at if _running(tournament) else None


def close(tournament: Tournament) -> None:
    event, rest = tournament.event, tournament.terms.rest
    if not field(tournament.position):
        finish(tournament)
        return
    event.between_rounds = True
    event.next_at = None if rest is None else tournament.bot_time + rest
    then = None if rest is None else tournament.now + rest
    tournament.announce(entries.RoundEnded(event.round, then))


def _latest_field(tournament: Tournament) -> set[int]:
    """Those who had not been knocked out before the latest round."""
    latest = tournament.event.round
    if not tournament.is_knockout(latest) or not latest:
        return set(range(len(tournament.event.entrants)))
    return {
        e for match in tournament.matches.values() if match.round == latest for e in match.seats
    }


def begin(tournament: Tournament, plan: list[Seating]) -> None:
    event, number, before = tournament.event, tournament.event.round + 1, _latest_field(tournament)
    seating, *event.schedule = plan
    event.matches += [Match(number, n, seats) for n, seats in enumerate(seating, 1)]
    event.between_rounds, event.next_at = False, None
    for entrant in event.entrants:
        if not entrant.out:
            tournament.expire(entrant.person, notices.PLACE)
    byes = [event.entrants[seats[0]].person for seats in seating if len(seats) == 1]
    tournament.announce(entries.RoundBegan(number, len(seating) - len(byes), byes))
    for person in byes:
        tournament.tell(person, notices.HasBye())
    for gone in sorted(before - _latest_field(tournament) - tournament.out):
        tournament.tell(event.entrants[gone].person, notices.KnockedOut())


def finish(tournament: Tournament) -> None:
    """Tells the final places. After a correction, it tells only those that have changed."""
    event, season, champions = tournament.event, tournament.season, tournament.champions()
    event.stage, event.next_at = Stage.FINISHED, None
    tournament.announce(entries.Finished([event.entrants[n].person for n in champions]))
    told = _latest_field(tournament) - tournament.out
    for line in tournament.all_standings():
        own, champion = event.entrants[line.entrant], line.entrant in champions
        if not own.out:
            tournament.expire(own.person, notices.PLACE)
        if line.entrant in told and own.told != (line.rank, line.movement, champion):
            own.told = line.rank, line.movement, champion
            next_division = own.division + line.movement if season and not season.last else None
            notice = notices.FinalPlace(
                line.rank, champion, own.division, next_division, own.left_out
            )
            tournament.tell(own.person, notice)
