"""What a game of Camping Season costs its players in clicks."""

from engine.camping import actions as act
from tests.bot.playing import play, sensible


def with_shortcuts(hosted, seat):
    """The `normal` computer player's choices, made with the buttons that save clicks."""
    action = sensible(hosted, seat)
    if isinstance(action, act.Repair) and act.Repair() in hosted.game.legal(hosted.state, seat):
        return act.Repair()
    return act.DrawUntil() if action in (act.Roll(), act.Draw()) else action


async def test_a_sensible_game_takes_each_player_at_most_120_interactions(club):
    people = await club.started("ann", "bob", "cat", "dan")
    await play(club, people, choose=with_shortcuts)
    assert max(person.interactions for person in people) <= 120
