"""`/game`: the lobby, and all that is the same in every game."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.finding import WHICH_GAME, check_can_post, find, guest_of, suggest_games
from bot.host.host import Host
from bot.host.moves import Stamp
from bot.host.times import milliseconds
from bot.ui import watch
from bot.ui.asks import looking, managing, playing, seating
from bot.ui.reply import reply
from bot.ui.screen import Screen
from bot.ui.table import SEATED_LEVELS
from bot.ui.visit import Visit

_which_game = app_commands.describe(game=WHICH_GAME)


class GameCommands(app_commands.Group, name="game", description="Open, join, play and watch games"):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

        async def games(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            return await suggest_games(host, interaction, typed)

        for command in self.commands:
            if isinstance(command, app_commands.Command) and command.get_parameter("game"):
                command.autocomplete("game")(games)

    async def _visit(
        self,
        interaction: discord.Interaction,
        ask: Callable[[Visit], Awaitable[Screen]],
        named: str | None = None,
    ) -> None:
        async def work() -> Screen:
            return await ask(await find(self._host, interaction, named))

        await reply(interaction, work())

    @app_commands.command(
        description="Take a seat in this channel's lobby, or one left open in its game"
    )
    async def join(self, interaction: discord.Interaction) -> None:
        await self._visit(interaction, seating.join)

    @app_commands.command(description="Give up your seat in the lobby")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._visit(interaction, seating.leave)

    @app_commands.command(description="Reserve a seat in the lobby for someone")
    @app_commands.describe(player="Who the seat is for")
    async def invite(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._visit(
            interaction,
            lambda visit: seating.invite(visit, [guest_of(player)]),
        )

    @app_commands.command(description="Remove someone from the lobby")
    @app_commands.describe(player="Whose seat to free")
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self._visit(interaction, lambda visit: seating.remove(visit, str(player.id)))

    @app_commands.command(description="Seat a computer player in the lobby")
    @app_commands.describe(level="How well it plays")
    @app_commands.choices(level=[Choice(name=level, value=level) for level in SEATED_LEVELS])
    async def addbot(self, interaction: discord.Interaction, level: str) -> None:
        await self._visit(interaction, lambda visit: seating.add_computer(visit, level))

    @app_commands.command(description="Start the game with those who are seated")
    async def start(self, interaction: discord.Interaction) -> None:
        await self._visit(interaction, seating.start)

    @app_commands.command(description="Open your private panel, with your board and your moves")
    @_which_game
    async def play(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, Visit.panel, game)

    @app_commands.command(description="See the table and every player's board")
    @_which_game
    async def board(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, looking.look, game)

    @app_commands.command(description="See your secret cards")
    @_which_game
    async def hand(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, lambda visit: looking.look(visit, watch.SECRETS), game)

    @app_commands.command(description="Read what has happened so far")
    @_which_game
    async def log(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, looking.log, game)

    @app_commands.command(description="Take back your last move, if it revealed nothing")
    @_which_game
    async def undo(self, interaction: discord.Interaction, game: str | None = None) -> None:
        stamp = Stamp(sent_at=milliseconds(interaction.created_at))
        await self._visit(interaction, lambda visit: playing.undo(visit, stamp), game)

    @app_commands.command(description="End the game early, or vote to")
    @_which_game
    async def end(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, managing.ask_to_end, game)

    @app_commands.command(description="Get the record of a game that is over")
    @_which_game
    async def export(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, looking.export, game)

    @app_commands.command(description="Get a web page that steps through a game that is over")
    @_which_game
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, looking.replay, game)

    @app_commands.command(description="Leave standing orders, or queue your next moves")
    @_which_game
    async def orders(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, playing.orders, game)

    @app_commands.command(description="Remind the players that the game is waiting for")
    @_which_game
    async def nudge(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, managing.nudge, game)

    @app_commands.command(description="Vote to stop every clock")
    @_which_game
    async def pause(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, managing.pause, game)

    @app_commands.command(description="Take up a paused or shelved game")
    @_which_game
    async def resume(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, managing.resume, game)

    @app_commands.command(description="Give up your seat for good")
    @_which_game
    async def resign(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._visit(interaction, seating.ask_to_resign, game)

    @app_commands.command(description="Give another player more time")
    @app_commands.describe(player="Who gets it, if not everyone who is waited on", game=WHICH_GAME)
    async def extend(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: str | None = None,
    ) -> None:
        only = player.id if player else None
        await self._visit(interaction, lambda visit: managing.extend(visit, only), game)

    @app_commands.command(description="Offer your seat to someone else")
    @app_commands.describe(player="Who may take it", game=WHICH_GAME)
    async def substitute(
        self, interaction: discord.Interaction, player: discord.User, game: str | None = None
    ) -> None:
        await self._visit(
            interaction, lambda visit: seating.offer_seat(visit, guest_of(player)), game
        )

    @app_commands.command(description="Vote to replace a player who has gone missing")
    @app_commands.describe(player="Who the game is waiting for", game=WHICH_GAME)
    async def replace(
        self, interaction: discord.Interaction, player: discord.User, game: str | None = None
    ) -> None:
        await self._visit(interaction, lambda visit: seating.ask_to_replace(visit, player.id), game)

    @app_commands.command(description="Bring one of your games to this channel")
    @app_commands.describe(game="Which game")
    async def move(self, interaction: discord.Interaction, game: str) -> None:
        def ask(visit: Visit) -> Awaitable[Screen]:
            return managing.move_here(visit, *check_can_post(interaction))

        await self._visit(interaction, ask, game)
