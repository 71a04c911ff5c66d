"""`/tournament`: each command is about the event of its channel, or of its thread's channel."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.finding import NEEDED, check_can_post, guest_of
from bot.commands.tournament.create import create_command
from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.times import DAY, MINUTE
from bot.host.tournament import entry, organising
from bot.ui.reply import reply
from bot.ui.screen import Screen
from bot.ui.tournament import asks
from bot.ui.tournament.asks import Call
from bot.ui.tournament.controls import Deed
from render.reading import times

Number = Range[int, 1, 10**15]
_which_event = app_commands.describe(event="An earlier event in this channel, by its number")
_WHICH_ROUND = "Which round, if not their latest"


@app_commands.guild_only()
class TournamentCommands(
    app_commands.Group, name="tournament", description="Enter, follow and organise events"
):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.add_command(create_command(host))

    async def _call(
        self,
        interaction: discord.Interaction,
        ask: Callable[[Call], Awaitable[Screen]],
        event_id: int | None = None,
    ) -> None:
        async def work() -> Screen:
            here = interaction.channel
            channel_id = (
                here.parent_id if isinstance(here, discord.Thread) else interaction.channel_id
            )
            found = event_id or await self._host.events.latest_in(channel_id or 0)
            tournament = await self._host.load_event(found) if found else None
            if tournament is None or tournament.event.channel_id != channel_id:
                raise Denied(
                    f"There is no {'such ' * bool(event_id)}event in this channel. "
                    "Use this in the event's own, or open one with `/tournament create`."
                )
            return await ask(Call(self._host, interaction, tournament))

        await reply(interaction, work())

    async def _do(
        self, interaction: discord.Interaction, deed: Deed, event_id: int | None = None
    ) -> None:
        await self._call(interaction, lambda call: asks.do(call, deed), event_id)

    @app_commands.command(description="Enter this channel's event, or check in to it")
    async def join(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, Deed.JOIN)

    @app_commands.command(description="Leave the event")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, Deed.ASK_TO_LEAVE)

    @app_commands.command(description="See each table's progress, and who is waited on")
    async def status(self, interaction: discord.Interaction) -> None:
        await self._do(interaction, Deed.STATUS)

    @app_commands.command(description="See the standings, and what decided each place")
    @_which_event
    async def standings(
        self, interaction: discord.Interaction, event: Number | None = None
    ) -> None:
        await self._do(interaction, Deed.STANDINGS, event)

    @app_commands.command(description="See the knockout rounds")
    @_which_event
    async def bracket(self, interaction: discord.Interaction, event: Number | None = None) -> None:
        await self._do(interaction, Deed.BRACKET, event)

    @app_commands.command(description="Read every announcement and ruling")
    @_which_event
    async def log(self, interaction: discord.Interaction, event: Number | None = None) -> None:
        await self._do(interaction, Deed.LOG, event)

    @app_commands.command(description="Get the standings and results as a CSV file")
    @_which_event
    async def export(self, interaction: discord.Interaction, event: Number | None = None) -> None:
        await self._do(interaction, Deed.EXPORT, event)

    @app_commands.command(description="Organisers: start the event, or open its check-in")
    async def start(self, interaction: discord.Interaction) -> None:
        def ask(call: Call) -> Awaitable[Screen]:
            check_can_post(interaction, *NEEDED)
            return call.organise(entry.start)

        await self._call(interaction, ask)

    @app_commands.command(description="Organisers: start the next round now")
    async def next(self, interaction: discord.Interaction) -> None:
        await self._call(interaction, lambda call: call.organise(organising.next_round))

    @app_commands.command(description="Organisers: add an entrant, even a late one")
    @app_commands.describe(player="Who enters, or comes back")
    async def add(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._call(interaction, lambda call: call.organise(organising.add, guest_of(player)))

    @app_commands.command(description="Organisers: take an entrant out, keeping their results")
    @app_commands.describe(player="Who is out")
    async def drop(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._call(
            interaction, lambda call: asks.ask_to_remove(call, guest_of(player), Deed.DROP)
        )

    @app_commands.command(description="Organisers: take an entrant out, and rank them last")
    @app_commands.describe(player="Who is out")
    async def disqualify(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._call(
            interaction, lambda call: asks.ask_to_remove(call, guest_of(player), Deed.DISQUALIFY)
        )

    @app_commands.command(
        description="Organisers: give an entrant's place and seat to someone else"
    )
    @app_commands.describe(player="Who leaves", substitute="Who takes over, points and all")
    async def substitute(
        self, interaction: discord.Interaction, player: discord.User, substitute: discord.User
    ) -> None:
        def ask(call: Call) -> Awaitable[Screen]:
            return call.organise(organising.substitute, guest_of(player), guest_of(substitute))

        await self._call(interaction, ask)

    @app_commands.command(description="Organisers: add time to a player's clock, or to every clock")
    @app_commands.describe(time="How much, such as 10 min", player="Who gets it, if not everyone")
    async def extend(
        self,
        interaction: discord.Interaction,
        time: Range[str, 1, 60],
        player: discord.User | None = None,
    ) -> None:
        def ask(call: Call) -> Awaitable[Screen]:
            length = times.length_within(time, MINUTE, 30 * DAY, "time")
            return asks.extend(call, length, guest_of(player) if player else None)

        await self._call(interaction, ask)

    @app_commands.command(description="Organisers: stop every clock, and hold the next round")
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._call(interaction, lambda call: call.organise(organising.pause))

    @app_commands.command(description="Organisers: take up a paused event")
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._call(interaction, lambda call: call.organise(organising.resume))

    @app_commands.command(description="Organisers: change a player's place in a finished game")
    @app_commands.describe(
        player="Whose result is wrong",
        place="Their right place; the others move to make room",
        shared="They tie with whoever else has that place",
        score="Their right score, if that is wrong too",
        round=_WHICH_ROUND,
    )
    async def correct(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        place: Range[int, 1, 99],
        shared: bool = False,
        score: Range[int, -9999, 9999] | None = None,
        round: Number | None = None,  # noqa: A002
    ) -> None:
        def ask(call: Call) -> Awaitable[Screen]:
            who = guest_of(player)
            return call.organise(organising.correct, who, round, place, shared=shared, score=score)

        await self._call(interaction, ask)

    @app_commands.command(description="Organisers: have a table play its game again")
    @app_commands.describe(player="Anyone at that table", round=_WHICH_ROUND)
    async def replay(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        round: Number | None = None,  # noqa: A002
    ) -> None:
        await self._call(
            interaction, lambda call: asks.ask_to_replay(call, guest_of(player), round)
        )

    @app_commands.command(description="Organisers: cancel the event")
    async def cancel(self, interaction: discord.Interaction) -> None:
        await self._call(interaction, asks.ask_to_cancel)
