"""`camphost cards`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failing import fail
from engine import owncards
from engine.cardfile import BadCards
from engine.game import AnyGame
from engine.games import GAMES

app = typer.Typer(help="Print and check card files.", no_args_is_help=True)


def game_named(name: str) -> AnyGame:
    game = GAMES.get(name.strip().casefold())
    if game is None:
        message = f"There is no game called {name!r}. Choose from: {', '.join(GAMES)}."
        raise typer.BadParameter(message, param_hint="GAME")
    return game


def read_cards(path: Path, game: AnyGame | None = None) -> owncards.OwnCards:
    with path.open("rb") as file:
        saved = file.read(owncards.MOST_BYTES + 1)
    try:
        return owncards.check(saved, game)
    except BadCards as error:
        fail(f"{path} cannot be used.\n{error}")


@app.command()
def export(game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")]) -> None:
    """Print a game's card file, with its comments."""
    typer.echo(game_named(game).card_source.encode(), nl=False)


@app.command()
def check(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Check a card file, and list every mistake in it."""
    own = read_cards(file)
    cards = own.game.parse_cards(own.source)
    same = " It is the same as the built-in one." * (cards == own.game.cards)
    typer.echo(f"This is a good card file for {own.game.key}.{same}")
