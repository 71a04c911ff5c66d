"""Every speed benchmark, or those named: python -m tests.bench [NAME ...]"""

import os
import subprocess
import sys
from time import perf_counter

PARTS = [
    "clicks",
    "uploads",
    "load",
    "link",
    "priority",
    "scale",
    "commands",
    "terminal",
    "engine",
    "pictures",
    "pairing",
    "matching",
    "league",
]

if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
    sys.exit(f"There is no benchmark called {unknown[0]}. The names are: {', '.join(PARTS)}.")
failed = False
for name in sys.argv[1:] or PARTS:
    print(f"\n== {name} (load average {os.getloadavg()[0]:.1f})", flush=True)
    start = perf_counter()
    failed |= subprocess.call([sys.executable, "-u", "-m", f"tests.bench.{name}"]) != 0
    print(f"({perf_counter() - start:.0f} s)", flush=True)
sys.exit(failed)
