"""Changes made to the bot as its process starts, to give a baseline or to time its insides."""

import asyncio
import signal
import sys
from itertools import cycle
from statistics import median
from time import perf_counter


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
    from bot.jobs.scheduler import Scheduler

    sweep = Scheduler._sweep

    async def timed(self, key):
        times = []
        await asyncio.sleep(1)  # for start-up to finish
        for _ in range(300):
            start = perf_counter()
            await sweep(self, key)
            times.append(1000 * (perf_counter() - start))
        print("sweep", median(times), file=sys.stderr, flush=True)
        return await sweep(self, key)

    Scheduler._sweep = timed


def loud_refusals():
    """A refusal is logged as an error, so that none is timed in a command's place."""
    from bot.discord.handlers import responder

    explain = responder.explain

    def loudly(refusal):
        print("ERROR: a command was refused", file=sys.stderr, flush=True)
        return explain(refusal)

    responder.explain = loudly


def unpaced():
    """Posts are not held to Discord's 50 a second, so that all their work is counted."""
    from bot.discord import requests

    requests.BURST = 10**6


def switched_priority():
    """SIGUSR2 turns the priority of clicks off, and on again."""
    from bot.discord.priority import ClickPriority

    async def at_once(_):
        pass

    ways = cycle([at_once, ClickPriority.gap])
    signal.signal(signal.SIGUSR2, lambda *_: setattr(ClickPriority, "gap", next(ways)))
