"""Ratings by server and game. They catch up with the results whenever someone looks."""

import asyncio

from bot.store.tournament.results import Outing, Rated, Results, Skill, Unrated

FIRST_ALIAS = 2**62  # ids from here up stand for people who have been erased
START = 1000
SCALE = 40  # rating points to one unit of the model's skill


def rating(skill: Skill) -> int:
    """A cautious figure: three deviations under the estimate, which for a newcomer is zero."""
    return round(START + SCALE * (skill.mu - 3 * skill.sigma))


class Ratings:
    def __init__(self, results: Results) -> None:
        self._results = results
        self._rating = asyncio.Lock()

    async def board(self, guild_id: int, game: str) -> dict[int, Rated]:
        """By user, best first."""
        await self._catch_up(guild_id, game)
        rated = await self._results.latest(guild_id, game)
        known = (each for each in rated.items() if each[0] < FIRST_ALIAS)
        return dict(sorted(known, key=lambda each: -rating(each[1].skill)))

    async def outings(self, guild_id: int, game: str, user_id: int) -> list[Outing]:
        await self._catch_up(guild_id, game)
        return await self._results.outings(guild_id, game, user_id)

    async def _catch_up(self, guild_id: int, game: str) -> None:
        async with self._rating:
            if unrated := await self._results.unrated(guild_id, game):
                before = await self._results.latest(guild_id, game, unrated[0].id)
                skills = {user: rated.skill for user, rated in before.items()}
                await self._results.rate(await asyncio.to_thread(_rated, skills, unrated))


def _rated(
    skills: dict[int, Skill], results: list[Unrated]
) -> list[tuple[Unrated, dict[int, Skill]]]:
    from openskill.models import PlackettLuce  # slow to import, and seldom needed

    model, rated = PlackettLuce(), []
    for result in results:
        after = {}
        if len(result.ranks) > 1:
            teams = [[model.rating(*skills.get(user, (None, None)))] for user in result.ranks]
            teams = model.rate(teams, ranks=list(result.ranks.values()))
            after = {
                user: Skill(own.mu, own.sigma)
                for user, [own] in zip(result.ranks, teams, strict=True)
            }
        skills |= after
        rated.append((result, after))
    return rated
