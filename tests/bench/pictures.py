"""Time and weigh Camping Season's pictures over whole games.

    python -m tests.bench.pictures

One game warms the caches, as other games would on a busy host. Each picture of a second game is
then drawn once, in order, under other names.
"""

from collections import defaultdict
from statistics import median
from time import thread_time

from tests.render.camping.tables import GAME, NAMES, SHOWN, played


def draw_all(players, names):
    """Each kind of picture's milliseconds of CPU and kilobytes."""
    found, seen = defaultdict(list), set()
    for state, seat, events in played(players, "normal"):
        view, public = GAME.view(state, seat), [each for each in events if each.visible_to(None)]
        scenes = {
            "panel": SHOWN.panel(view, GAME.offers(state, seat), names).scenes,
            "recap": SHOWN.recap(view, public, names),
            "table": [SHOWN.table(view, names)],
            "secrets": [SHOWN.secrets(view)],
        }
        for kind, some in scenes.items():
            for picture in [each for scene in some for each in scene.pictures]:
                if picture.description not in seen:
                    seen.add(picture.description)
                    start, size = thread_time(), len(picture.draw())
                    found[kind].append((1000 * (thread_time() - start), size / 1000))
    return found


if __name__ == "__main__":
    draw_all(6, NAMES)
    print(f"{'':8}{'median ms':>10}{'median KB':>11}{'most KB':>9}")
    for kind, figures in draw_all(4, [f"Camper {n}" for n in range(4)]).items():
        times, sizes = zip(*figures, strict=True)
        print(f"{kind:8}{median(times):10.1f}{median(sizes):11.0f}{max(sizes):9.0f}")
