"""`/tournament`, `/leaderboard` and `/me stats`."""

from bot.discord.handlers.tournament import create, entrants, organisers, ratings

__all__ = ["create", "entrants", "organisers", "ratings"]
