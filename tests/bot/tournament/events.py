"""An event in a community, and quick ways through its games."""

import csv
from io import StringIO
from random import Random

import simcord

from bot.core import moves
from bot.core.tournament import access
from bot.store.rows import By


async def play_out(community, table_id, until=lambda table: False, absent=()):
    """At random, and in one save. It stops at an `absent` seat whose time has yet to run out."""
    luck = Random(table_id)
    async with community.changing(table_id) as table:
        game = table.game
        while not until(table):
            seats = table.seats
            ready = [n for n in table.waiting() if n not in absent or seats[n].turn.standin]
            if not ready:
                break
            seat = ready[0]
            action = luck.choice(game.without_take_backs(game.legal(table.state, seat)))
            moves.play(table, seat, action, By.COMPUTER)
    return table


def names(table):
    return [seat.person.name for seat in table.seats]


class Event:
    def __init__(self, community, organiser, people):
        self.community, self.organiser, self.people = community, organiser, people

    @classmethod
    async def signed_up(cls, community, entrants, game="camping", name="Spring Cup", **options):
        """`entrants` is a number, or their names."""
        names = [f"p{n}" for n in range(entrants)] if isinstance(entrants, int) else entrants
        event = cls(
            community, community.person("org", moderator=True), [community.person(n) for n in names]
        )
        await event.organise("create", name=name, game=game, **options)
        for person in event.people:
            await person.press(event.post, "Join")
        return event

    @classmethod
    async def started(cls, community, entrants, **options):
        event = await cls.signed_up(community, entrants, **options)
        await event.organise("start")
        return event

    @property
    def post(self):
        return self.community.posts()[0]

    @property
    def said(self):
        return "\n".join(post.text for post in self.community.posts())

    @property
    def threads(self):
        return [c for c in self.community.env.backend.channels.values() if c.is_thread]

    def thread(self, table):
        found = self.community.env.backend.channels[table.channel_id]
        return simcord.ChannelHandle(self.community.env, self.community.guild, found)

    async def organise(self, command, confirm=None, **options):
        given = {key: getattr(value, "member", value) for key, value in options.items()}
        answer = await self.organiser.slash(f"tournament {command}", **given)
        return await self.organiser.press(answer, confirm) if confirm else answer

    async def load(self, event_id=None):
        """By default, the channel's newest."""
        with self.community.env.time_context():
            core = self.community.env.bot.core
            newest = await core.events.in_channel(self.community.channel.id)
            return await access.load(core, event_id or newest[0])

    async def playing(self):
        """The tables under way."""
        event = await self.load()
        ids = [event.opened[n].table_id for n in event.unfinished if n in event.opened]
        return [(await self.community.load(table_id)) for table_id in ids]

    def at(self, table):
        by_id = {person.id: person for person in [self.organiser, *self.people]}
        return [by_id.get(seat.user_id) for seat in table.seats]

    async def all_opened(self):
        while (await self.load()).unopened:
            await self.community.wait(seconds=10)
        return await self.playing()

    async def play_round(self):
        for table in await self.all_opened():
            await play_out(self.community, table.id)

    async def rows(self, **options):
        [file] = (await self.organise("export", **options)).message.attachments
        return list(csv.DictReader(StringIO((await file.read()).decode("utf-8-sig"))))
