"""`/me`: a player's own games and settings, on every server."""

from asyncio import to_thread
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from bot.core import forgetting, lookup, preferences
from bot.discord.handlers.options import Words
from bot.discord.handlers.registry import Option, command, control
from bot.discord.handlers.request import Request
from bot.store.times import WallTime
from render.reading import times, zones
from render.screens import me as screens
from render.screens.ids import Verb
from render.screens.screen import Screen
from render.text import best, languages, using
from render.text.formats import language_name

AUTOMATIC = "automatic"


@command("me games")
async def games(request: Request) -> Screen:
    return screens.games(await lookup.games_of(request.core, request.user.id), request.user.id)


async def _zones(_: Request, typed: str) -> Mapping[str, str]:
    return {zone: zone for zone in await to_thread(zones.zones_like, typed)}


def _language_option() -> list[Option]:
    names = {AUTOMATIC: AUTOMATIC} | {code: language_name(code) for code in languages()}
    return [Option("language", str, None, choices=names)]


@command("me settings", more=_language_option, zone=_zones)
async def settings(
    request: Request,
    notify: Literal["mention", "dm"] | None = None,
    zone: Words | None = None,
    quiet: Words | None = None,
    digest: Words | None = None,
    cards_dm: bool | None = None,
    text_only: bool | None = None,
    **more: str | None,
) -> Screen:
    own = replace(request.preferences)
    if notify:
        own.by_dm = notify == "dm"
    if zone:
        own.zone = str(await to_thread(zones.zone, zone))
    if quiet:
        own.quiet_from, own.quiet_until = times.quiet_hours(quiet)
    if digest:
        own.digest_at = None if times.is_off(digest) else times.time_of_day(digest)
    if cards_dm is not None:
        own.cards_dm = cards_dm
    if text_only is not None:
        own.text_only = text_only
    if language := more["language"]:
        own.language = None if language == AUTOMATIC else language
    if own != request.preferences or notify:
        await preferences.save(request.core, request.user.id, own)
    with using(best(own.language or request.interaction.locale.value)):
        return screens.settings(own, request.core.clock.now())


@command("me vacation")
async def vacation(request: Request, until: Words) -> Screen:
    now, end = request.core.clock.now(), None
    if not times.is_off(until):
        end = WallTime(await to_thread(times.end_of, until, int(now), request.preferences.tz))
    return screens.settings(await preferences.set_vacation(request.core, request.user.id, end), now)


@command("me forget")
async def ask_to_forget(_: Request) -> Screen:
    return screens.ask_to_forget()


@control(Verb.FORGET)
async def forget(request: Request) -> Screen:
    await forgetting.forget(request.core, request.user.id)
    return screens.forgotten()
