"""`/game new`. Its table options come from the games' own options models."""

from contextlib import suppress
from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.finding import check_can_post, guest_of
from bot.commands.signature import Option, command
from bot.host import clocks, lobby
from bot.host.errors import Denied
from bot.host.host import Host
from bot.store.rows import Pace
from bot.store.tables import ChannelBusy
from bot.ui.reply import reply
from bot.ui.screen import Screen, notice
from bot.ui.sending import FAILURES
from bot.ui.visit import user_of
from engine.game import Options
from engine.games import GAMES
from render.games import PRESENTERS
from render.kit.words import bold, clip, listed
from render.reading import times

_PACES = "live: minutes a turn; daily: 24 hours a turn; relaxed: no deadlines (the default)"
GAME_CHOICES = [Choice(name=shown.title, value=key) for key, shown in PRESENTERS.items()]
TABLE_OPTIONS = list(
    {
        name: Option(name, field.annotation, clip(f"{shown.title}: {field.description}", 100))
        for shown in PRESENTERS.values()
        for name, field in shown.game.options_type.model_fields.items()
    }.values()
)


def new_command(host: Host) -> app_commands.Command[Any, ..., None]:
    async def new(interaction: discord.Interaction, **given: Any) -> None:
        await reply(interaction, _open(host, interaction, **given))

    made = command(
        "new",
        "Open a lobby in this channel",
        new,
        [
            Option("game", str, "What to play", required=True),
            Option("pace", Literal["live", "daily", "relaxed"], _PACES),
            Option(
                "time", app_commands.Range[str, 1, 40], "For each turn, such as 3 min or 2 days"
            ),
            Option("invite", discord.User, "Reserve a seat for someone"),
            Option("rated", bool, "Count it for this server's ratings; needs two people"),
            *TABLE_OPTIONS,
        ],
    )
    return app_commands.choices(game=GAME_CHOICES)(made)


async def _open(
    host: Host,
    interaction: discord.Interaction,
    game: str,
    pace: str | None,
    time: str | None,
    invite: discord.User | None,
    rated: bool | None,
    **options: str | None,
) -> Screen:
    guild_id, channel_id = check_can_post(interaction)
    open_table = partial(
        lobby.open_table,
        host,
        GAMES[game],
        options_of(game, options),
        guild_id=guild_id,
        author=user_of(interaction),
        guests=[guest_of(invite)] if invite else [],
        pace=Pace(pace or Pace.RELAXED),
        allowance=allowance_of(Pace(pace or Pace.RELAXED), time),
        rated=bool(rated),
    )
    with suppress(ChannelBusy):
        await open_table(channel_id=channel_id)
        return notice("Your lobby is open. Press **Start** there when everyone has a seat.")
    thread = await _open_thread(interaction, PRESENTERS[game].title)
    await open_table(channel_id=thread.id)
    return notice(f"This channel has a game already, so your lobby is in {thread.mention}.")


def options_of(game: str, typed: dict[str, str | None]) -> Options:
    model = GAMES[game].options_type
    given = {name: value for name, value in typed.items() if value is not None}
    if foreign := [f"`{name}`" for name in given if name not in model.model_fields]:
        raise Denied(f"{PRESENTERS[game].title} has no option {listed(foreign)}. Leave it out.")
    return model.model_validate(given)


def allowance_of(pace: Pace, typed: str | None) -> int | None:
    if typed is None:
        return None
    if pace not in clocks.ALLOWANCES:
        raise Denied("A `time` needs the `pace` to be live or daily.")
    return times.length_within(typed, *clocks.ALLOWANCES[pace], "time")


async def _open_thread(interaction: discord.Interaction, title: str) -> discord.Thread:
    channel, name = interaction.channel, interaction.user.display_name
    if not isinstance(channel, discord.TextChannel):
        raise Denied(
            "There is a game here already. `/game new` in a text channel opens another, "
            "and `/game end` ends this one."
        )
    check_can_post(interaction, "create_public_threads", "send_messages_in_threads")
    try:
        starter = await channel.send(f"{bold(name)} opened another table: {title}.")
        return await starter.create_thread(name=clip(f"{title} with {name}", 100))
    except FAILURES as error:
        raise Denied("Discord would not let me open a thread. Try another channel.") from error
