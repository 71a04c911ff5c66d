"""Ratings by server and game. They catch up with the results whenever someone looks."""

import asyncio
from dataclasses import dataclass

from bot.store.rows import TableRow
from bot.store.tournament.leaders import Leader, Leaders
from bot.store.tournament.results import PlayedGame, Results, Skill, Unrated

START = 1000
SCALE = 40  # rating points to one unit of the model's skill


def _skill(mu: float, sigma: float) -> Skill:
    """Adds the rating: three deviations under the estimate, which for a newcomer is `START`."""
    return Skill(mu, sigma, round(START + SCALE * (mu - 3 * sigma)))


@dataclass(frozen=True, slots=True)
class Figures:
    """One person's results and rating, for one game on one server."""

    game: str
    played: list[PlayedGame]
    leader: Leader | None
    rated_people: int


class Ratings:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._rating = asyncio.Lock()

    async def board(self, guild_id: int, game: str) -> Leaders:
        await self._catch_up(guild_id, game)
        return self._results.leaders(guild_id, game)

    async def figures(self, guild_id: int, game: str, user_id: int) -> Figures:
        board = await self.board(guild_id, game)
        played = await self._results.games_of(guild_id, game, user_id)
        return Figures(game, played, await board.find(user_id), await board.count())

    async def change(self, table: TableRow, user_id: int) -> tuple[int, int] | None:
        """Someone's rating before and after a table's game, if it was rated."""
        await self._catch_up(table.guild_id, table.game_key)
        ratings = await self._results.ratings_through(table, user_id)
        return (ratings[1] if ratings[1:] else START, ratings[0]) if ratings else None

    async def _catch_up(self, guild_id: int, game: str) -> None:
        async with self._rating:
            if unrated := await self._results.unrated(guild_id, game):
                users = {user for result in unrated for user in result.ranks}
                skills = await self._results.skills(guild_id, game, users, unrated[0].id)
                rated = await asyncio.to_thread(_rated, skills, unrated)
                await self._results.rate(guild_id, game, rated)


def _rated(
    skills: dict[int, Skill], results: list[Unrated]
) -> list[tuple[Unrated, dict[int, Skill]]]:
    from openskill.models import PlackettLuce  # slow to import, and seldom needed

    model, rated = PlackettLuce(), []
    for result in results:
        after = {}
        if len(result.ranks) > 1 and not result.void:
            teams = [[model.rating(*skills.get(user, ())[:2])] for user in result.ranks]
            teams = model.rate(teams, ranks=list(result.ranks.values()))
            after = {
                user: _skill(own.mu, own.sigma)
                for user, [own] in zip(result.ranks, teams, strict=True)
            }
        skills |= after
        rated.append((result, after))
    return rated
