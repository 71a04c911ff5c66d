"""What hosting a game means: tables, seats, moves and their rights. No Discord here."""
