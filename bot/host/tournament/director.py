"""Does whatever an event's state calls for. It holds one lock at a time, and may be run twice."""

from bot.host.host import Host
from bot.host.tournament import entry, ratings, rounds, tables
from bot.host.tournament.tournament import Tournament
from bot.store.tournament.rows import Stage
from engine.tournament.rounds import field, next_rounds


def _is_due(time: int | None, tournament: Tournament) -> bool:
    return time is not None and time <= tournament.now


async def advance(host: Host, seen: Tournament, obstacle: str | None) -> bool:
    """One step if any is due, whose saving calls for the next. `obstacle` would stop a start."""
    if seen.event.enforced != seen.event.rulings:
        await _enforce(host, seen)
    elif _is_due(entry.next_step(seen.event), seen):
        await _start(host, seen, obstacle)
    elif rounds.is_played_out(seen):
        async with host.changing_event(seen.id) as tournament:
            if rounds.is_played_out(tournament):
                rounds.close(tournament)
    elif _is_due(rounds.next_round_at(seen), seen):
        await _pair(host, seen)
    else:
        return False
    return True


def alarm(tournament: Tournament) -> int | None:
    """When there will next be something to do."""
    opening = tournament.event.next_tables_at if tournament.unopened else None
    times = (entry.next_step(tournament.event), rounds.next_round_at(tournament), opening)
    return min((time for time in times if time is not None), default=None)


async def _enforce(host: Host, seen: Tournament) -> None:
    for n, opened in seen.opened.items():
        match = seen.event.matches[n]
        if not opened.finishes:
            async with host.changing(opened.table_id) as hosted:
                tables.enforce(hosted, seen.event, match)
        if match.void:
            await host.results.void(opened.table_id)
    async with host.changing_event(seen.id) as tournament:
        tournament.event.enforced = seen.event.rulings


async def _start(host: Host, seen: Tournament, obstacle: str | None) -> None:
    guild_id, game = seen.event.guild_id, seen.terms.game
    cards = await host.card_files.add(await host.cards_for(guild_id, game))
    rated = await (await host.ratings.board(guild_id, game)).ratings() if seen.terms.seeded else {}
    async with host.changing_event(seen.id) as tournament:
        if not _is_due(entry.next_step(tournament.event), tournament):
            return
        if obstacle:
            entry.postpone(tournament, obstacle)
        elif tournament.terms.check_in and tournament.event.stage is Stage.SIGN_UP:
            entry.open_check_in(tournament)
        else:
            entry.begin(tournament, cards, rated, ratings.START)


async def _pair(host: Host, seen: Tournament) -> None:
    position = seen.position
    plan = await host.long_work.run(next_rounds, position) if field(position) else None
    async with host.changing_event(seen.id) as tournament:
        # Whatever made the plan stale was itself a save, which has called for another step.
        if tournament.position == position and _is_due(rounds.next_round_at(tournament), seen):
            if plan:
                rounds.begin(tournament, plan)
            else:
                rounds.finish(tournament)
