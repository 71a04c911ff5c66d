"""Queued moves: a few turns planned ahead, each a first choice and its fallbacks.

A move belongs to a hiker, and starts from wherever that hiker then stands, so a fallback leaves
the later turns in place. A turn with no choice left goes back to the player and ends the queue:
hikers never walk back, so skipping to the next move could not be put right.
"""

from engine.parks.orders.choices import Choice, Cost, Extras, Places
from engine.parks.orders.forecast import expected_obstacle, passed, taken
from engine.parks.orders.queue import MOST_FALLBACKS, MOST_TURNS, Queue
from engine.parks.orders.reasons import (
    Abandoned,
    Dearer,
    Dropped,
    Gone,
    Passed,
    QueueEnded,
    TakesCampfire,
)

__all__ = [
    "MOST_FALLBACKS",
    "MOST_TURNS",
    "Abandoned",
    "Choice",
    "Cost",
    "Dearer",
    "Dropped",
    "Extras",
    "Gone",
    "Passed",
    "Places",
    "Queue",
    "QueueEnded",
    "TakesCampfire",
    "expected_obstacle",
    "passed",
    "taken",
]
