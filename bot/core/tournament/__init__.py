"""Cups, leagues and ratings."""
