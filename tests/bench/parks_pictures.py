"""The size of each kind of PARKS picture, and the CPU time to draw it, over whole games.

    python -m tests.bench.parks_pictures

The first game fills the caches, as other tables would on a busy host.
"""

from collections import defaultdict
from statistics import median
from time import process_time

from tests.render.parks.tables import NAMES, played
from tests.render.parks.test_pictures import pictures


def measure(players, seeds):
    found = defaultdict(list)
    for state, _ in (moment for seed in seeds for moment in played(players, seed)):
        for name, picture in pictures(state, NAMES, state.turn.seat).items():
            start = process_time()
            size = len(picture.draw())
            found[name].append((size / 1000, 1000 * (process_time() - start)))
    return found


if __name__ == "__main__":
    print(f"{'players':8}{'picture':11}{'median KB':>10}{'most KB':>9}{'median ms':>11}")
    for players in (1, 2, 5):
        measure(players, [0])
        for name, runs in measure(players, [1, 2]).items():
            sizes, times = zip(*runs, strict=True)
            print(
                f"{players:<8}{name:11}{median(sizes):10.0f}{max(sizes):9.0f}{median(times):11.1f}"
            )
