"""Commands whose options are known only once the games are."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    annotation: Any
    description: str
    required: bool = False


def command(
    name: str,
    description: str,
    callback: Callable[..., Coroutine[Any, Any, None]],
    options: list[Option],
) -> app_commands.Command[Any, ..., None]:
    """`callback` gets the interaction and, by keyword, each option or None."""

    async def run(interaction: discord.Interaction, **given: Any) -> None:
        await callback(interaction, **given)

    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)] + [
        Parameter(
            option.name,
            Parameter.KEYWORD_ONLY,
            annotation=option.annotation,
            default=Parameter.empty if option.required else None,
        )
        for option in options
    ]
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    app_commands.describe(**{option.name: option.description for option in options})(run)
    return app_commands.Command(name=name, description=description, callback=run)
