"""Writes the README's screenshots into docs/images/: `python -m tests.demo.screenshots`.

They are the real bot's messages, in seeded games, on the demo's page at the width of a phone.
"""

import asyncio
import os
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord
from PIL import Image
from playwright.async_api import async_playwright

from bot.app import create_bot
from bot.core import moves
from bot.demo.page import Page
from bot.store.rows import By
from engine.camping.state import SITES, Sitting, Step
from engine.chance import derive_seed
from tests.bot.community import Community
from tests.bot.playing import sensible, take_turn
from tests.bot.rules import Rules
from tests.demo.conftest import OFFLINE

FOLDER = Path(__file__).parents[2] / "docs" / "images"
PHONE = {"width": 390, "height": 2600}  # tall enough for any message
SCALE = 1.5


async def skip_to(community, there):
    """Every seat plays sensibly, without the messages in between."""
    async with community.changing() as table:
        while (waiting := table.waiting()) and not there(table.state):
            moves.play(table, waiting[0], sensible(table, waiting[0]), By.COMPUTER)
        for seat in table.seats:
            seat.seen.seen_move = table.last_move  # or it would tell of missed turns
    await community.restart()


async def shoot(browser, community, person, name):
    """The latest message that the person sees."""
    async with Page(community.env, community.channel, [person.member], 0) as demo:
        tab = await browser.new_page(viewport=PHONE, device_scale_factor=SCALE, bypass_csp=True)
        await tab.goto(demo.url)
        await tab.wait_for_function("window.simcordPreview?.ready")
        message = tab.locator(".channel-message .component-container").last
        for picture in await message.locator("figure img").all():
            await picture.scroll_into_view_if_needed()
            await tab.wait_for_function(
                "img => img.naturalWidth", arg=await picture.element_handle()
            )
        image = Image.open(BytesIO(await message.screenshot()))
        await tab.close()
    path = FOLDER / f"{name}.png"
    image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path}: {image.width}×{image.height}, {path.stat().st_size // 1000} KB")


async def camping(browser, community, people):
    def half_full(state):
        me = state.players[0]
        guests = sum(len(tile.guests) for tile in me.camp.tiles)
        return (state.season, me.step) == (3, Step.PLACE) and 2 * guests > SITES * len(
            me.camp.tiles
        )

    await skip_to(community, lambda state: state.season == 3)
    await skip_to(community, lambda state: state.sitting is Sitting.SUMMER)
    await shoot(browser, community, people[0], "camping-table")
    await skip_to(community, half_full)
    await people[0].slash("game play")
    await shoot(browser, community, people[0], "camping-panel")


async def parks(browser, community, people):
    def strung_out(state):
        hikers = {place for player in state.players for place in player.hikers}
        return state.season == 3 and len(hikers) >= 5

    await skip_to(community, strung_out)
    await take_turn(community.waited_on(people)[0])
    watcher = community.person("Spectator")  # who has no panel below the table
    await shoot(browser, community, watcher, "parks-table")


async def main():
    FOLDER.mkdir(exist_ok=True)
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        for game, scenes in (("camping", camping), ("parks", parks)):
            with (
                TemporaryDirectory() as data,
                patch.dict(os.environ, CAMPHOST_DATA=data),
                patch("bot.core.lobby.new_seed", return_value=derive_seed("screenshots")),
            ):
                env = simcord.Env(create_bot(), settle_timeout=60)
                await env.start()
                try:
                    community = Community(env, [], Rules(env.backend))
                    names = [f"Player {n}" for n in range(1, 5)]
                    await scenes(browser, community, await community.started(*names, game=game))
                finally:
                    await env.shutdown()
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
