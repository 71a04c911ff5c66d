"""The screens of events and ratings. Importing this registers their refusals and notices."""

from render.screens.tournament import notices, refusals

__all__ = ["notices", "refusals"]
