"""`/tournament` and `/leaderboard`."""
