"""Joining and leaving, the waiting list, check-in and the start."""

from collections.abc import Mapping, Sequence

from bot.core.tournament import entries, notices, refusals, terms
from bot.core.tournament.ratings import START
from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.times import DAY, BotTime
from bot.store.tournament.rows import Entrant, Event, Out, Stage
from engine.chance import Chance, new_seed
from engine.tournament.tables import FEWEST, MOST


def join(tournament: Tournament, person: Person) -> None:
    """Enters someone. If they are in already, checks them in or keeps them for next season."""
    tournament.check_open()
    event, season, own = tournament.event, tournament.season, tournament.member(person)
    if not event.signing_up and (not season or season.last):
        raise refusals.EventStarted
    if own and own.out is Out.DISQUALIFIED:
        raise refusals.AlreadyOut(person)
    if own is None:
        if len(event.members) >= event.terms.cap + MOST:
            raise refusals.EventFull
        own = Entrant(person)
        (season.waiting if season and not event.signing_up else event.entrants).append(own)
    own.checked_in |= event.stage is not Stage.SIGN_UP
    own.sitting_out = False
    tournament.expire(person, notices.CHECK_IN)
    _restart_league(tournament)


def sit_out(tournament: Tournament, person: Person) -> None:
    tournament.check_open()
    if not tournament.season:
        raise refusals.LeagueOnly
    own = tournament.member(person)
    if own is None or own.out:
        raise refusals.NotEntered(person)
    own.sitting_out = True


def leave(tournament: Tournament, person: Person) -> None:
    """Takes someone out at their own request."""
    remove(tournament, person, person)


def remove(tournament: Tournament, by: Person, person: Person) -> None:
    """Takes someone out. From the start, their results stay and their open games are forfeit."""
    tournament.check_open()
    event, own = tournament.event, tournament.member(person)
    if own is None:
        raise refusals.NotEntered(person)
    if own.out:
        raise refusals.AlreadyOut(person)
    tournament.expire(person, notices.CHECK_IN, notices.PLACE)
    tournament.tell_other(person, notices.Removed(disqualified=False))
    if event.signing_up:
        had_places = {each.person for each in event.entrants[: event.terms.cap]}
        event.entrants.remove(own)
        for each in event.entrants[: event.terms.cap]:
            if each.person not in had_places:
                tournament.tell(each.person, notices.HasPlace())
    elif event.season and own in event.season.waiting:
        event.season.waiting.remove(own)
    else:
        own.out, own.checked_in = Out.DROPPED, False
        event.rulings += 1
    if own.out or by.id != person.id:
        tournament.announce(entries.Dropped(by, person))


def admit(tournament: Tournament, person: Person) -> None:
    """Gives someone a place before the start, whatever the cap, waiting list and check-in."""
    event, cap = tournament.event, tournament.terms.cap
    number = event.number_of(person)
    own = Entrant(person) if number is None else event.entrants.pop(number)
    if len(event.entrants) >= cap and (number is None or number >= cap):
        if cap == MOST:
            raise refusals.EventFull
        event.terms.cap += 1
    own.checked_in, own.sitting_out = True, False
    event.entrants.insert(event.terms.cap - 1, own)
    tournament.expire(person, notices.CHECK_IN)
    _restart_league(tournament)


def starters(event: Event) -> list[Entrant]:
    present = [e for e in event.entrants if e.checked_in or event.stage is not Stage.CHECK_IN]
    return [entrant for entrant in present if not entrant.sitting_out][: event.terms.cap]


def _restart_league(tournament: Tournament) -> None:
    """Starts a league that had too few players again, after a break."""
    event = tournament.event
    stalled = event.signing_up and event.season and event.season.earlier and event.next_at is None
    if stalled and len(starters(event)) >= FEWEST:
        event.next_at = (event.paused_at or tournament.bot_time) + (event.terms.rest or 0)


def next_step(tournament: Tournament) -> BotTime | None:
    """When check-in opens or, failing that, the event starts."""
    event = tournament.event
    if not event.signing_up or event.paused:
        return None
    if event.starts_at is None:
        return event.next_at
    early = event.terms.check_in * terms.check_in_length(event.terms)
    return tournament.from_wall(event.starts_at) - early


def open_check_in(tournament: Tournament) -> None:
    """Opens check-in for its full length on the bot's clock."""
    event, length = tournament.event, terms.check_in_length(tournament.terms)
    event.stage, event.starts_at, event.next_at = Stage.CHECK_IN, None, tournament.bot_time + length
    tournament.announce(entries.CheckInOpened(tournament.now + length))
    # Quiet hours can hold the call back, but leave time to answer it.
    latest = tournament.bot_time + (0 if length < DAY else length * 3 // 4)
    for entrant in event.entrants:
        if not entrant.checked_in:
            tournament.tell(entrant.person, notices.CheckIn(), latest)


def postpone(tournament: Tournament, missing: Sequence[str]) -> None:
    event, ready = tournament.event, len(starters(tournament.event))
    event.starts_at = event.next_at = None
    if event.season and event.season.earlier and not missing:
        tournament.announce(entries.LeaguePaused(ready))
    else:
        tournament.announce(entries.Postponed(ready, list(missing)))


def seed(tournament: Tournament, cards: str, ratings: Mapping[int, int]) -> list[Entrant]:
    """Fixes the field, in order of seed. Returns those who are left out."""
    event, playing = tournament.event, starters(tournament.event)
    people = {entrant.person for entrant in playing}
    left_out = [entrant for entrant in event.entrants if entrant.person not in people]
    for entrant in event.entrants:
        tournament.expire(entrant.person, notices.CHECK_IN, notices.PLACE)
    event.entrants = Chance(new_seed()).shuffled("lots", playing)
    for lot, entrant in enumerate(event.entrants, 1):
        entrant.lot, entrant.checked_in = lot, False
    if event.terms.seeded:
        event.entrants.sort(key=lambda entrant: -ratings.get(entrant.person.id, START))
    event.stage, event.cards, event.starts_at, event.next_at = Stage.RUNNING, cards, None, None
    return left_out
