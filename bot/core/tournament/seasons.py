"""A league from one season to the next."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.core.tournament import entries, notices, rounds, signup
from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.times import DAY, BotTime
from bot.store.tournament.rows import Entrant, Event, Match, Out, Season, Stage
from engine.tournament import league
from engine.tournament.history import Seating
from engine.tournament.league import Movement, Placing


def placings(tournament: Tournament) -> dict[Person, Placing]:
    """Where each player who stayed to the end of a season came."""
    entrants = tournament.event.entrants
    return {
        own.person: Placing(own.division, line.rank, Movement(line.movement))
        for line in tournament.all_standings()
        if not (own := entrants[line.entrant]).out
    }


def begin(
    tournament: Tournament,
    cards: str,
    ratings: Mapping[int, int],
    last_season: Mapping[Person, Placing],
    plans: Mapping[int, Seating],
) -> None:
    """Forms the divisions and their matches. `plans` are the tables for each size of division."""
    event, season, length = tournament.event, tournament.season, tournament.terms.days * DAY
    assert season
    for entrant in event.entrants:
        entrant.placing = last_season.get(entrant.person, entrant.placing)
    season.waiting = signup.seed(tournament, cards, ratings)
    for entrant in season.waiting:
        entrant.sitting_out = False
    placed = {n: each.placing for n, each in enumerate(event.entrants) if each.placing}
    newcomers = [n for n in range(len(event.entrants)) if n not in placed]
    divisions = league.divide(placed, newcomers, event.terms.size)
    for division, players in enumerate(divisions):
        players.sort(key=lambda n: event.entrants[n].lot)
        for n in players:
            own = event.entrants[n]
            own.division = division
            if own.placing and own.placing.division + own.placing.movement != division:
                tournament.tell(own.person, notices.InDivision(division))
        for number, table in enumerate(plans[len(players)], 1):
            event.matches.append(Match(1, number, tuple(players[seat] for seat in table)))
    season.ends_at = tournament.now + length
    season.earliest_end = tournament.bot_time + length * 3 // 4
    tournament.announce(entries.SeasonBegan(len(event.entrants), len(divisions), season.ends_at))


def ends(tournament: Tournament) -> BotTime | None:
    """When a season ends: on its date, unless outages would cost over a quarter of it."""
    season = tournament.season
    if not season or season.closing or tournament.event.stage is not Stage.RUNNING:
        return None
    assert season.ends_at is not None
    assert season.earliest_end is not None
    return max(tournament.from_wall(season.ends_at), season.earliest_end)


def close(tournament: Tournament) -> None:
    """Has computers play out the games under way, and voids those that never began."""
    assert tournament.season
    tournament.season.closing = True
    for n in tournament.unfinished:
        tournament.event.matches[n].void = n not in tournament.opened
    if tournament.unfinished:
        tournament.rule(entries.PlayingOut(len(tournament.unfinished)))


def is_played_out(tournament: Tournament) -> bool:
    closing = tournament.season is not None and tournament.season.closing
    return closing and tournament.event.open and not tournament.unfinished


def _absentees(tournament: Tournament) -> set[int]:
    """Those who forfeited most of their games, and have not asked to stay."""
    balance = Counter[int]()
    for n, match in tournament.matches.items():
        for entrant, finish in zip(match.seats, tournament.finishes(n), strict=False):
            balance[entrant] += 1 if finish.forfeit else -1
    return {n for n in +balance if not tournament.event.entrants[n].checked_in}


def finish(tournament: Tournament) -> None:
    """Opens the next season's sign-up, with everyone who stays already in it."""
    event, season = tournament.event, tournament.season
    assert season
    for n in () if season.last else _absentees(tournament):
        event.entrants[n].left_out = True
    rounds.finish(tournament)
    if season.last:
        return
    staying = [
        own
        for own in event.entrants
        if not own.left_out and (not own.out or (own.out is Out.DROPPED and own.checked_in))
    ]
    following = Event(event.guild_id, event.channel_id, replace(event.terms))
    following.season = Season([*season.earlier, tournament.id])
    following.entrants = [Entrant(own.person, sitting_out=own.sitting_out) for own in staying]
    following.entrants += season.waiting
    following.next_at = tournament.bot_time + (event.terms.rest or 0)
    following.paused_at = tournament.bot_time if event.paused else None
    following.channel_gone = event.channel_gone
    tournament.changes.next_season = following
