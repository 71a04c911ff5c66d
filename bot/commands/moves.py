"""Each game's own command: a subcommand for each kind of action, made from its action types."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.finding import WHICH_GAME, find, suggest_games
from bot.commands.signature import Option, command
from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Hosted
from bot.host.moves import Stamp
from bot.host.times import milliseconds
from bot.ui.asks import playing
from bot.ui.ids import Id, Verb, decode, encode, field_names
from bot.ui.reply import reply
from bot.ui.screen import MOST_OPTIONS, Screen
from engine.game import Action, NotNow, Refused
from render.presenter import AnyPresenter, Label
from render.reading import choices as typed


def move_commands(host: Host, shown: AnyPresenter) -> app_commands.Group:
    group = app_commands.Group(name=shown.command, description=f"Make a move in {shown.title}")
    for kind in shown.game.action_types:
        group.add_command(_subcommand(host, shown, kind))
    return group


def _subcommand(
    host: Host, shown: AnyPresenter, kind: type[Action]
) -> app_commands.Command[Any, ..., None]:
    rules = shown.game

    def labelled(hosted: Hosted, seat: int, actions: list[Action]) -> dict[Action, Label]:
        view, names = hosted.view(seat), hosted.table.names
        return {a: shown.label(view, a, names) for a in actions if type(a) is kind}

    async def move(interaction: discord.Interaction, game: str | None, choice: str) -> Screen:
        picked = Id.parse(choice)
        if picked and type(decode(rules, picked.rest)) is kind:
            visit = await find(host, interaction, game or str(picked.table_id), rules.key)
            if visit.hosted.table.id != picked.table_id:
                raise Denied("That choice was listed for another game. Pick the game first.")
            return await playing.move_by_code(visit, Stamp(picked.number), picked.rest)

        def read(hosted: Hosted, seat: int) -> Action:
            if not field_names(kind):
                return kind()
            # Illegal offers count too, so that naming one tells the player what stands in its way.
            labels = labelled(hosted, seat, [a for a, _ in rules.offers(hosted.state, seat)])
            if not labels:
                raise Refused(NotNow())
            return typed.meant(choice, labels)

        visit = await find(host, interaction, game, rules.key)
        return await playing.move(visit, Stamp(sent_at=milliseconds(interaction.created_at)), read)

    async def run(interaction: discord.Interaction, game: str | None, choice: str = "") -> None:
        await reply(interaction, move(interaction, game, choice))

    async def choices(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        try:
            visit = await find(host, interaction, interaction.namespace.game, rules.key)
            hosted, table = visit.hosted, visit.hosted.table
            seat = hosted.seat_of(visit.user)
            labels = labelled(hosted, seat, rules.legal(hosted.state, seat) if table.open else [])
        except Denied:
            return []
        decision = table.seats[seat].decision
        return [
            Choice(
                name=typed.suggestion(labels[action]),
                value=str(Id(Verb.MOVE, table.id, decision, encode(rules, action))),
            )
            for action in typed.suggested(text, labels)[:MOST_OPTIONS]
        ]

    async def games(interaction: discord.Interaction, text: str) -> list[Choice[str]]:
        return await suggest_games(host, interaction, text, rules.key)

    options = [Option("game", str, WHICH_GAME)]
    if field_names(kind):
        options.insert(0, Option("choice", str, "Pick from the list, or type it", required=True))
    made = command(kind.kind, shown.commands[kind], run, options)
    made.autocomplete("game")(games)
    if field_names(kind):
        made.autocomplete("choice")(choices)
    return made
