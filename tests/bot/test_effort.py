"""What a game of Camping Season costs its players in clicks."""

from tests.bot.playing import play


async def test_a_sensible_game_takes_each_player_at_most_120_interactions(club):
    people = await club.started("ann", "bob")
    await play(club, people)
    assert max(person.interactions for person in people) <= 120
