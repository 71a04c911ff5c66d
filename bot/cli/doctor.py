"""`camphost doctor` and `camphost health`. Neither contacts Discord."""

import os
import re
from collections.abc import Callable
from urllib.request import ProxyHandler, build_opener

import typer

from bot.cli.failing import fail, read_settings
from bot.settings import Settings
from bot.store import files, saved_games
from engine.chance import derive_seed
from engine.games import GAMES, parse_cards

LEAST_FREE_BYTES = 100_000_000


class Fault(Exception):
    """What is wrong, and how to put it right."""


def _token(settings: Settings) -> str:
    token = settings.token
    where = "Copy it from the Developer Portal (your application > Bot > Reset Token) into .env."
    if not token:
        raise Fault(f"DISCORD_TOKEN is not set. {where}")
    if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token):
        raise Fault(f"DISCORD_TOKEN is not three parts with dots between them. {where}")
    return "set, and shaped like a bot token"


def _folder(settings: Settings) -> str:
    folder = settings.database.parent.resolve()
    there, free = files.nearest_existing(folder), files.free_bytes(folder)
    if not there.is_dir():
        raise Fault(f"{there} is not a folder. Set CAMPHOST_DATA.")
    if not os.access(there, os.W_OK | os.X_OK):
        raise Fault(f"{there} is read-only for this user. Make it writable, or set CAMPHOST_DATA.")
    if free < LEAST_FREE_BYTES:
        raise Fault(f"Only {free // files.MB} MB are free at {there}. Make room, or move it.")
    if settings.camphost_backups and settings.database.exists():
        files.check_room(settings.database, files.backups(settings.database) / "next")
    return f"{folder}, with {free // files.MB:,} MB free"


def _database(settings: Settings) -> str:
    if not settings.database.exists():
        return "none yet; `camphost run` makes it"
    try:
        files.check(settings.database)
    except files.Damaged as error:
        backups = files.backups(settings.database)
        raise Fault(f"{error} `camphost restore` can put back a copy from {backups}.") from error
    running = list(saved_games.running_games(settings.database))
    if broken := [f"#{game.id}" for game in running if not _loads(game)]:
        raise Fault(
            f"These games cannot be loaded: {', '.join(broken)}. "
            "Restore a backup, or have a moderator use `/game end` in their channels."
        )
    return f"whole, and its {len(running)} unfinished games load"


def _loads(saved: saved_games.SavedGame) -> bool:
    try:
        GAMES[saved.game].load(saved.state, parse_cards(saved.game, saved.cards))
    except (ValueError, KeyError):
        return False
    return True


def _pictures(_: Settings) -> str:
    try:
        from render.games import PRESENTERS

        for shown in PRESENTERS.values():
            game = shown.game
            state, _events = game.setup(game.cards, game.options_type(), 2, derive_seed())
            for picture in shown.table(game.view(state, None), ["One", "Δύο"]).pictures:
                picture.draw()
    except (OSError, ImportError, ValueError) as error:
        raise Fault(f"A board could not be drawn ({error}). Install Camphost again.") from error
    return "each game's cards load and its board is drawn"


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "Token": _token,
    "Data folder": _folder,
    "Database": _database,
    "Cards and fonts": _pictures,
}


def doctor() -> None:
    """Check the settings, the data and the fonts, and say how to fix each."""
    settings, healthy = read_settings(), True
    for name, check in _CHECKS.items():
        try:
            typer.echo(f"ok    {name}: {check(settings)}")
        except (Fault, files.DataError) as fault:
            typer.echo(f"FIX   {name}: {fault}")
            healthy = False
    raise typer.Exit(0 if healthy else 1)


def health() -> None:
    """Exit 0 if the running bot is connected and can save. For Docker's health check."""
    settings = read_settings()
    if settings.camphost_monitor_port is None:
        fail("CAMPHOST_MONITOR_PORT is not set, so the bot has nowhere to be asked.")
    host = settings.camphost_monitor_host.replace("0.0.0.0", "127.0.0.1")
    url = f"http://{host}:{settings.camphost_monitor_port}/health"
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=5) as response:
            typer.echo(response.read().decode())
    except OSError as error:
        fail(f"Not healthy: {error}")
