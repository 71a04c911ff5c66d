"""People at the loopback Discord, who know only what the bot has shown them."""

import asyncio
from copy import copy
from functools import cache, lru_cache
from itertools import count
from types import SimpleNamespace

from discord import ButtonStyle, InteractionType
from simcord.backend import serializers
from simcord.interactions import walk_to_subcommand

from bot.core.lobby import seating
from engine.chance import derive_seed
from tests.bot.community import Shown
from tests.bot.limits import BUTTON, SELECT, USER_MENU, USER_SELECT
from tests.loopback.launcher import HOST
from tests.loopback.server import PATIENCE, until

SUBCOMMAND, USER, ATTACHMENT = 1, 6, 11
STALE = "That was for an earlier step"


def options_of(loopback, command):
    """As the bot registered them, by name."""
    name, *rest = command.split()
    spec, _ = walk_to_subcommand(loopback.backend.commands[None][name, 1], rest)
    return {option["name"]: option for option in spec.get("options", [])}


@lru_cache(maxsize=64)
def _moves(panel):
    if "⏳ Waiting for" in panel.text:
        return {}
    return {code: how for code, how in panel.moves().items() if code.startswith("[")}


class Player:
    def __init__(self, loopback, channel_id, name, *, admin=False):
        self.loopback, self.channel_id = loopback, channel_id
        backend = loopback.backend
        guild = backend.get_guild(backend.get_channel(channel_id).guild_id)
        roles = [role.id for role in guild.roles.values() if admin and role.name == "admins"]
        self.id = backend.make_user(name).id
        backend.add_member(guild.id, self.id, roles=roles)
        self.panel = None

    def at(self, channel_id):
        """The same person, in another channel."""
        twin = copy(self)
        twin.channel_id, twin.panel = channel_id, None
        return twin

    async def _ask(self, kind, data, message=None, **how):
        answer = self.loopback.interact(kind, self.id, self.channel_id, data, message, **how)
        return await asyncio.wait_for(answer, PATIENCE)

    def _command(self, command, options, focused=None):
        backend, known = self.loopback.backend, options_of(self.loopback, command)
        name, *groups = command.split()
        given = [
            {"name": key, "type": known[key]["type"], "value": value, "focused": key == focused}
            for key, value in options.items()
        ]
        users = [option["value"] for option in given if option["type"] == USER]
        files = [self._attach(option) for option in given if option["type"] == ATTACHMENT]
        for group in reversed(groups):
            given = [{"name": group, "type": SUBCOMMAND, "options": given}]
        return {
            "id": backend.commands[None][name, 1]["id"],
            "name": name,
            "type": 1,
            "options": given,
            "resolved": self._resolved(users) | {"attachments": {f["id"]: f for f in files}},
        }

    def _attach(self, option):
        key, uploads = str(len(self.loopback.uploads) + 1), self.loopback.uploads
        uploads[key], option["value"] = option["value"], key
        url = f"http://{HOST}:{self.loopback.port}/uploads/{key}"
        return {
            "id": key,
            "filename": "file",
            "size": len(uploads[key]),
            "url": url,
            "proxy_url": url,
        }

    def _resolved(self, ids):
        users = self.loopback.backend.users
        return {"users": {key: serializers.user_payload(users[int(key)]) for key in ids}}

    async def slash(self, command, **options):
        """A person is given as their id, in a string, and a file as its bytes."""
        data = self._command(command, options)
        return Shown(SimpleNamespace(**await self._ask(InteractionType.application_command, data)))

    async def user_menu(self, name, target):
        data = {
            "id": self.loopback.backend.commands[None][name, USER_MENU]["id"],
            "name": name,
            "type": USER_MENU,
            "target_id": str(target.id),
            "resolved": self._resolved([str(target.id)]),
        }
        return Shown(SimpleNamespace(**await self._ask(InteractionType.application_command, data)))

    async def suggestions(self, command, typed="", option="choice", **others):
        data = self._command(command, {**others, option: typed}, focused=option)
        return (await self._ask(InteractionType.autocomplete, data))["choices"]

    async def use(self, shown, custom_id, value=None, *, users=(), silent=False):
        """Any id, on any message: nothing checks that the message has such a control."""
        data = {"custom_id": custom_id, "component_type": BUTTON}
        if users:
            data |= {"component_type": USER_SELECT, "values": users}
            data["resolved"] = self._resolved(users)
        elif value is not None:
            data |= {"component_type": SELECT, "values": [value]}
        answer = await self._ask(
            InteractionType.component, data, vars(shown.message), silent=silent
        )
        return answer and Shown(SimpleNamespace(**answer))

    async def click(self, custom_id, value=None):
        """On the panel as it was last seen, which the answer replaces."""
        self.panel = await self.use(self.panel, custom_id, value)

    async def make(self, code):
        await self.click(*self.moves[code])
        assert not self.refused, self.panel.text

    @property
    def table(self):
        """The latest message in their channel, notices aside."""
        backend = self.loopback.backend
        for post in reversed(self.loopback.posts(self.channel_id)):
            if post.components and not post.content:
                return Shown(SimpleNamespace(**serializers.message_payload(backend, post)))
        return Shown(SimpleNamespace(components=[], content=""))

    @property
    def called(self):
        """By the table's last line or, where that names nobody, by a notice."""
        text = self.table.text.partition("⏳")[2]
        if text and "<@" not in text:
            text = "".join(post.content or "" for post in self.loopback.posts(self.channel_id))
        return f"<@{self.id}>" in text

    @property
    def game_over(self):
        return any(part["custom_id"].startswith("export:") for part in self.table.parts(BUTTON))

    @property
    def dms(self):
        channel_id = self.loopback.backend.dm_channels.get(self.id)
        return [Shown(post) for post in self.loopback.posts(channel_id)] if channel_id else []

    async def refresh(self):
        """A panel that has no such button is opened again."""
        if button := self.panel.buttons.get("Refresh"):
            await self.click(button["custom_id"])
        else:
            self.panel = await self.slash("game play")

    @property
    def moves(self):
        """None while others are waited on: taking back a finished turn would race with them."""
        return _moves(self.panel)

    @property
    def finished(self):
        return any(part["custom_id"].startswith("export:") for part in self.panel.parts(BUTTON))

    @property
    def refused(self):
        return "> ⚠️" in self.panel.text.replace("> ⚠️ I cannot send you DMs", "")

    def choose(self, rng):
        """The code of a move: mostly the suggested one, so that the game gets on."""
        green = [b for b in self.panel.parts(BUTTON) if b["style"] == ButtonStyle.success.value]
        suggested = [
            code for code, how in self.moves.items() for b in green if how[0] == b["custom_id"]
        ]
        return rng.choice(suggested if suggested and rng.random() < 0.6 else list(self.moves))


