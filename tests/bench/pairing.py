"""How long pairing takes, and how good its tables are.

    python -m tests.bench.pairing

Times are process CPU time, for the slowest round of any run. A rotation is paired all at once.
"""

import time
from random import Random

from engine.tournament.rounds import Format, field, next_rounds
from tests.engine.tournament.events import after_a_round, opening, rematches

EVENTS = [  # format, entrants, table size, rounds, runs
    (Format.ROTATION, 16, 4, 5, 50),
    (Format.ROTATION, 32, 4, 5, 50),
    (Format.ROTATION, 13, 4, 5, 3),
    (Format.ROTATION, 8, 4, 15, 3),
    (Format.ROTATION, 512, 4, 5, 3),
    (Format.ROTATION, 512, 6, 15, 3),
    (Format.SWISS, 13, 4, 3, 20),
    (Format.SWISS, 64, 4, 4, 50),
    (Format.SWISS, 512, 4, 6, 3),
    (Format.SWISS, 511, 2, 9, 3),
    (Format.SWISS, 509, 6, 15, 1),
    (Format.KNOCKOUT, 512, 4, 8, 3),
]


def main():
    print("format    entrants  size  rounds  runs  slowest round  most rematches")
    for form, entrants, size, rounds, runs in EVENTS:
        slowest = repeats = 0
        for run in range(runs):
            luck = Random(run)
            position = opening(form, entrants, size, rounds, luck)
            while field(position):
                start = time.process_time()
                plan = next_rounds(position)
                slowest = max(slowest, time.process_time() - start)
                position = after_a_round(position, luck, plan=plan)
            repeats = max(repeats, rematches(position))
        print(f"{form:10}{entrants:8}{size:6}{rounds:8}{runs:6}{slowest:13.2f} s{repeats:16}")


if __name__ == "__main__":
    main()
