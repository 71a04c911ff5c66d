"""Reading the values that several commands and controls share."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

from discord.app_commands import Range

from bot.core import refusals, turns
from bot.discord.handlers.registry import GameKey, Option
from bot.store.rows import Pace
from engine.game import Options
from engine.games import GAMES
from render.games import PRESENTERS
from render.reading.times import length_within

PaceName: TypeAlias = Literal["live", "daily", "relaxed"]
Words: TypeAlias = Range[str, 1, 60]


def game_key(carried: str) -> GameKey:
    """The game that a control names."""
    if carried not in GAMES:
        raise refusals.UnknownControl
    return GameKey(carried)


def number(carried: str) -> int:
    """The id that a control carries."""
    if not carried.isdecimal():
        raise refusals.UnknownControl
    return int(carried)


def table_options() -> list[Option]:
    """The games' own options. One that several games have offers all their values."""
    values: dict[str, dict[str, str]] = {}
    descriptions: dict[str, str] = {}
    for shown in PRESENTERS.values():
        for name, field in shown.game.options_type.model_fields.items():
            values.setdefault(name, {}).update((v, v) for v in get_args(field.annotation))
            descriptions.setdefault(name, shown.option_help.get(name) or shown.title)
    return [Option(name, str, None, descriptions[name], choices=values[name]) for name in values]


def options_of(game: str, typed: Mapping[str, str | None]) -> Options:
    model = GAMES[game].options_type
    given = {name: value for name, value in typed.items() if value is not None}
    for name, value in given.items():
        if name not in model.model_fields:
            raise refusals.NoSuchOption(game, name)
        if value not in get_args(model.model_fields[name].annotation):
            raise refusals.NoSuchOption(game, f"{name}:{value}")
    return model.model_validate(given)


def allowance_of(pace: Pace, typed: str | None) -> int | None:
    if typed is None:
        return None
    if pace not in turns.ALLOWANCES:
        raise refusals.TimeNeedsPace
    return length_within(typed, *turns.ALLOWANCES[pace], "time")
