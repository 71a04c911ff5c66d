"""What an organiser can do to an event. Each deed is announced, and so logged."""

from dataclasses import replace

from bot.host.errors import Denied
from bot.host.hosted import User
from bot.host.tournament import entry, rounds
from bot.host.tournament.tournament import Tournament
from bot.store.tournament.rows import Entrant, Match, Out, Stage
from engine.tournament.games import moved
from engine.tournament.tables import MOST
from render.kit.words import bold, count
from render.text.formats import ordinal


def add(tournament: Tournament, organiser: User, player: User) -> None:
    tournament.check_open()
    event, when = tournament.event, ""
    if event.signing_up:
        entry.admit(tournament, player)
    else:
        _add_late(tournament, player)
        when = ", from the next round"
    text = f"{bold(organiser.name)} added {bold(player.name)}{when}."
    tournament.announce(text, pings=[player.id])


def _add_late(tournament: Tournament, player: User) -> None:
    event = tournament.event
    if tournament.is_knockout(event.round + 1):
        raise Denied("No round is left for them to join. `/tournament substitute` fills a place.")
    if event.number_of(player.id) is not None and tournament.entrant(player).out:
        tournament.entrant(player).out = None
        return
    _check_newcomer(tournament, player)
    if len(event.entrants) >= MOST:
        raise Denied(f"An event holds at most {MOST} entrants.")
    event.entrants.append(Entrant(player.id, player.name, lot=len(event.entrants) + 1))


def _check_newcomer(tournament: Tournament, player: User) -> None:
    # This also keeps an organiser who plays from sitting down at a rival's cards.
    if tournament.event.number_of(player.id) is not None or player.id in tournament.event.former:
        raise Denied(f"{bold(player.name)} has already had a place in this event.")


def drop(tournament: Tournament, by: User, player: User) -> None:
    """Players may drop themselves."""
    tournament.check_open()
    name = bold(player.name)
    if tournament.event.signing_up:
        if by.id != player.id:
            tournament.announce(f"{bold(by.name)} removed {name}.")
        entry.withdraw(tournament, player)
        return
    entrant = tournament.entrant(player)
    if entrant.out:
        raise Denied(f"{name} is already out.")
    entrant.out = Out.DROPPED
    tournament.rule(
        f"{name} dropped out." if by.id == player.id else f"{bold(by.name)} dropped {name}."
    )


def disqualify(tournament: Tournament, organiser: User, player: User) -> None:
    _check_not_void(tournament)
    entrant = tournament.entrant(player)
    if entrant.out is Out.DISQUALIFIED:
        raise Denied(f"{bold(player.name)} is already disqualified.")
    entrant.out = Out.DISQUALIFIED
    tournament.rule(f"{bold(organiser.name)} disqualified {bold(player.name)}.")
    _review_podium(tournament)


def substitute(tournament: Tournament, organiser: User, player: User, newcomer: User) -> None:
    tournament.check_open()
    entrant = tournament.entrant(player)
    if entrant.out:
        raise Denied(f"{bold(player.name)} is out, so has no place to hand over.")
    _check_newcomer(tournament, newcomer)
    if not tournament.event.signing_up:
        tournament.event.former.append(player.id)
    entrant.user_id, entrant.name = newcomer.id, newcomer.name
    tournament.rule(
        f"{bold(organiser.name)} gave the place of {bold(player.name)} to {bold(newcomer.name)}.",
        [newcomer.id],
    )


def pause(tournament: Tournament, organiser: User) -> None:
    tournament.check_running()
    if tournament.event.paused:
        raise Denied("The event is already paused. `/tournament resume` starts it again.")
    tournament.event.paused = True
    tournament.rule(f"⏸️ {bold(organiser.name)} paused the event. No clock runs.")


def resume(tournament: Tournament, organiser: User) -> None:
    tournament.check_running()
    if not tournament.event.paused:
        raise Denied("The event is not paused.")
    tournament.event.paused = False
    tournament.rule(f"▶️ {bold(organiser.name)} resumed the event.")


