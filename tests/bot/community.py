"""A Discord server for tests, and the things that people do in it."""

import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
import simcord

from bot.app import create_bot
from bot.core.user import User
from bot.discord.permissions import PERMISSIONS
from tests.bot.limits import BUTTON, GALLERY, SELECT, TEXT, walk


@dataclass
class Sent:
    """A message that Discord accepted."""

    at: datetime
    channel_id: int
    body: dict


class Shown:
    """A message as someone sees it now."""

    def __init__(self, message):
        self.message = message

    def parts(self, kind):
        raw = self.message.components
        parts = walk([part if isinstance(part, dict) else part.to_dict() for part in raw])
        return [part for part in parts if part["type"] == kind]

    @property
    def text(self):
        return self.message.content or "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def is_notice(self):
        return bool(self.message.content)

    @property
    def buttons(self):
        return {part["label"]: part for part in self.parts(BUTTON)}

    @property
    def alts(self):
        return [item["description"] for part in self.parts(GALLERY) for item in part["items"]]

    @property
    def words(self):
        return "\n".join([self.text, *self.alts])

    def menu(self, placeholder):
        [found] = [m for m in self.parts(SELECT) if m["placeholder"].startswith(placeholder)]
        return found

    def moves(self):
        """Each move on offer, by its code: a button's id, or a menu's id and a value."""
        found = {
            part["custom_id"].split(":", 3)[3]: (part["custom_id"], None)
            for part in self.parts(BUTTON)
            if part["custom_id"].startswith("move:")
        }
        for menu in self.parts(SELECT):
            if menu["custom_id"].startswith("menu:"):
                found |= {o["value"]: (menu["custom_id"], o["value"]) for o in menu["options"]}
        return found


def answered(result):
    assert result.acknowledged
    message = (result.followups or [result.response])[-1]
    return message and Shown(message)


class Person:
    def __init__(self, community, member):
        self.community, self.member, self.id = community, member, member.id
        self.name = member.user.name
        self.interactions = 0

    def _actor(self, shown):
        in_dm = self.community.env.backend.dm_channels.get(self.id)
        message = shown.message
        channel_id = getattr(message, "channel_id", None) or message.channel.id
        return self.member.user if channel_id == in_dm else self.member

    async def _count(self, interaction):
        self.interactions += 1
        return answered(await interaction)

    async def slash(self, command, channel=None, **options):
        result = self.member.slash(channel or self.community.channel, command, **options)
        shown = await self._count(result)
        assert shown.message.ephemeral
        return shown

    async def slash_in_dm(self, command, **options):
        return await self._count(self.member.user.slash(command, **options))

    async def suggestions(self, command, typed="", option="choice"):
        return await self.member.autocomplete(self.community.channel, command, option, typed)

    async def press(self, shown, label):
        return await self.use(shown, shown.buttons[label]["custom_id"])

    async def pick(self, shown, placeholder, label):
        if placeholder.startswith("Look") and "Look at…" in shown.buttons:
            shown = await self.press(shown, "Look at…")
        menu = shown.menu(placeholder)
        [value] = [option["value"] for option in menu["options"] if label in option["label"]]
        return await self.use(shown, menu["custom_id"], value)

    async def use(self, shown, custom_id, value=None):
        actor = self._actor(shown)
        if value is None:
            return await self._count(actor.click(shown.message, custom_id=custom_id))
        return await self._count(actor.select(shown.message, [value], custom_id=custom_id))

    def dms(self):
        return [Shown(message) for message in self.member.user.dm_channel.history()]

    def told(self):
        """When they were notified."""
        return [sent.at for sent in self.pushes()]

    def pushes(self):
        """The messages that notified them, by mention or by DM."""
        dm = self.community.env.backend.dm_channels.get(self.id)
        return [
            sent
            for sent in self.community.sent
            if self.id in _mentioned(sent) or (sent.channel_id == dm and sent.body.get("content"))
        ]

    def rename(self, nick):
        self.community.env.backend.get_member(self.community.guild.id, self.id).nick = nick

    def close_dms(self):
        path = f"/channels/{self.member.user.dm_channel.id}/messages*"
        self.community.env.inject_error("*", path, status=403, code=50007, times=None)


class Community:
    def __init__(self, env, sent, rules):
        self.env, self.sent, self.rules = env, sent, rules
        self.guild = env.create_guild()
        self.channel = self.new_channel("games")
        self.expected_errors = 0

    @property
    def bot_member(self):
        me = simcord.UserHandle(self.env, self.env.backend.bot_user)
        return simcord.MemberActor(self.env, self.guild, me)

    def new_channel(self, name, allowed=PERMISSIONS):
        """The bot has only what its invite link asks for."""
        denied = discord.Permissions(discord.Permissions.all_channel().value & ~allowed.value)
        overwrites = {self.bot_member: discord.PermissionOverwrite.from_pair(allowed, denied)}
        return self.guild.create_text_channel(name, overwrites=overwrites)

    def person(self, name, *, moderator=False):
        rights = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("mods", permissions=rights)] if moderator else []
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    def posts(self, channel=None):
        history = (channel or self.channel).history()
        return [Shown(message) for message in history if not message.flags.ephemeral]

    def table(self, channel=None):
        """Its latest message, notices aside."""
        return [post for post in self.posts(channel) if not post.is_notice][-1]

    def notices(self, channel=None):
        return [post for post in self.posts(channel) if post.is_notice]

    async def lobby(self, *names, game="camping", **options):
        people = [self.person(name) for name in names]
        await people[0].slash("game new", game=game, **options)
        for person in people[1:]:
            await person.slash("game join")
        return people

    async def started(self, *names, **options):
        people = await self.lobby(*names, **options)
        await people[0].slash("game start")
        return people

    def waited_on(self, people):
        """By the table's last line or, where that names nobody, by the notices."""
        text = self.table().text.rpartition("⏳")[2]
        if "<@" not in text:
            text = "".join(each.text for each in self.notices() if "your move" in each.text)
        ids = re.findall(r"<@(\d+)>", text)
        return [person for person in people if str(person.id) in ids]

    async def load(self, table_id=1):
        """The saved game, for a test to compare with what was shown."""
        with self.env.time_context():
            return await self.env.bot.core.load(table_id)

    def user(self, person):
        return User(person.id, person.name, person.name, self.guild.id, self.channel.id)

    @asynccontextmanager
    async def as_the_bot(self):
        """simcord waits only for the work that it sees the bot itself begin."""
        with self.env.time_context(), self.env._bot_scope():
            yield self.env.bot.core
        await self.env.settle(idle=0.001)

    @asynccontextmanager
    async def changing(self, table_id=1):
        async with self.as_the_bot() as core, core.changing(table_id) as table:
            yield table

    async def wait(self, **length):
        await self.env.advance_time(timedelta(**length).total_seconds())

    async def stop(self):
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))

    async def outage(self, **length):
        await self.stop()
        await self.wait(**length)
        await self.restart()

    async def restart(self):
        await self.env.restart_bot(create_bot())

    def requests(self):
        """Those that count against Discord's global limit."""
        exempt = ("/interactions", "/webhooks", "/applications", "/oauth2")
        return [r for r in self.env.http_requests if not r.path.startswith(exempt)]

    def pings(self):
        return [user for sent in self.sent for user in _mentioned(sent)]


def _mentioned(sent):
    return [int(user) for user in sent.body["allowed_mentions"].get("users", [])]
