"""Camping Season, in pictures and words."""
