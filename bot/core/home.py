"""What home shows: the games that wait for someone, and what they could join."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.core import searching
from bot.core.core import Core
from bot.core.playing import waits_for
from bot.core.table import Table
from bot.core.user import User
from bot.store.lobbies import Lobby
from bot.store.rows import NO_SERVER
from bot.store.searches import Search
from bot.store.tournament.events import OpenEvent
from engine.games import GAMES

MOST_WAITING = 2


@dataclass(slots=True)
class Home:
    joinable: Sequence[Lobby | OpenEvent] = ()
    looking: dict[str, int] = field(default_factory=dict)  # how many others, by game
    user: User | None = None  # None for the message that everyone sees
    waiting: Sequence[Table] = ()
    games: int = 0  # all that the user has
    searches: Sequence[Search] = ()


def seats_of(lobby: Lobby) -> int:
    return lobby.players or GAMES[lobby.game].players[-1]


async def of_server(
    core: Core, guild_id: int, visible: Callable[[int], bool], user_id: int = 0
) -> Home:
    """What can be joined on a server, the tables that are nearest to starting first."""
    if guild_id == NO_SERVER:
        return Home()
    lobbies = [
        each
        for each in await core.lobbies.of_server(guild_id)
        if each.taken < seats_of(each) and user_id not in each.users and visible(each.channel_id)
    ]
    lobbies.sort(key=lambda each: (not each.players, seats_of(each) - each.taken))
    events = [e for e in await core.events.joinable(guild_id, user_id) if visible(e.channel_id)]
    joinable: list[Lobby | OpenEvent] = [*lobbies[:2], *events, *lobbies[2:]]
    return Home(joinable, await searching.others_looking(core, guild_id, user_id))


async def of_user(core: Core, user: User, visible: Callable[[int], bool]) -> Home:
    home = await of_server(core, user.guild_id, visible, user.id)
    ids = await core.tables.listed(user.id, -1)
    tables = [await core.load(table_id) for table_id in ids[:MOST_WAITING]]
    home.user, home.games = user, len(ids)
    home.waiting = [table for table in tables if waits_for(table, user.id)]
    searches = await core.searches.of_user(user.id)
    home.searches = [each for each in searches if user.guild_id in (NO_SERVER, each.guild_id)]
    return home
