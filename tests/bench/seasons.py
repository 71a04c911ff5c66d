"""Forty people in a league for three seasons, on the virtual clock.

pytest -n0 tests/bench/seasons.py
"""

from tests.bot.conftest import community
from tests.bot.tournament.test_leagues import play_seasons, quick

__all__ = ["community", "quick"]  # the fixtures


async def test_forty_people_play_three_seasons(community):
    await play_seasons(community, 40, divisions=4, count=3)
