"""`/tournament create`."""

from asyncio import to_thread
from typing import Literal

from discord.app_commands import Range

from bot.core import packs
from bot.core.tournament import access, refusals, terms
from bot.core.tournament.tournament import check_organiser
from bot.discord.handlers.options import PaceName, Words, allowance_of, options_of, table_options
from bot.discord.handlers.packs import PackName, suggest_packs
from bot.discord.handlers.registry import GameKey, command
from bot.discord.handlers.request import Request
from bot.discord.handlers.tournament.lookup import check_channel
from bot.store.rows import Pace
from bot.store.times import DAY, MINUTE, WallTime
from bot.store.tournament.rows import Event, Season
from engine.games import GAMES
from engine.tournament.rounds import Format
from engine.tournament.tables import FEWEST, MOST, MOST_ROUNDS
from render.reading import times
from render.screens.screen import Screen
from render.screens.tournament import answers

FURTHEST_START = 180  # days
LONGEST_BANK = 365 * DAY
LONGEST_REST = 14 * DAY
LARGEST_TABLE = max(game.players[-1] for game in GAMES.values())


@command("tournament create", more=table_options, cards=suggest_packs)
async def create(
    request: Request,
    name: Words,
    game: GameKey,
    format: Literal["swiss", "rotation", "knockout", "league"] = "swiss",  # noqa: A002
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    days: Range[int, 1, terms.MOST_DAYS] | None = None,
    pace: PaceName = "daily",
    table_size: Range[int, 2, LARGEST_TABLE] | None = None,
    cut: Range[int, 2, MOST] | None = None,
    cap: Range[int, FEWEST, MOST] | None = None,
    check_in: bool = False,
    start: Words | None = None,
    time: Words | None = None,
    bank: Words | None = None,
    rest: Words | None = None,
    manual: bool = False,
    seeded: bool = False,
    cards: PackName | None = None,
    **options: str | None,
) -> Screen:
    core, user, league = request.core, request.user, format == "league"
    check_organiser(user, await core.events.organiser_role(request.server()))
    check_channel(request)
    allowance = await to_thread(allowance_of, Pace.LIVE if pace == "live" else Pace.DAILY, time)
    turn = allowance or terms.usual_allowance(game, Pace(pace))
    chosen = terms.Choices(
        name,
        game,
        options_of(game, options).model_dump_json(),
        Format(format),
        Pace(pace),
        size=table_size,
        rounds=rounds,
        cut=cut,
        days=days,
        allowance=allowance,
        bank=await to_thread(times.length_within, bank, turn, LONGEST_BANK, "bank") if bank else 0,
        rest=await to_thread(_rest, rest, terms.LONGEST_BREAK if league else LONGEST_REST),
        cap=cap,
        manual=manual,
        check_in=check_in,
        seeded=seeded,
        cards=await packs.choose(core, user.guild_id, game, cards),
    )
    event = Event(
        user.guild_id, user.channel_id, terms.settle(chosen), Season() if league else None
    )
    if start:
        now, zone = core.clock.now(), request.preferences.tz
        event.starts_at = WallTime(await to_thread(times.moment_of, start, int(now), zone))
        if not now < event.starts_at <= now + FURTHEST_START * DAY:
            raise refusals.StartOutOfRange(event.starts_at, FURTHEST_START)
    await access.create(core, event)
    return answers.created(event.starts_at, request.preferences.zone)


def _rest(typed: str | None, most: int) -> int | None:
    if typed is None:
        return None
    off = times.is_off(typed) or typed.strip() == "0"
    return 0 if off else times.length_within(typed, MINUTE, most, "rest")
