"""Pairing and standings, as pure functions. An entrant is a number, as a seat is."""
