"""`/tournament create`. Its table options come from the games' own options models."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.finding import NEEDED, check_can_post
from bot.commands.new import GAME_CHOICES, TABLE_OPTIONS, allowance_of, options_of
from bot.commands.signature import Option, command
from bot.host import clocks
from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.times import DAY, MINUTE, stamp
from bot.host.tournament import terms
from bot.store.rows import Pace
from bot.store.tournament.rows import Event, Terms
from bot.ui.reply import reply
from bot.ui.screen import Screen, notice
from bot.ui.tournament.asks import check_organiser
from engine.games import GAMES
from engine.tournament.rounds import Format
from engine.tournament.tables import FEWEST, MOST, MOST_ROUNDS
from render.games import PRESENTERS
from render.reading import times

USUAL_SIZE = 4
FURTHEST_START = 180 * DAY
LONGEST_BANK = 365 * DAY
_LARGEST_TABLE = max(game.players[-1] for game in GAMES.values())
_Words = Range[str, 1, 60]
_OPTIONS = [
    Option("name", _Words, "What the event is called", required=True),
    Option("game", str, "What to play", required=True),
    Option(
        "format",
        Literal["swiss", "rotation", "knockout"],
        "swiss: near scores meet (the default); rotation: meet everyone; knockout: the best go on",
    ),
    Option("rounds", Range[int, 1, MOST_ROUNDS], "How many; by default, enough for the field"),
    Option(
        "pace",
        Literal["live", "daily", "relaxed"],
        "live: minutes a turn; daily: 24 hours a turn (the default); relaxed: 3 days a turn",
    ),
    Option("table_size", Range[int, 2, _LARGEST_TABLE], "Players at a full table; by default 4"),
    Option("cut", Range[int, 2, MOST], "How many of the best then play a knockout"),
    Option("cap", Range[int, FEWEST, MOST], "The most entrants; others go on a waiting list"),
    Option("check_in", bool, "Entrants must confirm just before the start"),
    Option("start", _Words, "When it starts by itself, such as friday 7pm, or in 2 hours"),
    Option("time", _Words, "For each turn, such as 3 min or 2 days"),
    Option("bank", _Words, "For all of a player's turns in a game, such as 45 min or 10 days"),
    Option("rest", _Words, "The break between rounds, such as 15 min, or off"),
    Option("manual", bool, "Each round after the first waits for /tournament next"),
    Option("seeded", bool, "Seed by rating, not by lot"),
]


def create_command(host: Host) -> app_commands.Command[Any, ..., None]:
    async def create(interaction: discord.Interaction, **given: Any) -> None:
        await reply(interaction, _create(host, interaction, given))

    made = command("create", "Open sign-up in this channel", create, _OPTIONS + TABLE_OPTIONS)
    return app_commands.choices(game=GAME_CHOICES)(made)


async def _create(host: Host, interaction: discord.Interaction, given: dict[str, Any]) -> Screen:
    await check_organiser(host, interaction)
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Denied("An event needs a text channel, in which I open a thread for each table.")
    event = Event(*check_can_post(interaction, *NEEDED), _terms(given))
    then = "`/tournament start` starts it, and from then on it runs itself."
    if given["start"]:
        own, now = await host.users.preferences(interaction.user.id), host.now()
        event.starts_at = times.moment_of(given["start"], now, own.zone)
        if not now < event.starts_at <= now + FURTHEST_START:
            raise Denied(
                f"I read that as {stamp(event.starts_at, 'F')}, "
                f"but the `start` must be in the next {FURTHEST_START // DAY} days."
            )
        then = (
            f"It starts by itself on {stamp(event.starts_at, 'F')}.\n"
            f"-# Times are read in your zone, `{own.zone}`, which `/me settings` changes."
        )
    await host.create_event(event)
    return notice(f"Sign-up is open. {then}")


def _terms(given: dict[str, Any]) -> Terms:
    game, size = given["game"], given["table_size"] or USUAL_SIZE
    form, cap = Format(given["format"] or Format.SWISS), given["cap"] or MOST
    if size not in GAMES[game].players:
        raise Denied(f"{PRESENTERS[game].title} seats at most {GAMES[game].players[-1]} players.")
    if form is Format.KNOCKOUT and (given["rounds"] or given["cut"]):
        raise Denied("A knockout runs until one table is left. Leave out `rounds` and `cut`.")
    if not (name := " ".join(given["name"].split())):
        raise Denied("The event needs a `name`.")
    pace = Pace.LIVE if given["pace"] == Pace.LIVE else Pace.DAILY
    usual = None if given["pace"] == Pace.RELAXED else clocks.usual_allowance(game, pace)
    allowance = allowance_of(pace, given["time"]) or usual or terms.RELAXED_ALLOWANCE
    bank = terms.usual_bank(game, size, allowance)
    if given["bank"]:
        bank = times.length_within(given["bank"], allowance, LONGEST_BANK, "bank")
    options = options_of(game, {option.name: given[option.name] for option in TABLE_OPTIONS})
    return Terms(
        name,
        game,
        options.model_dump_json(),
        form,
        size,
        rounds=given["rounds"],
        cut=given["cut"] or 0,
        pace=pace,
        allowance=allowance,
        bank=bank,
        rest=_rest(pace, given["rest"], manual=given["manual"]),
        cap=cap,
        check_in=bool(given["check_in"]),
        seeded=bool(given["seeded"]),
    )


def _rest(pace: Pace, typed: str | None, *, manual: bool) -> int | None:
    if manual and typed:
        raise Denied("With `manual`, you end each break yourself. Leave out `rest`.")
    if typed is None:
        return None if manual else terms.LIVE_BREAK * (pace is Pace.LIVE)
    if times.is_off(typed) or typed.strip() == "0":
        return 0
    return times.length_within(typed, MINUTE, 14 * DAY, "rest")