async def _lobby(loopback, people, computers=(), game="camping", **options):
    channel_id = loopback.new_channel("games")
    players = [Player(loopback, channel_id, f"Player {n + 1}") for n in range(people)]
    host, *guests = players
    await host.slash("game new", game=game, **options)
    for guest in guests:
        await guest.slash("game join")
    for level in computers:
        await host.slash("game addbot", level=level)
    return players


async def _start(players):
    host, *guests = players
    host.panel = await host.slash("game start")
    for guest in guests:
        guest.panel = await guest.slash("game play")
    return players


async def new_game(loopback, *args, **options):
    """A game in a channel of its own, with each player's panel open."""
    return await _start(await _lobby(loopback, *args, **options))


async def seeded_game(bot, *args, **options):
    """The same, but its seed is fixed, and seats the players in the order of joining."""
    players = await _lobby(bot.loopback, *args, **options)
    sql = "UPDATE tables SET seed = ? WHERE channel_id = ?"
    bot.sql(sql, _seed_that_keeps_the_order(), players[0].channel_id)
    bot.knows(*players)
    return await _start(players)


@cache
def _seed_that_keeps_the_order():
    seeds = (derive_seed("loopback", n) for n in count())
    return next(seed for seed in seeds if seating(seed, 6) == list(range(6)))


async def started_event(bot, entrants, limits=None, **terms):
    """The rate limits hold from its start, since the sign-up is far quicker than a real one."""
    loopback = bot.loopback
    channel_id = loopback.new_channel("games")
    organiser = Player(loopback, channel_id, "Organiser", admin=True)
    await organiser.slash("tournament create", name="Cup", game="camping", cap=entrants, **terms)
    players = [Player(loopback, channel_id, f"Player {n}") for n in range(entrants)]
    for player in players:
        await player.slash("tournament join")
    await until(lambda: not bot.sql("SELECT 1 FROM events WHERE due > done"))
    loopback.rate_limits = limits
    await organiser.slash("tournament start")
    return players


TENT = '["expand","tent"]'
END_OF_WINTER = (TENT, '["work","staff",1]', '["done"]', '["pass"]')


async def in_winter(bot, people, **options):
    """A table of Camping Season whose players have picked a Bonus card, and have $100k."""
    players = await seeded_game(bot, people, **options)
    for player in players:
        await player.make(next(iter(player.moves)))
    table_id = bot.table_in(players[0].channel_id)
    await bot.posted(table_id)
    return table_id, players


async def end_winter(player, steps=END_OF_WINTER):
    for code in steps:
        await player.make(code)


async def turns(players):
    """Yields a player who has a move on their panel, until the game is over."""
    pause = 0.005
    while not any(player.finished for player in players):
        if not any(player.moves for player in players):
            await asyncio.sleep(pause)
            pause = min(2 * pause, 1)  # or a slow computer player would trip the limit on clicks
            for player in players:
                await player.refresh()
        else:
            pause = 0.005
        for player in players:
            if player.moves:
                yield player