def next_round(tournament: Tournament, organiser: User) -> None:
    tournament.check_running()
    if tournament.event.paused:
        raise Denied("The event is paused. `/tournament resume` starts it again.")
    if not tournament.event.between_rounds:
        playing = count(len(tournament.unfinished), "table")
        raise Denied(f"This round has {playing} still to finish. See `/tournament status`.")
    tournament.event.next_round_at = tournament.now
    tournament.announce(f"{bold(organiser.name)} called the next round.")


def cancel(tournament: Tournament, organiser: User) -> None:
    tournament.check_open()
    tournament.event.stage = Stage.CANCELLED
    tournament.rule(f"{bold(organiser.name)} cancelled {bold(tournament.terms.name)}.")


def match_of(tournament: Tournament, player: User, number: int | None) -> int:
    """The player's table in that round, or their latest."""
    _check_not_void(tournament)
    entrant = tournament.number_of(player)
    own = {
        match.round: n
        for n, match in tournament.matches.items()
        if entrant in match.seats and len(match.seats) > 1 and number in (None, match.round)
    }
    if not own:
        raise Denied(f"{bold(player.name)} had no table{f' in round {number}' if number else ''}.")
    return own[max(own)]


def correct(
    tournament: Tournament,
    organiser: User,
    player: User,
    number: int | None,
    place: int,
    *,
    shared: bool,
    score: int | None,
) -> None:
    n = match_of(tournament, player, number)
    match, finishes = tournament.event.matches[n], tournament.finishes(n)
    if not finishes:
        raise Denied("That game is not over. Give the `round` to correct an earlier one.")
    seat = match.seats.index(tournament.number_of(player))
    after = moved(finishes, seat, place, shared=shared)
    if after[seat].rank != place:
        raise Denied(
            f"That table has no {ordinal(place)} place to give, as it stands: "
            f"{result_line(tournament, n)}."
        )
    if score is not None:
        after[seat] = replace(after[seat], score=score)
    finishes[:] = tournament.corrected[tournament.opened[n].table_id] = after
    tournament.announce(
        f"{bold(organiser.name)} corrected **{tournament.match_name(match)}** to: "
        f"{result_line(tournament, n)}."
        + " Tables that were already drawn stand."
        * (match.round < tournament.event.round)
    )
    _review_podium(tournament)


def result_line(tournament: Tournament, match: int) -> str:
    seats = zip(tournament.finishes(match), tournament.event.matches[match].seats, strict=True)
    return ", ".join(
        f"{ordinal(own.rank)} {bold(tournament.event.entrants[entrant].name)} "
        f"({'forfeit' if own.forfeit else own.score})"
        for own, entrant in sorted(seats, key=lambda seat: seat[0].rank)
    )


def check_replayable(tournament: Tournament, n: int) -> Match:
    _check_not_void(tournament)
    event, match = tournament.event, tournament.event.matches[n]
    if match.void:
        raise Denied("That table is already being replayed.")
    if match.round < event.round and tournament.is_knockout(event.round):
        raise Denied("A knockout round was drawn from that result, so it can only be corrected.")
    return match


def replay(tournament: Tournament, organiser: User, n: int) -> None:
    event, match = tournament.event, check_replayable(tournament, n)
    match.void = True
    event.matches.append(Match(match.round, match.number, match.seats))
    event.stage, event.between_rounds, event.next_round_at = Stage.RUNNING, False, None
    tournament.rule(
        f"{bold(organiser.name)} ordered **{tournament.match_name(match)}** to be replayed. "
        "Its first game does not count."
    )


def _check_not_void(tournament: Tournament) -> None:
    """A finished event can still be put right, but a cancelled one cannot."""
    tournament.check_started()
    if tournament.event.stage is Stage.CANCELLED:
        tournament.check_open()


def _review_podium(tournament: Tournament) -> None:
    if tournament.event.stage is Stage.FINISHED:
        rounds.finish(tournament)
