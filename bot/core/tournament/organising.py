"""What an organiser can do to an event. Each ruling is announced and logged."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from bot.core.tournament import entries, notices, refusals, rounds, signup
from bot.core.tournament.tournament import Tournament, check_organiser
from bot.core.user import User
from bot.store.people import Person
from bot.store.tournament.rows import Entrant, Match, Out, Posted, Stage
from engine.tournament.scoring import corrected
from engine.tournament.tables import FEWEST, MOST

P = ParamSpec("P")


def for_organisers(
    ruling: Callable[Concatenate[Tournament, User, P], None],
) -> Callable[Concatenate[Tournament, User, P], None]:
    """Refuses a ruling to anyone else, and saves the names of those whom it is about."""

    @wraps(ruling)
    def checked(tournament: Tournament, by: User, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if by.guild_id != tournament.event.guild_id:
            raise refusals.NoEventHere
        check_organiser(by, tournament.organiser_role)
        ruling(tournament, by, *args, **kwargs)
        given = (*args, *kwargs.values())
        tournament.changes.names += [each for each in given if isinstance(each, Person)]

    return checked


@for_organisers
def start(tournament: Tournament, by: User) -> None:
    """Starts the event. With a check-in, the first call opens that and a second ends it."""
    tournament.check_open()
    event = tournament.event
    if not event.signing_up:
        raise refusals.EventStarted
    if event.paused:
        raise refusals.EventPaused
    if (ready := len(signup.starters(event))) < FEWEST:
        raise refusals.TooFewEntrants(ready)
    if event.terms.check_in and event.stage is Stage.SIGN_UP:
        signup.open_check_in(tournament)
    else:
        event.starts_at, event.next_at = None, tournament.bot_time
        tournament.announce(entries.CalledNext(by))


@for_organisers
def next_round(tournament: Tournament, by: User) -> None:
    event = tournament.event
    if event.season and event.signing_up:
        start(tournament, by)
        return
    tournament.check_open()
    tournament.check_started()
    if event.season:
        raise refusals.SeasonEndsOnItsDate
    if event.paused:
        raise refusals.EventPaused
    if not event.between_rounds:
        raise refusals.RoundUnfinished(len(tournament.unfinished))
    event.next_at = tournament.bot_time
    tournament.announce(entries.CalledNext(by))


@for_organisers
def add(tournament: Tournament, by: User, player: Person) -> None:
    tournament.check_open()
    event, season, own = tournament.event, tournament.season, tournament.member(player)
    if event.signing_up:
        signup.admit(tournament, player)
    elif season.last if season else tournament.is_knockout(event.round + 1):
        raise refusals.NoRoundLeft
    elif own and own.out:
        own.out, own.checked_in = None, True
    elif season:
        signup.join(tournament, player)
    else:
        _check_newcomer(tournament, player)
        if len(event.entrants) >= MOST:
            raise refusals.EventFull
        event.entrants.append(Entrant(player, lot=len(event.entrants) + 1))
    tournament.announce(entries.Added(by, player, later=not event.signing_up))
    tournament.expire(player, notices.PLACE)
    tournament.tell_other(player, notices.HasPlace())


def _check_newcomer(tournament: Tournament, player: Person) -> None:
    # This also keeps an organiser who plays from taking a seat with a rival's cards.
    event = tournament.event
    if event.number_of(player) is not None or any(p.id == player.id for p in event.former):
        raise refusals.HadAPlace(player)


@for_organisers
def drop(tournament: Tournament, by: User, player: Person) -> None:
    signup.remove(tournament, by, player)


@for_organisers
def disqualify(tournament: Tournament, by: User, player: Person) -> None:
    _check_correctable(tournament)
    entrant = tournament.entrant(player)
    if entrant.out is Out.DISQUALIFIED:
        raise refusals.AlreadyOut(player)
    entrant.out = Out.DISQUALIFIED
    tournament.rule(entries.Disqualified(by, player))
    tournament.expire(player, notices.OUTCOME)
    tournament.tell_other(player, notices.Removed(disqualified=True))
    _redo_final_places(tournament)


@for_organisers
def substitute(tournament: Tournament, by: User, player: Person, newcomer: Person) -> None:
    tournament.check_open()
    entrant = tournament.entrant(player)
    if entrant.out:
        raise refusals.AlreadyOut(player)
    _check_newcomer(tournament, newcomer)
    if season := tournament.season:
        season.waiting = [each for each in season.waiting if each.person.id != newcomer.id]
    if not tournament.event.signing_up:
        tournament.event.former.append(player)
    entrant.person, entrant.sitting_out = newcomer, False
    tournament.rule(entries.Substituted(by, player, newcomer))
    tournament.expire(player, notices.CHECK_IN, notices.PLACE)
    tournament.tell_other(player, notices.Removed(disqualified=False))
    tournament.tell_other(newcomer, notices.HasPlace())


@for_organisers
def pause(tournament: Tournament, by: User) -> None:
    tournament.check_open()
    if not tournament.season:
        tournament.check_started()
    if tournament.event.paused:
        raise refusals.EventPaused
    tournament.event.paused_at = tournament.bot_time
    tournament.rule(entries.Paused(by))


@for_organisers
def resume(tournament: Tournament, by: User) -> None:
    tournament.check_open()
    event = tournament.event
    if event.paused_at is None:
        raise refusals.EventNotPaused
    if event.channel_gone:
        raise refusals.ChannelIsGone
    if event.next_at is not None:
        event.next_at += tournament.bot_time - event.paused_at
    event.paused_at = None
    tournament.rule(entries.Resumed(by))


@for_organisers
def extend(tournament: Tournament, by: User, length: int, player: Person | None) -> None:
    """Announces more time. `tables.extend` then gives it, so none is ever given unannounced."""
    tournament.check_open()
    tournament.check_started()
    if not running_tables(tournament, player):
        raise refusals.NoClockRunning
    tournament.announce(entries.Extended(by, player, length))


def running_tables(tournament: Tournament, player: Person | None) -> list[int]:
    own = player and tournament.number_of(player)
    return [
        tournament.opened[n].table_id
        for n in tournament.unfinished
        if n in tournament.opened and (player is None or own in tournament.event.matches[n].seats)
    ]


@for_organisers
def move(tournament: Tournament, by: User) -> None:
    """Moves the event to the organiser's channel, where each game under way gets a new thread."""
    tournament.check_open()
    event = tournament.event
    if by.channel_id == event.channel_id:
        raise refusals.EventAlreadyHere
    event.channel_id, event.channel_gone = by.channel_id, False
    event.trouble = event.next_tables_at = None
    event.posted = Posted(entries=event.entries, listing_id=event.posted.listing_id)
    for n in tournament.unfinished:
        event.matches[n].starter_id = None
        event.matches[n].starters += 1
    tournament.announce(entries.Moved(by))


