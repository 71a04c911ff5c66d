"""`/rules`, with the card values that apply where it is asked, and `/help`."""

from collections.abc import Mapping
from contextlib import suppress

from bot.core import lookup, packs, refusals
from bot.discord.handlers.registry import command, control
from bot.discord.handlers.request import Request
from engine.games import GAMES
from render.screens import rules as screens
from render.screens.ids import Verb
from render.screens.screen import Screen


async def _book(request: Request) -> screens.Book:
    """The rules, with the cards of the channel's table or, in a DM, of the user's first."""
    core, user, table = request.core, request.user, None
    with suppress(refusals.Refusal):
        own = await core.tables.listed(user.id, 1, over=True) if request.in_dm else []
        table = await core.load(own[0] if own else await lookup.table_meant(core, user))
    guild_id = table.guild_id if table else user.guild_id
    sources = {game: await packs.default_source(core, guild_id, game) for game in GAMES}
    if table and table.open:
        sources[table.game_key] = table.card_source or table.game.card_source
    return screens.Book(sources, table.game_key if table else None)


async def _topics(request: Request, typed: str) -> Mapping[str, str]:
    return {entry.label: entry.label for entry in (await _book(request)).search(typed)}


@command("rules", topic=_topics)
@control(Verb.RULES)
async def look_up(request: Request, topic: str = "") -> Screen:
    return screens.look_up(await _book(request), topic or request.value)


@command("help")
async def show_help(_: Request) -> Screen:
    return screens.help_screen()
