"""Lines about time and seats: who is waited on, until when, and what is being voted on."""

from itertools import groupby

from bot.host import absence, clocks, courtesy, ending, votes
from bot.host.hosted import Hosted
from bot.host.times import HOUR, exactly, spoken, stamp
from bot.host.tournament import forfeits
from bot.store.rows import Pace, Seat, Table
from engine.games import GAMES
from render.kit.words import bold, listed

UNHURRIED_WAIT = 12 * HOUR  # a guess at how long a wait lasts where there is no deadline
LIKELY_SHARE = 0.5  # and at how much of an allowance is used


def called(seat: Seat) -> str:
    return f"<@{seat.user_id}>" if seat.user_id else bold(seat.name)


def pace(table: Table) -> str:
    players = max(2, len(table.seats))
    waits = GAMES[table.game].length(players).waits
    each = table.allowance * LIKELY_SHARE if table.allowance else UNHURRIED_WAIT
    clock = f"{exactly(table.allowance)} a turn" if table.allowance else "no deadlines"
    if reserve := clocks.usual_reserve(table):
        clock += f", and a reserve of {exactly(reserve)} for the whole game"
    if table.pace == Pace.LIVE:
        clock += ", and more for your first two"
    likely = f"about {waits} turns, so perhaps {spoken(waits * each)}"
    if table.pace == Pace.RELAXED:
        likely += " if people look in twice a day"
    rated = f"\n**Rated**, so no hints or substitutes. {forfeits.RULE}" * table.rated
    return f"**Pace: {table.pace}**, with {clock}. For {players} players that is {likely}.{rated}"


def due(hosted: Hosted, seat: Seat) -> str:
    """What follows a waited-on player's name."""
    deadline, back = seat.deadline, clocks.vacation_end(hosted, seat)
    if seat.computer or hosted.table.paused_at is not None:
        return ""
    if back > hosted.time:
        return f" (on vacation until {stamp(hosted.to_wall(back), 'D')})"
    if deadline is None:
        return ""
    reserve = f", then {exactly(seat.reserve)} of reserve" if seat.reserve else ""
    if hosted.table.event_id:
        reserve = f"; bank {exactly(seat.reserve)}"
    return f" (due {stamp(hosted.to_wall(deadline))}{reserve})"


def waiting_for(hosted: Hosted) -> str:
    groups = groupby(hosted.table.waited, lambda seat: due(hosted, seat))
    names = "; ".join(listed([called(seat) for seat in seats]) + when for when, seats in groups)
    paused = "⏸️ Paused: no clock runs.\n" * (hosted.table.paused_at is not None)
    return f"{paused}⏳ Waiting for {names}"


def for_panel(hosted: Hosted, own: Seat) -> str:
    if not own.waited:
        return waiting_for(hosted)
    return f"-# Your move{when}" if (when := due(hosted, own)) else ""


def open_seats(table: Table) -> list[str]:
    offers = [
        f"{bold(seat.name)} offers their seat to <@{seat.offered_to}>."
        for seat in table.seats
        if seat.offered_to
    ]
    absent = [bold(seat.name) for seat in table.seats if seat.vacant or seat.resigned or seat.away]
    return offers + [f"-# The computer is playing for {listed(absent)}."] * bool(absent)


def motions(hosted: Hosted) -> list[str]:
    table = hosted.table
    found = [
        (votes.END, "end this game", ending.votes_needed(table)),
        (votes.PAUSE, "pause", courtesy.votes_to_pause(table)),
        *(
            (votes.replace(n), f"replace {bold(seat.name)}", absence.votes_to_replace(hosted, n))
            for n, seat in enumerate(table.seats)
        ),
    ]
    return [
        f"-# Votes to {deed}: {cast} of {needed} needed"
        for motion, deed, needed in found
        if (cast := votes.tally(table, motion))
    ]
