"""Before the first round: sign-up, the waiting list, check-in and the start."""

from collections.abc import Mapping

from bot.host.errors import Denied
from bot.host.hosted import User
from bot.host.times import stamp
from bot.host.tournament import terms
from bot.host.tournament.tournament import Tournament
from bot.store.tournament.rows import Entrant, Event, Stage
from engine.chance import Chance, new_seed
from engine.tournament.tables import FEWEST, MOST
from render.kit.words import bold, count


def _signing_up(tournament: Tournament) -> Event:
    tournament.check_open()
    if not tournament.event.signing_up:
        raise Denied("This event has started. An organiser can still add you: `/tournament add`.")
    return tournament.event


def join(tournament: Tournament, user: User) -> None:
    """During check-in, this also checks in someone who has already joined."""
    event = _signing_up(tournament)
    if event.number_of(user.id) is None:
        if len(event.entrants) >= event.terms.cap + MOST:
            raise Denied("The event and its waiting list are both full.")
        event.entrants.append(Entrant(user.id, user.name))
    tournament.entrant(user).checked_in |= event.stage is Stage.CHECK_IN


def admit(tournament: Tournament, user: User) -> None:
    """Past the cap, the waiting list and check-in."""
    event, cap = tournament.event, tournament.terms.cap
    number = event.number_of(user.id)
    if number is not None:
        del event.entrants[number]
    if len(event.entrants) >= cap and (number is None or number >= cap):
        if cap == MOST:
            raise Denied(f"An event holds at most {MOST} entrants.")
        event.terms.cap += 1
    event.entrants.insert(event.terms.cap - 1, Entrant(user.id, user.name, checked_in=True))


def withdraw(tournament: Tournament, user: User) -> None:
    event, number, cap = tournament.event, tournament.number_of(user), tournament.terms.cap
    del event.entrants[number]
    if number < cap <= len(event.entrants):
        lucky = event.entrants[cap - 1]
        text = f"{bold(lucky.name)} comes off the waiting list, and has a place."
        tournament.announce(text, pings=[lucky.user_id])


def _starters(event: Event) -> list[Entrant]:
    present = [each for each in event.entrants if each.checked_in or not event.terms.check_in]
    return present[: event.terms.cap]


def start(tournament: Tournament, organiser: User) -> None:
    """Where there is a check-in, the first call opens it and a second cuts it short."""
    tournament.check_open()
    event = tournament.event
    if not event.signing_up:
        raise Denied("This event has already started. `/tournament status` shows where it stands.")
    checking = event.stage is Stage.CHECK_IN
    ready = len(_starters(event) if checking else event.entrants)
    if ready < FEWEST:
        have = "checked in" if checking else "joined"
        raise Denied(f"An event needs at least {FEWEST} entrants. So far {ready} {have}.")
    event.starts_at = tournament.now
    if event.terms.check_in and not checking:
        open_check_in(tournament)
    else:
        tournament.announce(f"{bold(organiser.name)} closed the sign-up.")


def next_step(event: Event) -> int | None:
    """When check-in opens or, failing that, the event starts."""
    if event.starts_at is None or not event.signing_up:
        return None
    early = event.terms.check_in and event.stage is Stage.SIGN_UP
    return event.starts_at - early * terms.check_in_length(event.terms)


def open_check_in(tournament: Tournament) -> None:
    """It always lasts its full length, even if the bot was down when it should have opened."""
    event = tournament.event
    event.stage = Stage.CHECK_IN
    event.starts_at = tournament.now + terms.check_in_length(event.terms)
    tournament.announce(
        f"**Check-in is open**, and closes {stamp(event.starts_at)}. Press **Check in** to play.",
        pings=[entrant.user_id for entrant in event.entrants],
    )


def postpone(tournament: Tournament, why: str) -> None:
    tournament.event.starts_at = None
    tournament.announce(f"The event cannot start yet. {why} Then `/tournament start` starts it.")


def begin(tournament: Tournament, cards: str, ratings: Mapping[int, int], unrated: int) -> None:
    event, starters = tournament.event, _starters(tournament.event)
    if len(starters) < FEWEST:
        postpone(tournament, f"It needs at least {FEWEST} entrants, and has {len(starters)}.")
        return
    left_out = len(event.entrants) - len(starters)
    event.entrants = Chance(new_seed()).shuffled("lots", starters)
    for lot, entrant in enumerate(event.entrants, 1):
        entrant.lot = lot
    if event.terms.seeded:
        event.entrants.sort(key=lambda entrant: -ratings.get(entrant.user_id, unrated))
    event.terms.rounds = terms.league_rounds(event.terms, len(starters))
    event.stage, event.cards = Stage.RUNNING, cards
    event.between_rounds, event.next_round_at = True, tournament.now
    tournament.announce(
        f"## {bold(event.terms.name)} begins\nIt has {count(len(starters), 'entrant')}"
        + f", which leaves out {left_out} who did not check in or were still waiting"
        * (left_out > 0)
        + ". Each has drawn a lot, which `/tournament standings` shows."
    )
