"""Measure the real bot's panels and tables in Chromium, at the width of a phone.

    python -m tests.bench.panels [--game parks] [--players 1 5] [--language de] [--shots FOLDER]

Each table size plays one whole game. The median is of one message in every `--every`. The tallest
is also sought among the messages that look taller, by their parts, than any before them. The final
scores are measured once as a panel ("scores") and once as the table's last message ("end").
"""

import asyncio
import os
import shutil
from argparse import ArgumentParser
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from playwright.async_api import async_playwright
from simcord import interactions

from bot.app import create_bot
from bot.demo.page import Page
from bot.demo.pictures import png_size
from engine.games import GAMES
from tests.bot.community import Community
from tests.bot.limits import SELECT
from tests.bot.playing import Clicker, play
from tests.bot.rules import Rules
from tests.demo.conftest import OFFLINE

PHONE = {"width": 390, "height": 2600}  # tall enough for any message
PICTURE_WIDTH = 265
LINE_LENGTH = 32


@dataclass
class Series:
    """The measurements of one kind of message."""

    seen: int = 0
    highest_estimate: float = 0
    tallest: int = 0
    sample: list[int] = field(default_factory=list)
    uploads: list[int] = field(default_factory=list)

    def __str__(self):
        sizes = [size / 1000 for size in self.uploads]
        heights = f"{median(self.sample):8.0f}{self.tallest:9}"
        return f"{self.seen:7}{heights}{median(sizes):11.0f}{max(sizes):9.0f}"


def estimate(shown, pictures):
    """A rough height, for choosing what to measure."""
    lines = sum(1 + len(line) // LINE_LENGTH for line in shown.text.splitlines())
    buttons = sum(len(label) + 6 for label in shown.buttons) / LINE_LENGTH
    drawn = sum(PICTURE_WIDTH * height / width for width, height in map(png_size, pictures))
    return 22 * lines + 40 * buttons + 50 * len(shown.parts(SELECT)) + drawn


class Ruler:
    def __init__(self, tab, options, name):
        self.tab, self.options, self.name = tab, options, name
        self.series = {kind: Series() for kind in ("lobby", "panel", "table", "scores", "end")}

    async def note(self, kind, shown, person):
        series = self.series[kind]
        with person.community.env.time_context():
            pictures = [await file.read() for file in shown.message.attachments]
        sampled, guess = series.seen % self.options.every == 0, estimate(shown, pictures)
        series.seen += 1
        series.uploads.append(sum(map(len, pictures)))
        if sampled or guess > series.highest_estimate:
            height = await self.measure(shown, person, f"{kind}-{series.seen:03}")
            series.sample += [height] * sampled
            series.tallest = max(series.tallest, height)
        series.highest_estimate = max(series.highest_estimate, guess)

    async def measure(self, shown, person, label):
        async with Page(person.community.env, person.community.channel, [person.member], 0) as page:
            await self.tab.goto(page.url)
            await self.tab.wait_for_function("window.simcordPreview?.ready")
            message = self.tab.locator(f'.channel-message[data-message-id="{shown.message.id}"]')
            height = round((await message.bounding_box())["height"])
            if self.options.shots:
                for picture in await message.locator("figure img").all():
                    await picture.scroll_into_view_if_needed()
                    handle = await picture.element_handle()
                    await self.tab.wait_for_function("img => img.naturalWidth", arg=handle)
                path = self.options.shots / f"{self.name}-{label}-{height}px.png"
                await message.screenshot(path=path)
            await self.tab.goto("about:blank")
        return height


async def play_measured(ruler, game, players):
    class Measured(Clicker):
        async def arrive(self):
            await ruler.note("table", self.person.community.table(), self.person)
            await super().arrive()

        async def make(self, *move):
            await ruler.note("panel", self.panel, self.person)
            answer = await super().make(*move)
            if not (await self.person.community.load()).open:
                await ruler.note("scores", answer, self.person)
            return answer

    with TemporaryDirectory() as data, patch.dict(os.environ, CAMPHOST_DATA=data):
        env = simcord.Env(create_bot(), settle_timeout=60)
        await env.start()
        try:
            community = Community(env, [], Rules(env.backend))
            names = [f"Player {n + 1}" for n in range(players)]
            people = [community.person(name) for name in names]
            await people[0].slash("game new", game=game)
            for person in people:
                if person is not people[0]:
                    await person.slash("game join")
                await ruler.note("lobby", community.table(), person)
            await people[0].slash("game start")
            await play(community, people, Measured)
            await ruler.note("end", community.table(), people[0])
        finally:
            await env.shutdown()


def speaking(language):
    """simcord's users all have an English client."""
    usual = interactions.base_payload

    def base_payload(*args, **kwargs):
        record, payload = usual(*args, **kwargs)
        return record, payload | {"locale": language, "guild_locale": language}

    return patch.object(interactions, "base_payload", base_payload)


async def main(options):
    # simcord's private knob: without it each click idles for 50 ms.
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    print(f"{'':18}{'number':>7}{'median':>8}{'tallest':>9}{'median KB':>11}{'most KB':>9}")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        tab = await browser.new_page(viewport=PHONE, bypass_csp=True)
        for game in options.game:
            for players in options.players or GAMES[game].players:
                ruler = Ruler(tab, options, f"{game}-{players}")
                with speaking(options.language):
                    await play_measured(ruler, game, players)
                for kind, series in ruler.series.items():
                    print(f"{ruler.name:12}{kind:6}{series}", flush=True)
        await browser.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", nargs="+", choices=GAMES, default=[*GAMES])
    parser.add_argument("--players", nargs="+", type=int)
    parser.add_argument("--language", default="en-US", help="a Discord locale, such as es-ES")
    parser.add_argument("--every", type=int, default=11)
    parser.add_argument("--shots", type=Path, help="a folder for a screenshot of each measured")
    asyncio.run(main(parser.parse_args()))
