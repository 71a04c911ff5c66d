"""What a lobby says of the game ahead."""

from dataclasses import dataclass
from statistics import median

from bot.core import turns
from bot.core.core import Core
from bot.core.table import Table

RECENT_GAMES, FEWEST_GAMES = 20, 3


@dataclass(frozen=True, slots=True)
class Outlook:
    players: int
    length: float
    measured: bool  # from this server's games
    first_timer: bool  # someone seated has never finished this game
    role_to_call: int | None


async def of_lobby(core: Core, table: Table) -> Outlook:
    game, players = table.game, table.players or max(2, len(table.seats))
    past = await core.lobbies.lengths(table.guild_id, table.game_key, table.pace, RECENT_GAMES)
    if measured := len(past) >= FEWEST_GAMES:
        wait = median(took / game.length(seats).waits for seats, took in past)
    else:
        wait = turns.typical_wait(game.length(players), table.allowance)
    users = [seat.user_id for seat in table.people if seat.user_id]
    return Outlook(
        players,
        wait * game.length(players).waits,
        measured,
        await core.lobbies.any_first_timer(table.game_key, users),
        None if table.role_called else (await core.setups.setup(table.guild_id)).call_role,
    )
