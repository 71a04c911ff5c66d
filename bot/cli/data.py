"""`camphost backup` and `camphost restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failing import fail, read_settings
from bot.store import files
from bot.store.restore import restore as put_back


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except files.DataError as error:
        fail(str(error))


def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="Where to write the copy.")],
    force: Annotated[bool, typer.Option("--force", help="Overwrite FILE if it exists.")] = False,
) -> None:
    """Copy the database to a file. The bot may be running."""
    database = read_settings().database
    if file.resolve() == database.resolve():
        fail(f"{file} is the database itself. Name another file.")
    if file.exists() and not force:
        fail(f"{file} already exists. Name another file, or add --force to overwrite it.")
    with _explained():
        files.back_up(database, file)
    typer.echo(f"Backed up to {file}. It holds every secret card, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the present database.")] = False,
) -> None:
    """Put a backup in the database's place. The bot must be stopped."""
    database = read_settings().database
    if database.exists() and not force:
        fail(
            f"{database} already exists, and restoring would undo every move since the backup.\n"
            "Add --force to go ahead. The present database is then kept under backups/."
        )
    with _explained():
        kept = put_back(file, database, datetime.now(UTC))
    typer.echo(f"Restored {file}." + (f" What it replaced is in {kept}." if kept else ""))
