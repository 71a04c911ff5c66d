"""Time every Camping Season picture against Pillow's default save of the same pixels.

    python -m tests.bench.pictures

`warm` draws one picture again and again. `unseen` draws a different moment of a game, under names
never drawn before, each time. `cold` empties the caches first. Every band is compressed anew,
which in play few are. Each figure is the median time to draw and encode, with its ratio to the
default save.
"""

from io import BytesIO
from itertools import count
from statistics import median
from time import thread_time

from render.camping.pictures import decks
from render.kit.cache import BANDS, clear_all
from tests.render.camping.test_pictures import every_picture, finished, fullest, played

RUNS = 15
_serial = count()


def milliseconds(work, *args):
    start = thread_time()
    work(*args)
    return 1000 * (thread_time() - start)


def calls(view, suffix):
    """Every picture of a view, under new names."""
    serial = next(_serial)
    names = [f"Camper {serial}-{seat}{suffix}" for seat in range(len(view.seats))]
    hand = [(serial * 6 + n) % len(view.cards.amenities) for n in range(6)]
    return every_picture(view, names, serial % len(names)) | {
        "amenities": lambda: decks.amenities(view.cards, hand),
        "bonuses": lambda: decks.bonuses(view.cards, [card % 18 for card in hand[:3]]),
    }


def measure(draws):
    """Medians of our time and of its ratio to the default save, taken side by side."""
    pairs = []
    for draw in draws:
        BANDS.clear()
        ours = milliseconds(lambda draw=draw: draw().png())
        pixels = draw().indexed().convert("RGB")
        pairs.append((ours, ours / milliseconds(pixels.save, BytesIO(), "PNG")))
    return "{:7.1f} ms {:5.2f}x".format(*map(median, zip(*pairs, strict=True)))


def emptied(draw):
    for _ in range(3):
        clear_all()
        yield draw


def report(title, views, suffix=""):
    print(f"\n{title:<14}{'KB':>5}{'warm':>17}{'unseen':>17}{'cold':>17}")
    for name, draw in calls(views[-1], suffix).items():
        cold = measure(emptied(draw))
        # As on a busy host, other games have already drawn the pieces that all games share.
        for view in played(6)[::16]:
            calls(view, suffix).get(name, lambda: None)()
        others = [each[name] for view in views if name in (each := calls(view, suffix))]
        unseen = measure(others[:: max(1, len(others) // RUNS)])
        size = len(draw().png()) / 1000
        print(f"{name:<14}{size:5.0f}{measure([draw] * RUNS)}{unseen}{cold}")


if __name__ == "__main__":
    report("Four players", played(4))
    ends = [finished(fullest(), range(200 + n, 260 + n, 10)) for n in range(RUNS)]
    report("Fullest", ends, " of the Long Pine Valley")
