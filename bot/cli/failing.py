"""How a command gives up."""

from typing import NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def problems(error: ValidationError) -> str:
    """One line for each field that is wrong. Values are left out, since one may be a secret."""
    return "\n".join(
        f"  {'.'.join(map(str, problem['loc'])) or 'file'}: {problem['msg']}"
        for problem in error.errors()[:10]
    )


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fail(f"A setting is wrong; .env.example explains each.\n{problems(error)}")
    except UnicodeDecodeError:
        fail("The .env file is not UTF-8 text. Save it again as UTF-8.")
