"""`camphost replay`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failing import fail
from bot.cli.verify import RecordFile, verified


def replay(
    record: RecordFile,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write into")],
) -> None:
    """Verify a record, and write its pictures and a page that steps through it."""
    from render.replay.page import page  # so that the other commands start without it

    game, index, pictures = verified(record), out / "index.html", []

    def keep(name: str, png: bytes) -> None:
        (out / name).write_bytes(png)
        pictures.append(name)

    try:
        out.mkdir(parents=True, exist_ok=True)
        index.write_bytes(page(game, keep))
    except OSError as error:
        fail(f"{out} cannot be written: {error.strerror}")
    typer.echo(f"Open {index} in a browser. It needs none of the {len(pictures)} PNGs beside it.")
