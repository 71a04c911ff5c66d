"""Standings, brackets, podiums and ratings, in pictures and words."""
