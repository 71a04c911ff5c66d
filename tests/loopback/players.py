"""People at the loopback Discord, who know only what the bot has shown them."""

import asyncio
from types import SimpleNamespace

from discord import ButtonStyle, InteractionType

from tests.bot.club import Shown
from tests.bot.limits import BUTTON, SELECT
from tests.loopback.server import PATIENCE

SUBCOMMAND, STRING = 1, 3


class Player:
    def __init__(self, loopback, channel_id, name):
        self.loopback, self.channel_id = loopback, channel_id
        self.id = loopback.backend.make_user(name).id
        loopback.backend.add_member(loopback.guild.id, self.id)
        self.panel = None

    async def _ask(self, kind, data, message=None):
        answer = self.loopback.interact(kind, self.id, self.channel_id, data, message)
        return await asyncio.wait_for(answer, PATIENCE)

    def _command(self, command, options, **extra):
        name, subcommand = command.split()
        given = [{"name": k, "type": STRING, "value": v, **extra} for k, v in options.items()]
        return {
            "id": self.loopback.backend.commands[None][name, 1]["id"],
            "name": name,
            "type": 1,
            "options": [{"name": subcommand, "type": SUBCOMMAND, "options": given}],
        }

    async def slash(self, command, **options):
        data = self._command(command, options)
        return Shown(SimpleNamespace(**await self._ask(InteractionType.application_command, data)))

    async def suggestions(self, command, typed=""):
        data = self._command(command, {"choice": typed}, focused=True)
        return (await self._ask(InteractionType.autocomplete, data))["choices"]

    async def click(self, custom_id, value=None):
        """On the panel as it was last seen, which the answer replaces."""
        data = {"custom_id": custom_id, "component_type": BUTTON}
        if value is not None:
            data |= {"component_type": SELECT, "values": [value]}
        answer = await self._ask(InteractionType.component, data, vars(self.panel.message))
        self.panel = Shown(SimpleNamespace(**answer))

    async def refresh(self):
        await self.click(self.panel.buttons["Refresh"]["custom_id"])

    @property
    def moves(self):
        """None while others are waited on: taking back a finished turn would race with them."""
        if "⏳ Waiting for" in self.panel.text:
            return {}
        return {code: how for code, how in self.panel.moves().items() if code.startswith("[")}

    @property
    def finished(self):
        return "Get the record" in self.panel.buttons

    @property
    def refused(self):
        return "> ⚠️" in self.panel.text

    def choose(self, rng):
        """The code of a move: mostly the suggested one, so that the game gets on."""
        green = [b for b in self.panel.parts(BUTTON) if b["style"] == ButtonStyle.success.value]
        suggested = [
            code for code, how in self.moves.items() for b in green if how[0] == b["custom_id"]
        ]
        return rng.choice(suggested if suggested and rng.random() < 0.6 else list(self.moves))


async def new_game(loopback, people, computers=()):
    """A Camping Season game in a channel of its own, with each player's panel open."""
    channel_id = loopback.new_channel("games")
    players = [Player(loopback, channel_id, f"Player {n + 1}") for n in range(people)]
    host, *guests = players
    await host.slash("game new", game="camping")
    for guest in guests:
        await guest.slash("game join")
    for level in computers:
        await host.slash("game addbot", level=level)
    host.panel = await host.slash("game start")
    for guest in guests:
        guest.panel = await guest.slash("game play")
    return players


async def turns(players):
    """Yields a player who has a move on their panel, until the game is over."""
    while not any(player.finished for player in players):
        if not any(player.moves for player in players):
            for player in players:
                await player.refresh()
        for player in players:
            if player.moves:
                yield player
