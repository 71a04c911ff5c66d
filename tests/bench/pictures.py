"""The CPU time and size of each kind of picture, and the time to make a full table's replay.

    python -m tests.bench.pictures

Three games fill the caches, as other tables would on a busy host. The pictures of a fourth, under
other names, are then drawn once each, in order. A replay is timed with empty caches, and again
after another game's.
"""

from collections import defaultdict
from statistics import median
from time import process_time

from engine.games import GAMES
from engine.record import replay
from engine.simulate import Match, play, record_of
from engine.tournament.rounds import Format, ranked
from render.games import PRESENTERS
from render.replay.page import page
from render.text.cache import clear_all
from render.tournament import bracket, podium, ratings
from render.tournament.pages import paged
from render.tournament.ranking import ROWS
from render.tournament.standings import standings_picture
from tests.render.tournament.test_pictures import played, rounds_of


def recorded(game, players, seed):
    match = Match(game, ["normal"] * players, seed, game.options_type())
    names = [f"Player {seed}-{seat}" for seat in range(players)]
    return record_of(match, play(match, 0)).model_copy(update={"players": names})


def measured(draw):
    """Milliseconds and kilobytes."""
    start, size = process_time(), len(draw())
    return 1000 * (process_time() - start), size / 1000


def game_pictures(record):
    """The panel before each move, and the public pictures as each wait closes."""
    game, shown, names = GAMES[record.game], PRESENTERS[record.game], record.players
    found, public, wait = defaultdict(list), [], None
    for (state, events), move in zip(replay(record), record.moves, strict=False):
        public += [event for event in events if event.visible_to(None)]
        offers, view = game.offers(state, move.seat), game.view(state, None)
        scenes = {"panel": shown.panel(game.view(state, move.seat), offers, names).scenes}
        if wait != (wait := game.wait_number(state)):
            scenes |= {
                "recap": shown.recap(view, public, names),
                "table": [shown.table(view, names)],
            }
            public = []
        for kind, some in scenes.items():
            found[kind] += [measured(each.draw) for scene in some for each in scene.pictures]
    return found


def event_pictures():
    (swiss, people), (knockout, _) = played(Format.SWISS, 64), played(Format.KNOCKOUT, 64)
    lines, tree = ranked(swiss), bracket.bracket_page(rounds_of(knockout), [], 0)
    leaders = [ratings.Leader(n + 1, name, 2400 - n, 99 - n) for n, name in enumerate(people.names)]
    pictures = {
        "standings": lambda: standings_picture(people, "Round 4", paged(lines, ROWS, 0)),
        "bracket": lambda: bracket.bracket_picture(people, tree),
        "podium": lambda: podium.podium_picture(people, lines[:3]),
        "leaderboard": lambda: ratings.leaderboard_picture("PARKS", paged(leaders, ROWS, 0)),
    }
    return {kind: [measured(lambda draw=draw: draw().png())] for kind, draw in pictures.items()}


def report(title, found):
    print(f"\n{title:16}{'count':>6}{'median ms':>11}{'median KB':>11}{'most KB':>9}")
    for kind, figures in found.items():
        times, sizes = zip(*figures, strict=True)
        print(f"{kind:16}{len(times):6}{median(times):11.1f}{median(sizes):11.0f}{max(sizes):9.0f}")


if __name__ == "__main__":
    for key, game in GAMES.items():
        *_, last = [game_pictures(recorded(game, 4, seed)) for seed in range(4)]
        report(f"{key}, four", last)
        clear_all()
        for seed, caches in enumerate(["empty", "warm"]):
            record = recorded(game, max(game.players), seed)
            time, size = measured(lambda record=record: page(record))
            print(f"replay, {caches} caches: {time / 1000:.2f} s, {size / 1000:.1f} MB")
    report("events, cold", event_pictures())
