"""`camphost cards`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failing import fail
from engine.game import AnyGame
from engine.games import GAMES
from engine.mistakes import BadCards
from engine.owncards import OwnCards
from render import cardfiles
from render.cardfiles.wording import describe

app = typer.Typer(help="Export and check card files.", no_args_is_help=True)


def game_named(name: str) -> AnyGame:
    game = GAMES.get(name.strip().casefold())
    if game is None:
        message = f"There is no game called {name!r}. Choose from: {', '.join(GAMES)}."
        raise typer.BadParameter(message, param_hint="GAME")
    return game


def read_cards(path: Path, game: AnyGame | None = None) -> OwnCards:
    with path.open("rb") as file:
        saved = file.read(cardfiles.MOST_BYTES + 1)
    try:
        return cardfiles.check(saved, game)
    except BadCards as error:
        fail("\n".join([f"{path} cannot be used.", *map(describe, error.mistakes)]))


@app.command()
def export(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    out: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Write to this file: a workbook if it ends in .xlsx."),
    ] = None,
) -> None:
    """Print a game's card file, with its comments, or save it."""
    rules = game_named(game)
    if out is None:
        typer.echo(rules.card_source.encode(), nl=False)
        return
    as_workbook = out.suffix.casefold() == ".xlsx"
    source = rules.card_source
    try:
        out.write_bytes(cardfiles.workbook(rules, source) if as_workbook else source.encode())
    except OSError as error:
        fail(f"{out} cannot be written: {error.strerror}.")


@app.command()
def check(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Check a card file, TOML or .xlsx, and list its mistakes."""
    own = read_cards(file)
    same = " It is the same as the built-in one." * own.built_in
    typer.echo(f"This is a good card file for {own.game.key}.{same}")
