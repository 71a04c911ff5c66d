"""An event's tables: opening one, and making it follow the event's rulings."""

from bot.host import absence, clocks, moves
from bot.host.ending import end_now
from bot.host.host import Host
from bot.host.hosted import Hosted, User
from bot.host.times import SECOND, exactly
from bot.host.tournament.tournament import Tournament
from bot.store.rows import Seat, Table
from bot.store.tournament.rows import Event, Match, Out, Stage
from engine.chance import new_seed
from render.kit.words import bold, listed

# A table of six costs 15 requests and six DMs to open. Discord allows 50 requests a second, and
# publishes no figure for threads or DMs, but blocks bursts of either.
OPENED_AT_ONCE = 4
OPENING_GAP = 10 * SECOND


def time_to_open(tables: int) -> int:
    return -(-tables // OPENED_AT_ONCE) * OPENING_GAP


async def open_table(host: Host, tournament: Tournament, n: int, thread_id: int) -> None:
    """Raises `ChannelBusy` if the thread, or the match, has a table already."""
    event, terms, match = tournament.event, tournament.terms, tournament.event.matches[n]
    table = Table(0, terms.game, event.guild_id, thread_id, 0, terms.options, new_seed())
    table.pace, table.allowance, table.cards = terms.pace, terms.allowance, event.cards
    table.rated, table.event_id, table.match = True, tournament.id, n
    entrants = [event.entrants[number] for number in match.seats]
    table.seats = [Seat(each.name, each.user_id, reserve=terms.bank) for each in entrants]
    hosted = await host.hosting(table)
    moves.begin(hosted)
    enforce(hosted, event, match)
    await host.save(hosted)


def enforce(hosted: Hosted, event: Event, match: Match) -> None:
    """Doing this twice does no more than once, so a crash between two tables loses nothing."""
    table = hosted.table
    if table.over:
        return
    if match.void or event.stage is Stage.CANCELLED:
        end_now(hosted, "the event's organiser")
        return
    for seat, number in zip(list(table.seats), match.seats, strict=True):
        entrant = event.entrants[number]
        if seat.resigned:
            continue
        if entrant.out:
            how = "dropped out" if entrant.out is Out.DROPPED else "was disqualified"
            absence.vacate(hosted, seat, how)
        elif seat.user_id != entrant.user_id:
            absence.hand_over(hosted, seat, User(entrant.user_id, entrant.name))
    if event.paused and table.paused_at is None:
        clocks.pause(hosted)
        hosted.announce("⏸️ The event is paused.")
    elif not event.paused and table.paused_at is not None:
        clocks.unpause(hosted)
        for seat in table.waited:
            seat.notice_at = hosted.time
        hosted.announce("▶️ The event goes on.")


def extend(hosted: Hosted, organiser: User, length: int, only: int | None) -> None:
    """Adds to the bank, and to the deadline of a turn that is under way."""
    seats = [seat for seat in hosted.table.people if only in (None, seat.user_id)]
    if seats and not hosted.table.over:
        for seat in seats:
            seat.reserve += length
            if seat.waited and seat.deadline is not None:
                seat.deadline += length
        names = listed([bold(seat.name) for seat in seats])
        hosted.log(note=f"{bold(organiser.name)} gave {names} another {exactly(length)}.")
        hosted.update_post()


def latest_end(hosted: Hosted) -> int:
    """In wall time. Whenever a table waits for a person, someone's bank is running down."""
    return hosted.now + sum(clocks.bank_left(hosted, seat) for seat in hosted.table.people)
