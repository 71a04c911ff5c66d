"""Each `camphost` command, from the process's start to its exit, or to the demo's address.

    python -m tests.bench.terminal

Small is one game of two, or 1,000 games stored. Large is a full table, or 100,000 stored.
"""

import asyncio
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from engine.games import GAMES
from tests.bench import stored
from tests.loopback.launcher import HOST
from tests.loopback.process import clean_environment

CAMPHOST = Path(sys.executable).with_name("camphost")


def demo(folder):
    """Seconds for the demo to start, and for `health` to ask it."""
    with socket.create_server((HOST, 0)) as free:
        settings = clean_environment() | {"CAMPHOST_MONITOR_PORT": str(free.getsockname()[1])}
    start, how = perf_counter(), {"cwd": folder, "env": settings, "stdout": subprocess.PIPE}
    with subprocess.Popen([CAMPHOST, "demo", "--no-browser"], **how) as running:
        try:
            assert running.stdout.readline()
            started = perf_counter()
            subprocess.run([CAMPHOST, "health"], **how, check=True)
            return started - start, perf_counter() - started
        finally:
            running.terminate()


def measure(folder, *, large):
    seconds = {}

    def run(name, *more, exits=(0,)):
        start, command = perf_counter(), [CAMPHOST, *name.partition(" (")[0].split(), *more]
        done = subprocess.run(
            command, cwd=folder, env=clean_environment(), capture_output=True, check=False
        )
        seconds[name] = perf_counter() - start
        assert done.returncode in exits, done
        return done.stdout

    run("--help")
    seconds["demo"], seconds["health"] = demo(folder)
    for key, game in GAMES.items():
        players = ",".join(["normal"] * (game.players[-1] if large else 2))
        run(f"simulate {key} (10 games)", "--players", players, "--games", "10", "--out", key)
        record = min((folder / key).iterdir())
        run(f"verify ({key})", record)
        run(f"replay ({key})", record, "--out", f"{key}-replay")
        (folder / "cards.toml").write_bytes(run(f"cards export {key}"))
        run(f"cards check ({key})", "cards.toml")
    games, database = 100_000 if large else 1000, folder / "data" / "camphost.sqlite3"
    asyncio.run(stored.build(database, games, open_games=games // 10, servers=games // 100))
    print(f"{games:,} games take {database.stat().st_size / 1e6:.0f} MB")
    run("doctor", exits=(0, 1))  # it has no token to find
    run("backup", "copy.sqlite3")
    run("restore", "copy.sqlite3", "--force")
    return seconds


if __name__ == "__main__":
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        small, large = measure(Path(one), large=False), measure(Path(other), large=True)
    print(f"{'seconds':32}{'small':>8}{'large':>8}")
    for name in small:
        print(f"{name:32}{small[name]:8.2f}{large[name]:8.2f}")