@for_organisers
def cancel(tournament: Tournament, by: User) -> None:
    tournament.check_open()
    tournament.rule(entries.Cancelled(by))
    _call_off(tournament)


def _call_off(tournament: Tournament) -> None:
    tournament.event.stage = Stage.CANCELLED
    # Those at a table hear from it that their game has ended.
    matches = [tournament.event.matches[n] for n in tournament.unfinished if n in tournament.opened]
    playing = {person.id for match in matches for person in tournament.people_at(match)}
    for member in tournament.event.members:
        tournament.expire(member.person, notices.CHECK_IN, notices.PLACE)
        if not member.out and member.person.id not in playing:
            tournament.tell_other(member.person, notices.EventCancelled())


@for_organisers
def end_league(tournament: Tournament, by: User) -> None:
    """Ends a league after the present season, or at once if none is being played."""
    tournament.check_open()
    if not tournament.season:
        raise refusals.LeagueOnly
    tournament.season.last = True
    tournament.announce(entries.EndedLeague(by, at_once=tournament.event.signing_up))
    if tournament.event.signing_up:
        _call_off(tournament)


def match_of(tournament: Tournament, by: User, player: Person, number: int | None) -> int:
    """The player's table of that `number`, or else in the organiser's thread, or their latest.

    `number` is a round's, or in a league a table's.
    """
    check_organiser(by, tournament.organiser_role)
    _check_correctable(tournament)
    entrant, matches = tournament.number_of(player), tournament.event.matches
    own = {
        match.number if tournament.season else match.round: n
        for n, match in tournament.matches.items()
        if entrant in match.seats and len(match.seats) > 1
    }
    if number is None and own:
        here = [key for key, n in own.items() if matches[n].starter_id == by.channel_id]
        if tournament.season and not here:
            raise refusals.WhichMatch(sorted(own))
        number = max(here or own)
    if number not in own:
        raise refusals.NoSuchMatch(player)
    return own[number]


@for_organisers
def correct(
    tournament: Tournament,
    by: User,
    player: Person,
    number: int | None,
    *,
    place: int | None,
    shared: bool,
    score: int | None,
    forfeit: bool | None,
) -> None:
    n = match_of(tournament, by, player, number)
    if not (finishes := tournament.finishes(n)):
        raise refusals.MatchUnfinished
    if place is None and score is None and forfeit is None:
        raise refusals.NothingToCorrect
    seat = tournament.event.matches[n].seats.index(tournament.number_of(player))
    after = corrected(finishes, seat, place, shared=shared, score=score, forfeit=forfeit)
    if place is not None and after[seat].rank != place:
        raise refusals.NoSuchPlace(place, tournament.result(n))
    finishes[:] = tournament.changes.corrected[tournament.opened[n].table_id] = after
    tournament.announce(entries.Corrected(by, n, tournament.result(n)))
    _redo_final_places(tournament)


@for_organisers
def replay(tournament: Tournament, by: User, n: int) -> None:
    _check_correctable(tournament)
    event = tournament.event
    if n not in tournament.matches:
        raise refusals.AlreadyReplayed
    match = event.matches[n]
    if event.season and event.season.closing:
        raise refusals.SeasonEndsOnItsDate
    if match.round < event.round and tournament.is_knockout(event.round):
        raise refusals.DrawnFromIt
    match.void = True
    for entrant in event.entrants:
        if entrant.told:
            entrant.told = None
            tournament.expire(entrant.person, notices.OUTCOME)
    event.matches.append(Match(match.round, match.number, match.seats))
    event.stage, event.between_rounds, event.next_at = Stage.RUNNING, False, None
    tournament.rule(entries.Replayed(by, n))


def _check_correctable(tournament: Tournament) -> None:
    """Raises unless the event has started and is not cancelled. It may be finished."""
    tournament.check_started()
    if tournament.event.stage is Stage.CANCELLED:
        tournament.check_open()


def _redo_final_places(tournament: Tournament) -> None:
    if tournament.event.stage is Stage.FINISHED:
        rounds.finish(tournament)
