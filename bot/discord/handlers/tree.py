"""Builds discord.py's command tree from the registered commands."""

from collections.abc import Callable, Coroutine, Mapping
from inspect import Parameter, Signature
from typing import Any, Literal, get_args, get_origin

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.core import lookup
from bot.discord.handlers.registry import (
    COMMANDS,
    USER_MENUS,
    Command,
    GameKey,
    Handler,
    Option,
    Suggest,
)
from bot.discord.handlers.request import Request
from bot.discord.handlers.responder import Responder
from render.games import PRESENTERS
from render.kit.words import clip, fold
from render.screens.me import suggestion
from render.screens.screen import MOST_OPTIONS
from render.text import ENGLISH, _, best, using
from render.text.commands import CHOICES, DESCRIPTIONS, MOVES

SERVER_ONLY = {"server", "tournament", "leaderboard", "find"}
FOR_MANAGERS = {"server"}
IN_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False)


class Translator(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, __: Any) -> str | None:
        if (code := best(locale.value)) == ENGLISH:
            return None
        with using(code):
            return clip(_(string.message), 32 if string.message in USER_MENUS else 100)


async def register(tree: app_commands.CommandTree, responder: Responder) -> None:
    groups: dict[str, app_commands.Group] = {}
    for spec in (spec for make in COMMANDS for spec in make()):
        top, _space, name = spec.path.partition(" ")
        made = _command(name or top, spec, responder)
        if not name:
            tree.add_command(_restricted(made))
            continue
        if top not in groups:
            description = locale_str(DESCRIPTIONS.get(top, MOVES))
            groups[top] = app_commands.Group(
                name=top, description=description, auto_locale_strings=False
            )
            tree.add_command(_restricted(groups[top]))
        groups[top].add_command(made)
    for name, handler in USER_MENUS.items():
        tree.add_command(_user_menu(name, handler, responder))
    await tree.set_translator(Translator())


def _user_menu(name: str, handler: Handler, responder: Responder) -> app_commands.ContextMenu:
    async def run(interaction: discord.Interaction, user: discord.User) -> None:
        await responder.command(interaction, lambda request: handler(request, user))

    return app_commands.ContextMenu(
        name=locale_str(name), callback=run, allowed_contexts=IN_SERVERS
    )


def _restricted(top: Any) -> Any:
    # Discord merges these with the tree's own, so what is not allowed must be said.
    if top.name in SERVER_ONLY:
        top.allowed_contexts = IN_SERVERS
    if top.name in FOR_MANAGERS:
        top.default_permissions = discord.Permissions(manage_guild=True)
    return top


def _command(
    name: str, spec: Command, responder: Responder
) -> app_commands.Command[Any, ..., None]:
    options = list(spec.options)
    if spec.at_table and all(option.name != "game" for option in options):
        options.append(Option("game", str, None, suggest=suggest_tables))

    async def run(interaction: discord.Interaction, **given: Any) -> None:
        named = given.pop("game") if spec.at_table else None
        await responder.command(interaction, lambda request: spec.handler(request, **given), named)

    keyword = Parameter.KEYWORD_ONLY
    run.__signature__ = Signature(  # type: ignore[attr-defined]
        [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
        + [Parameter(o.name, keyword, annotation=_type(o), default=o.default) for o in options]
    )
    app_commands.describe(**{o.name: _description(spec, o) for o in options})(run)
    app_commands.choices(**{o.name: found for o in options if (found := _choices(o))})(run)
    made: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=name,
        description=locale_str(spec.description or DESCRIPTIONS[spec.path]),
        callback=run,
        auto_locale_strings=False,
    )
    for option in options:
        if option.suggest:
            made.autocomplete(option.name)(_completer(responder, option.suggest))
    return made


def _description(spec: Command, option: Option) -> locale_str:
    own = DESCRIPTIONS.get(f"{spec.path}: {option.name}")
    return locale_str(own or option.description or DESCRIPTIONS[f": {option.name}"])


def _bare(option: Option) -> Any:
    """Its type, without `| None`."""
    types = get_args(option.annotation)
    return types[0] if type(None) in types else option.annotation


def _type(option: Option) -> Any:
    return str if _choices(option) else option.annotation


def _choices(option: Option) -> list[Choice[str]]:
    bare, names = _bare(option), option.choices or {}
    if bare is GameKey:
        names = {key: shown.title for key, shown in PRESENTERS.items()}
    elif get_origin(bare) is Literal:
        names = {value: value for value in get_args(bare)}
    return [
        Choice(name=locale_str(name) if name in CHOICES else name, value=value)
        for value, name in names.items()
    ]


def _completer(
    responder: Responder, suggest: Suggest
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def complete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await responder.suggest(interaction, lambda request: suggest(request, typed))
        return [Choice(name=name, value=value) for value, name in found.items()][:MOST_OPTIONS]

    return complete


async def suggest_tables(
    request: Request, typed: str, game: str | None = None
) -> Mapping[str, str]:
    tables = await lookup.choices(request.core, request.user, game)
    names = {str(table.id): suggestion(table) for table in tables}
    return {number: name for number, name in names.items() if fold(typed) in fold(name)}
