"""Changes made to the bot as its process starts, to give a baseline or to time its insides."""

import asyncio
import sys
from io import BytesIO
from statistics import median
from time import perf_counter


def plain():
    """No drawing cache, and Pillow's default PNG."""
    from render.kit.cache import BANDS, PIECES, SHAPES
    from render.kit.canvas import Canvas, Picture

    def png(picture):
        image = picture.image if isinstance(picture, Canvas) else picture.indexed().convert("RGB")
        image.save(file := BytesIO(), "PNG")
        return file.getvalue()

    Picture.png = Canvas.png = png
    for cache in (PIECES, SHAPES, BANDS):
        cache.getsizeof = lambda value: float("inf")


def bare():
    """discord.py alone, which answers each click with a line of text."""
    import discord

    from bot import app
    from bot.settings import Settings

    class Bare(discord.Client):
        settings = Settings()

        async def on_interaction(self, interaction):
            view = discord.ui.LayoutView().add_item(discord.ui.TextDisplay("Done."))
            await interaction.response.send_message(view=view, ephemeral=True)

    nobody = discord.AllowedMentions.none()
    app.create_bot = lambda: Bare(intents=discord.Intents(guilds=True), allowed_mentions=nobody)


def timed_sweeps():
    """The sweep at start-up is made many times, and its median is logged."""
    from bot.chores import Chores

    sweep = Chores._sweep

    async def timed(self):
        Chores._sweep, times = sweep, []
        await asyncio.sleep(1)  # for start-up to finish
        for _ in range(300):
            start = perf_counter()
            await sweep(self)
            times.append(1000 * (perf_counter() - start))
        print("sweep", median(times), file=sys.stderr, flush=True)

    Chores._sweep = timed


def loud_refusals():
    """A refusal is logged as an error, so that none is timed in a command's place."""
    from bot.app import Camphost

    async def on_answered(self, seconds, outcome):
        if outcome != "ok":
            print("ERROR: a command was refused", file=sys.stderr, flush=True)

    Camphost.on_answered = on_answered
