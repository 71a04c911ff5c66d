"""`/find`, and a search's buttons."""

from bot.core import searching
from bot.discord.handlers import home, opening
from bot.discord.handlers.options import PaceName, game_key, number
from bot.discord.handlers.registry import GameKey, command, control
from bot.discord.handlers.request import Request
from bot.store.rows import Pace, Status
from bot.store.searches import Search
from render.screens import searches as screens
from render.screens.screen import Screen
from render.screens.searches import SearchVerb


@command("find")
async def find(
    request: Request,
    game: GameKey,
    players: int | None = None,
    pace: PaceName | None = None,
    rated: bool | None = None,
    keep: int | None = None,
) -> Screen:
    core, user, guild = request.core, request.user, request.interaction.guild
    wanted = searching.Wanted(game, players, pace and Pace(pace), rated, keep)
    parent_id = opening.thread_parent(request, await core.setups.setup(request.server()))
    visible = [c.id for c in (guild.text_channels if guild else ()) if opening.sees(request, c.id)]
    before = await _tables(request)
    search = await searching.start(core, user, wanted, parent_id, visible)
    return await _outcome(request, search, before)


@control(SearchVerb.FIND)
async def find_any(request: Request) -> Screen:
    """Starts a search on any terms, or shows the one that the user has already."""
    game = game_key(request.value)
    if search := await request.core.searches.get(request.user.id, request.server(), game):
        return await _screen(request, search)
    return await find(request, game)


async def _clicked(request: Request) -> Search:
    game, _, guild_id = request.value.partition(" ")
    return await searching.of_user(request.core, request.user, number(guild_id), game)


@control(SearchVerb.SHOW)
async def show(request: Request) -> Screen:
    return await _screen(request, await _clicked(request))


@control(SearchVerb.STOP)
async def stop(request: Request) -> Screen:
    await searching.stop(request.core, await _clicked(request))
    return await home.show(request)


_CHANGES = {
    SearchVerb.READY: searching.confirm,
    SearchVerb.FEWER: searching.accept_fewer,
    SearchVerb.COMPUTERS: searching.accept_computers,
}


@control(*_CHANGES)
async def change(request: Request) -> Screen:
    assert request.control
    before, search = await _tables(request), await _clicked(request)
    await _CHANGES[SearchVerb(request.control.verb)](request.core, search)
    return await _outcome(request, search, before)


async def _tables(request: Request) -> set[int]:
    return set(await request.core.tables.listed(request.user.id, -1))


async def _outcome(request: Request, search: Search, before: set[int]) -> Screen:
    """The game that the search has just led to, or else the search as it now stands."""
    core = request.core
    await core.listeners.matched(search.guild_id)
    for table_id in sorted(await _tables(request) - before):
        if (table := await core.load(table_id)).status == Status.PLAYING:
            return screens.found(table)
    search = await searching.of_user(core, request.user, search.guild_id, search.game)
    return await _screen(request, search)


async def _screen(request: Request, search: Search) -> Screen:
    core = request.core
    others = await searching.others_looking(core, search.guild_id, search.user_id)
    looking = bool(await searching.looking(core, search.guild_id, [search]))
    return screens.search_screen(search, others[search.game], core.clock, looking=looking)
