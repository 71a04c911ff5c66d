"""`camphost verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.failing import fail, problems
from engine import record as records

MOST_BYTES = 20_000_000


def verify(
    record: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A game's record")],
) -> None:
    """Replay a record, and exit 0 only if all of it holds."""
    if record.stat().st_size > MOST_BYTES:
        fail(f"{record} is over {MOST_BYTES // 1_000_000} MB, which no record is.")
    try:
        parsed = records.Record.model_validate(json.loads(record.read_bytes()))
        records.verify(parsed)
    except ValidationError as error:
        fail(f"{record} is not a Camphost record:\n{problems(error)}")
    except (ValueError, RecursionError) as error:
        fail(f"{record} is not JSON: {error}")
    except records.BadRecord as error:
        fail(f"{record} does not hold. {error}")
    ending = "finished" if parsed.finished else "ended early"
    typer.echo(f"The record holds: {len(parsed.moves)} moves, {ending}, scores {parsed.scores}.")
    typer.echo(f"Its seed's hash, which was posted at the start, is {parsed.seed_hash}")
