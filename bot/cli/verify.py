"""`camphost verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.failing import fail, problems
from engine import record as records
from render.kit.words import plain

MOST_BYTES = 20_000_000

RecordFile = Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A game's record")]


def verified(path: Path) -> records.Record:
    """The record in a file, if all of it holds."""
    if path.stat().st_size > MOST_BYTES:
        fail(f"{path} is over {MOST_BYTES // 1_000_000} MB, which no record is.")
    try:
        record = records.Record.model_validate(json.loads(path.read_bytes()))
        records.verify(record)
    except ValidationError as error:
        fail(f"{path} is not a Camphost record:\n{problems(error)}")
    except (ValueError, RecursionError) as error:
        fail(f"{path} is not JSON: {error}")
    except records.RefusedMove as error:
        from render.games import PRESENTERS  # slow to import, and seldom needed

        told = plain(PRESENTERS[record.game].refusal(error.view, error.reason))
        fail(f"{path} does not hold. {error} Its player would have been told: {told}")
    except records.BadRecord as error:
        fail(f"{path} does not hold. {error}")
    return record


def verify(record: RecordFile) -> None:
    """Replay a record, and exit 0 only if all of it holds."""
    parsed = verified(record)
    ending = "finished" if parsed.finished else "ended early"
    typer.echo(f"The record holds: {len(parsed.moves)} moves, {ending}, scores {parsed.scores}.")
    typer.echo(f"Its seed's hash, which was posted at the start, is {parsed.seed_hash}")
