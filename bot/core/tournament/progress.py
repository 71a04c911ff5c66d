"""Does whatever an event's state calls for. It holds one lock at a time, and may be run twice."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core import results
from bot.core.core import Core
from bot.core.tournament import access, entries, rounds, seasons, signup, tables
from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.times import BotTime
from bot.store.tournament.rows import Posted, Stage, Trouble
from engine.games import GAMES
from engine.tournament import league
from engine.tournament.history import Seating
from engine.tournament.rounds import field, next_rounds
from engine.tournament.tables import FEWEST


def _is_due(time: BotTime | None, tournament: Tournament) -> bool:
    return time is not None and time <= tournament.bot_time


async def advance(core: Core, seen: Tournament, missing: Sequence[str]) -> bool:
    """Takes one step, and says whether any was due. Saving it wakes the event's job again.

    `missing` are permissions that the bot lacks, which would stop a start.
    """
    if seen.event.enforced != seen.event.rulings:
        await _enforce(core, seen)
    elif _is_due(signup.next_step(seen), seen):
        await _start(core, seen, missing)
    elif _is_due(rounds.next_round_at(seen), seen):
        await _pair(core, seen)
    elif rounds.is_played_out(seen) or seasons.is_played_out(seen) or _season_is_up(seen):
        async with access.changing(core, seen.id) as tournament:
            if rounds.is_played_out(tournament):
                rounds.close(tournament)
            elif seasons.is_played_out(tournament):
                seasons.finish(tournament)
            elif _season_is_up(tournament):
                seasons.close(tournament)
    else:
        return False
    return True


def _season_is_up(tournament: Tournament) -> bool:
    return _is_due(seasons.ends(tournament), tournament)


def next_opening(tournament: Tournament) -> BotTime | None:
    """When more tables may be opened, if any are waiting."""
    at = tournament.event.next_tables_at
    return (tournament.bot_time if at is None else at) if tournament.unopened else None


def alarm(tournament: Tournament) -> BotTime | None:
    """When there will next be something to do."""
    steps = signup.next_step, rounds.next_round_at, seasons.ends, next_opening
    return min((time for step in steps if (time := step(tournament)) is not None), default=None)


async def _enforce(core: Core, seen: Tournament) -> None:
    """Makes the event's tables follow its rulings."""
    for n, opened in seen.opened.items():
        match = seen.event.matches[n]
        if not opened.finishes:
            async with core.changing(opened.table_id) as table:
                await tables.enforce(core, table, seen.event, match)
        if match.void and await core.results.void(opened.table_id):
            async with core.changing(opened.table_id) as table:
                results.mark_void(table)
    async with access.changing(core, seen.id) as tournament:
        tournament.event.enforced = seen.event.rulings


async def _start(core: Core, seen: Tournament, missing: Sequence[str]) -> None:
    guild_id, terms, players = seen.event.guild_id, seen.terms, len(signup.starters(seen.event))
    cards = terms.pack_hash or await core.card_files.add(GAMES[terms.game].card_source)
    board = await core.ratings.board(guild_id, terms.game)
    ratings = await board.ratings() if terms.seeded else {}
    plans: dict[int, Seating] = {}
    placings: dict[Person, league.Placing] = {}
    if seen.season and players >= FEWEST:
        plans = await core.long_work.run(league.schedules, players, terms.size)
        for earlier in seen.season.earlier[-1:]:
            placings = seasons.placings(await access.load(core, earlier))
    async with access.changing(core, seen.id) as tournament:
        # Whatever made this stale was itself a save, which has called for another step.
        if replace(tournament.event, posted=seen.event.posted) != seen.event:
            return
        if terms.check_in and tournament.event.stage is Stage.SIGN_UP and not missing:
            signup.open_check_in(tournament)
        elif missing or players < FEWEST:
            signup.postpone(tournament, missing)
        elif tournament.season:
            seasons.begin(tournament, cards, ratings, placings, plans)
        else:
            rounds.begin_cup(tournament, cards, ratings)


async def _pair(core: Core, seen: Tournament) -> None:
    position = seen.position
    plan = await core.long_work.run(next_rounds, position) if field(position) else None
    async with access.changing(core, seen.id) as tournament:
        if tournament.position == position and _is_due(rounds.next_round_at(tournament), seen):
            if plan:
                rounds.begin(tournament, plan)
            else:
                rounds.finish(tournament)


async def note_posted(core: Core, seen: Tournament, posted: Posted) -> None:
    """Saves what Discord has been sent, unless the event has moved since."""
    if posted != seen.event.posted:
        async with access.changing(core, seen.id) as tournament:
            if tournament.event.channel_id == seen.event.channel_id:
                tournament.event.posted = replace(posted)
        seen.event.posted = replace(posted)


async def note_starter(core: Core, seen: Tournament, n: int, starter_id: int | None) -> None:
    """Saves the message whose thread a match is to have, or gives that message up."""
    async with access.changing(core, seen.id) as tournament:
        match = tournament.event.matches[n]
        if match.starters == seen.event.matches[n].starters:
            match.starter_id = starter_id
            match.starters += starter_id is None


async def note_opening(core: Core, event_id: int, wait: int, trouble: Trouble | None) -> None:
    async with access.changing(core, event_id) as tournament:
        event = tournament.event
        if trouble and trouble != event.trouble:
            tournament.announce(entries.ThreadRefused(trouble))
        event.trouble = trouble
        event.next_tables_at = tournament.bot_time + wait if tournament.unopened else None


async def note_channel_gone(core: Core, event_id: int, channel_id: int) -> None:
    """Pauses the event until an organiser moves or cancels it."""
    async with access.changing(core, event_id) as tournament:
        event = tournament.event
        if event.channel_id == channel_id and not event.channel_gone:
            event.channel_gone = True
            if event.open:
                event.paused_at = event.paused_at or tournament.bot_time
                tournament.rule(entries.ChannelGone())


async def forget(core: Core, user_id: int, alias: Person) -> None:
    """Takes someone out of their events and puts the alias in, under each event's lock."""
    person = Person(user_id)
    for event_id in await core.events.naming(user_id):
        async with access.changing(core, event_id) as tournament:
            event, own, tournament.actor = tournament.event, tournament.member(person), user_id
            if own and event.open and not own.out:
                signup.leave(tournament, person)
            if own:
                own.person, own.checked_in = alias, False
            event.former = [alias if each == person else each for each in event.former]
