"""The rules of each game: no Discord, SQL, clock, or prose for players."""
