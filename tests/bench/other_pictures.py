"""Time the pictures that belong to no one game.

    python -m tests.bench.other_pictures

The columns are those of `tests.bench.pictures`. `/rules` shows single cards, which the games' own
benchmarks time, so only their sizes are given.
"""

from dataclasses import replace
from itertools import count

from engine.games import GAMES
from engine.tournament.rounds import Format
from engine.tournament.standings import standings
from render.games import PRESENTERS
from render.kit.chart import lead
from render.tournament import bracket, podium, ratings
from render.tournament.ranking import ROWS
from render.tournament.standings import standings_picture
from render.tournament.words import paged
from tests.bench.pictures import RUNS, emptied, measure
from tests.render.test_chart import climbing
from tests.render.tournament.test_pictures import played, rounds_of

_serial = count()


def calls(swiss, knockout, people):
    """Under new names."""
    serial = next(_serial)
    names = [f"Entrant {serial}-{n} of the Valley" for n in range(len(people.names))]
    people, lines = replace(people, names=names), standings(swiss.lots, swiss.played)
    tree, history = (
        bracket.bracket_page(rounds_of(knockout), [], 0),
        climbing(6, 300 + 7 * serial, 3),
    )
    leaders = [ratings.Leader(n + 1, name, 2400 - n, 99 - n) for n, name in enumerate(names)]
    curve = [1000 + (n * 37 + serial) % 700 for n in range(200)]
    return {
        "standings": lambda: standings_picture(people, "Round 4", paged(lines, ROWS, 0)),
        "bracket": lambda: bracket.bracket_picture(people, tree),
        "podium": lambda: podium.podium_picture(people, lines[:3]),
        "leaderboard": lambda: ratings.leaderboard_picture("PARKS", paged(leaders, ROWS, 0)),
        "rating": lambda: ratings.rating_picture("PARKS", names[0], curve),
        "lead": lambda: lead(history, names[:6]),
    }


def rules(key):
    topics = PRESENTERS[key].topics(GAMES[key].cards)
    sizes = [len(topic.picture.draw()) / 1000 for topic in topics if topic.picture]
    print(f"/rules, {key}: {len(sizes)} pictures, of at most {max(sizes):.0f} KB")


if __name__ == "__main__":
    (swiss, people), (knockout, _) = played(Format.SWISS, 64), played(Format.KNOCKOUT, 64)
    print(f"{'':<14}{'KB':>5}{'warm':>17}{'unseen':>17}{'cold':>17}")
    for name, draw in calls(swiss, knockout, people).items():
        cold = measure(emptied(draw))
        unseen = measure([calls(swiss, knockout, people)[name] for _ in range(RUNS)])
        print(f"{name:<14}{len(draw().png()) / 1000:5.0f}{measure([draw] * RUNS)}{unseen}{cold}")
    for key in GAMES:
        rules(key)
