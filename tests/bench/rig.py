"""The real process on the loopback Discord, and the instruments that measure it. Linux only."""

import gc
import os
import re
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from types import SimpleNamespace

import orjson
from discord import InteractionType
from simcord import components
from simcord.http import router

from tests.bench import variants
from tests.loopback.players import Player
from tests.loopback.process import Process
from tests.loopback.server import serving

ROOT = Path(__file__).parents[2]
AS_DEPLOYED = "glibc.malloc.tcache_count=0"  # by the Dockerfile and the systemd unit


class Measured(Process):
    async def start(self, variant=None):
        """`variant` is a function from `variants`. The day's backup is timed by itself."""
        settings = {"CAMPHOST_BACKUPS": "0", "GLIBC_TUNABLES": AS_DEPLOYED}
        if variant:
            call = f"import {variant.__module__} as variants\nvariants.{variant.__name__}()\n"
            (self.folder / "sitecustomize.py").write_text(call)
            settings["PYTHONPATH"] = os.pathsep.join([str(self.folder), str(ROOT)])
        await super().start(**settings)

    def cpu(self):
        """Seconds used by the main process."""
        fields = Path(f"/proc/{self._child.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, kind="Pss"):
        """Of each process, the main one first. `Pss` splits shared pages; `Rss` repeats them."""
        lists = Path(f"/proc/{self._child.pid}/task").glob("*/children")
        pids = [self._child.pid, *(pid for each in lists for pid in each.read_text().split())]
        texts = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids]
        return [int(re.search(rf"{kind}: +(\d+)", text)[1]) * 1024 / 1e6 for text in texts]


def _copy(data):
    return orjson.loads(orjson.dumps(data))


@asynccontextmanager
async def rig():
    """A bot that is not yet started, with a Discord of its own."""
    gc.disable()  # this process plays Discord, and its pauses would pass for the bot's
    components.deepcopy = _copy  # the standard one is half of simcord's time
    router.copy = SimpleNamespace(deepcopy=_copy)
    with TemporaryDirectory() as folder:
        async with serving() as loopback, Measured(loopback, Path(folder)) as bot:
            yield bot
            bot.assert_no_errors()


@asynccontextmanager
async def floor():
    """A bare discord.py bot, and a function that clicks on it."""
    async with rig() as bot:
        await bot.start(variants.bare)
        player = Player(bot.loopback, bot.loopback.new_channel("games"), "ann")
        data = {"custom_id": "x", "component_type": 2}
        click = (InteractionType.component, player.id, player.channel_id, data)
        yield bot, lambda: bot.loopback.interact(*click)


async def timed(times, work):
    start = perf_counter()
    result = await work
    times.append(1000 * (perf_counter() - start))
    return result


def spread(times):
    cuts = quantiles(times, n=100, method="inclusive")
    return f"p50 {cuts[49]:.1f}, p95 {cuts[94]:.1f}, p99 {cuts[98]:.1f}, most {max(times):.0f} ms"


async def open_panels(players):
    for player in players:
        player.panel = await player.slash("game play")


async def move(player, rng):
    await player.make(player.choose(rng))
