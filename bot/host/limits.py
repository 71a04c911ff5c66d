"""How many games one server, and one person, may have open."""

from bot.host.errors import Denied
from bot.host.host import Host

GAMES_PER_SERVER = 500
GAMES_PER_USER = 50


async def check_server(host: Host, guild_id: int) -> None:
    if await host.tables.count_open(guild_id) >= GAMES_PER_SERVER:
        raise Denied(f"This server has {GAMES_PER_SERVER} games open, which is the most it can.")


async def check_user(host: Host, user_id: int) -> None:
    if await host.tables.count_seated(user_id) >= GAMES_PER_USER:
        raise Denied(
            f"You are in {GAMES_PER_USER} open games, which is the most you can be. "
            "`/me games` lists them."
        )
