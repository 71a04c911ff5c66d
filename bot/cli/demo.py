"""`camphost demo`."""

import os
import threading
import webbrowser
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.failing import fail
from bot.cli.run import configured_bot, start_logging, until_stopped

NO_EXTRA = """\
The demo needs Camphost's `demo` extra. In Camphost's folder, run:
  pip install --constraint constraints.txt ".[demo]"
"""
WELCOME = """\
Camphost is running on a simulated Discord:

  {url}

It opens on home, and others are looking for a game: press "Find a game". Type / for the commands.
"Viewing as" switches between the players, their DMs and each game's thread. Player 1 manages the
server, and so may create a tournament.
Ctrl-C stops the demo, and its games are not kept."""


def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The page's port.", show_default="any free port")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Try the bot on a simulated Discord in your browser. Needs no token."""
    if not all(map(find_spec, ("simcord", "linkify_it", "regex"))):
        fail(NO_EXTRA)
    from bot.demo import PortInUse, serve

    def announce(url: str) -> None:
        typer.echo(WELCOME.format(url=url))
        if browser:
            # A text-mode browser returns only when it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    with TemporaryDirectory(prefix="camphost-demo-") as folder:
        os.environ["CAMPHOST_DATA"] = folder
        bot = configured_bot()
        start_logging("WARNING")
        try:
            until_stopped(serve(bot, port, announce))
        except PortInUse:
            fail(f"Port {port} is in use or reserved. Give another with --port, or leave it out.")
