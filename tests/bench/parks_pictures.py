"""Time every PARKS picture against Pillow's default save of the same pixels.

    python -m tests.bench.parks_pictures

The columns are those of `tests.bench.pictures`.
"""

from itertools import count

from tests.bench.pictures import RUNS, emptied, measure
from tests.render.parks.tables import GAME, finished, fullest, played
from tests.render.parks.test_pictures import every_picture

_serial = count()


def calls(state, suffix):
    """Every picture of a state, under new names."""
    serial = next(_serial)
    names = [f"Hiker {serial}-{seat}{suffix}" for seat in range(len(state.players))]
    return every_picture(GAME.view(state, None), names, serial % len(names))


def report(title, states, suffix=""):
    print(f"\n{title:<14}{'KB':>5}{'warm':>17}{'unseen':>17}{'cold':>17}")
    for name, draw in calls(states[-1], suffix).items():
        cold = measure(emptied(draw))
        # As on a busy host, other games have already drawn the pieces that all games share.
        for seed in range(10, 14):
            for state, _ in played(5, seed)[::-8]:
                calls(state, suffix).get(name, lambda: None)()
        others = [each[name] for state in states if name in (each := calls(state, suffix))]
        unseen = measure(others[:: max(1, len(others) // RUNS)])
        size = len(draw().png()) / 1000
        print(f"{name:<14}{size:5.0f}{measure([draw] * RUNS)}{unseen}{cold}")


if __name__ == "__main__":
    report("Four players", [state for seed in range(3) for state, _ in played(4, seed)])
    report("Solo", [state for seed in range(3) for state, _ in played(1, seed)])
    ends = [finished(fullest(), range(40 + n, 90 + n, 10)) for n in range(RUNS)]
    report("Fullest", ends, " of the Long Pine Valley")
