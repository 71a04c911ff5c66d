"""What a game of Camping Season costs its players in clicks."""

from tests.bot.playing import play


async def test_a_sensible_game_takes_each_player_at_most_120_interactions(community):
    people = await community.started("ann", "bob")
    await play(community, people)
    assert max(person.interactions for person in people) <= 120
