"""`/play`, and its buttons."""

from dataclasses import replace
from functools import partial

from bot.core import home, lookup, preferences, refusals
from bot.discord.handlers import lobby, opening
from bot.discord.handlers.options import game_key
from bot.discord.handlers.registry import command, control
from bot.discord.handlers.request import Request
from render.screens import home as screens
from render.screens import me, rules
from render.screens.home import HomeVerb
from render.screens.screen import Screen


async def _home(request: Request) -> home.Home:
    return await home.of_user(request.core, request.user, partial(opening.sees, request))


@command("play")
@control(HomeVerb.HOME)
async def show(request: Request) -> Screen:
    return screens.home_screen(await _home(request))


@control(HomeVerb.JOINABLE)
async def joinable(request: Request) -> Screen:
    return screens.joinable_screen(await _home(request), request.number)


@control(HomeVerb.HOST)
async def host(request: Request) -> Screen:
    """Opens a table. On a server, it first asks for how many players."""
    terms = await lobby.usual_terms(request, game_key(request.value))
    if not (request.number or request.in_dm):
        return screens.how_many(request.value)
    return await lobby.host(request, replace(terms, players=request.number or None))


@control(HomeVerb.GAMES)
async def games(request: Request) -> Screen:
    tables = await lookup.games_of(request.core, request.user.id)
    return screens.with_home_button(me.games(tables, request.user.id))


@control(HomeVerb.HELP)
async def show_help(_: Request) -> Screen:
    return screens.with_home_button(rules.help_screen())


@control(HomeVerb.SETTINGS)
async def settings(request: Request) -> Screen:
    """Shows the user's settings, and first changes the one that a button carries."""
    own = request.preferences
    if request.value:
        if request.value not in screens.SWITCHES:
            raise refusals.UnknownControl
        setattr(own, request.value, bool(request.number))
        await preferences.save(request.core, request.user.id, own)
    return screens.settings(own, request.core.clock.now())
