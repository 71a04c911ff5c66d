"""An organiser's commands. Those that cannot be taken back ask first."""

from asyncio import to_thread
from collections.abc import Callable
from functools import partial

import discord
from discord.app_commands import Range

from bot.core.tournament import access, organising, tables
from bot.core.tournament.access import Change
from bot.core.tournament.tournament import Tournament
from bot.core.user import User
from bot.discord.handlers.options import Words
from bot.discord.handlers.registry import H, command
from bot.discord.handlers.request import Request, person_of
from bot.discord.handlers.tournament.lookup import (
    Number,
    check_channel,
    event_meant,
    suggest_events,
)
from bot.discord.permissions import NEEDED
from bot.store.people import Person
from bot.store.times import DAY, MINUTE
from render.reading.times import length_within
from render.screens.screen import Screen
from render.screens.tournament import answers
from render.screens.tournament.controls import Action

LONGEST_EXTENSION = 30 * DAY


def _command(name: str) -> Callable[[H], H]:
    return command(f"tournament {name}", event=suggest_events)


async def _rule(request: Request, event: int | None, make: Change) -> Screen:
    return await _make(request, await event_meant(request, event, make), make)


async def _make(request: Request, event_id: int, make: Change) -> Screen:
    return answers.ruled(await access.change(request.core, event_id, request.user, make))


def _ruling(action: Action, subject: int) -> Change:
    """What a question's button does. `subject` is the user or the match that it is about."""

    def make(tournament: Tournament, by: User) -> None:
        member = tournament.member(Person(subject))
        player = member.person if member else Person(subject)
        match action:
            case Action.REPLAY:
                organising.replay(tournament, by, subject)
            case Action.DROP:
                organising.drop(tournament, by, player)
            case Action.DISQUALIFY:
                organising.disqualify(tournament, by, player)
            case Action.CANCEL:
                organising.cancel(tournament, by)
            case Action.END:
                organising.end_league(tournament, by)

    return make


async def _ask(request: Request, event_id: int, action: Action, subject: int = 0) -> Screen:
    await access.preview(request.core, event_id, request.user, _ruling(action, subject))
    return answers.confirm(await access.load(request.core, event_id), action, subject)


async def confirmed(request: Request, event_id: int, action: Action, subject: int) -> Screen:
    return await _make(request, event_id, _ruling(action, subject))


@_command("start")
async def start(request: Request, event: Number | None = None) -> Screen:
    event_id = await event_meant(request, event, organising.start)
    request.check_can_post(*NEEDED)
    return await _make(request, event_id, organising.start)


@_command("next")
async def next_round(request: Request, event: Number | None = None) -> Screen:
    return await _rule(request, event, organising.next_round)


@_command("add")
async def add(request: Request, player: discord.User, event: Number | None = None) -> Screen:
    return await _rule(request, event, partial(organising.add, player=person_of(player)))


@_command("drop")
async def drop(request: Request, player: discord.User, event: Number | None = None) -> Screen:
    event_id = await event_meant(request, event, partial(organising.drop, player=person_of(player)))
    return await _ask(request, event_id, Action.DROP, player.id)


@_command("disqualify")
async def disqualify(request: Request, player: discord.User, event: Number | None = None) -> Screen:
    make = partial(organising.disqualify, player=person_of(player))
    event_id = await event_meant(request, event, make)
    return await _ask(request, event_id, Action.DISQUALIFY, player.id)


@_command("substitute")
async def substitute(
    request: Request, player: discord.User, substitute: discord.User, event: Number | None = None
) -> Screen:
    make = partial(organising.substitute, player=person_of(player), newcomer=person_of(substitute))
    return await _rule(request, event, make)


@_command("extend")
async def extend(
    request: Request, time: Words, player: discord.User | None = None, event: Number | None = None
) -> Screen:
    length = await to_thread(length_within, time, MINUTE, LONGEST_EXTENSION, "time")
    who = person_of(player) if player else None
    make = partial(organising.extend, length=length, player=who)
    event_id = await event_meant(request, event, make)
    return answers.ruled(await tables.extend(request.core, event_id, request.user, length, who))


@_command("pause")
async def pause(request: Request, event: Number | None = None) -> Screen:
    return await _rule(request, event, organising.pause)


@_command("resume")
async def resume(request: Request, event: Number | None = None) -> Screen:
    return await _rule(request, event, organising.resume)


@_command("correct")
async def correct(
    request: Request,
    player: discord.User,
    place: Range[int, 1, 99] | None = None,
    shared: bool = False,
    score: Range[int, -9999, 9999] | None = None,
    forfeit: bool | None = None,
    round: Number | None = None,  # noqa: A002
    event: Number | None = None,
) -> Screen:
    make = partial(organising.correct, place=place, shared=shared, score=score, forfeit=forfeit)
    return await _rule(request, event, partial(make, player=person_of(player), number=round))


@_command("replay")
async def replay(
    request: Request,
    player: discord.User,
    round: Number | None = None,  # noqa: A002
    event: Number | None = None,
) -> Screen:
    find = partial(organising.match_of, player=person_of(player), number=round)
    event_id = await event_meant(request, event, find)
    match = find(await access.load(request.core, event_id), request.user)
    return await _ask(request, event_id, Action.REPLAY, match)


@_command("move")
async def move(request: Request, event: Number | None = None) -> Screen:
    event_id = await event_meant(request, event, organising.move, anywhere=True)
    check_channel(request)
    return await _make(request, event_id, organising.move)


@_command("cancel")
async def cancel(request: Request, event: Number | None = None) -> Screen:
    event_id = await event_meant(request, event, organising.cancel, anywhere=True)
    return await _ask(request, event_id, Action.CANCEL)


@_command("end")
async def end(request: Request, event: Number | None = None) -> Screen:
    return await _ask(request, await event_meant(request, event, organising.end_league), Action.END)
