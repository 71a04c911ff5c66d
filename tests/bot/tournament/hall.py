"""An event in a club, and quick ways through its games."""

import csv
from contextlib import asynccontextmanager
from io import StringIO
from random import Random

import simcord

from bot.host import moves
from bot.store.rows import By


@asynccontextmanager
async def as_the_bot(club, table_id):
    """simcord waits only for the work that it sees the bot itself begin."""
    with club.env._bot_scope():
        async with club.changing(table_id) as hosted:
            yield hosted
    await club.env.settle(idle=0.001)


async def play_out(club, table_id, until=lambda hosted: False, absent=()):
    """At random, and in one save. It stops at an `absent` seat whose time has yet to run out."""
    luck = Random(table_id)
    async with as_the_bot(club, table_id) as hosted:
        game = hosted.game
        while not until(hosted):
            seats = hosted.table.seats
            ready = [n for n in hosted.waiting() if n not in absent or seats[n].standin]
            if not ready:
                break
            seat = ready[0]
            action = luck.choice(game.without_take_backs(game.legal(hosted.state, seat)))
            moves.play(hosted, seat, action, By.COMPUTER)
    return hosted


class Hall:
    def __init__(self, club, organiser, people):
        self.club, self.organiser, self.people = club, organiser, people

    @classmethod
    async def signed_up(cls, club, entrants, game="camping", name="Spring Cup", **options):
        """`entrants` is a number, or their names."""
        names = [f"p{n}" for n in range(entrants)] if isinstance(entrants, int) else entrants
        hall = cls(club, club.person("org", moderator=True), [club.person(n) for n in names])
        await hall.order("create", name=name, game=game, **options)
        for person in hall.people:
            await person.press(hall.post, "Join")
        return hall

    @classmethod
    async def started(cls, club, entrants, **options):
        hall = await cls.signed_up(club, entrants, **options)
        await hall.order("start")
        return hall

    @property
    def post(self):
        return self.club.posts()[0]

    @property
    def said(self):
        return "\n".join(post.text for post in self.club.posts())

    @property
    def threads(self):
        return [c for c in self.club.env.backend.channels.values() if c.is_thread]

    def thread(self, table):
        found = self.club.env.backend.channels[table.channel_id]
        return simcord.ChannelHandle(self.club.env, self.club.guild, found)

    async def order(self, command, confirm=None, **options):
        given = {key: getattr(value, "member", value) for key, value in options.items()}
        answer = await self.organiser.slash(f"tournament {command}", **given)
        return await self.organiser.press(answer, confirm) if confirm else answer

    async def load(self):
        with self.club.env.time_context():
            host = self.club.env.bot.host
            return await host.load_event(await host.events.latest_in(self.club.channel.id))

    async def playing(self):
        """The tables under way."""
        event = await self.load()
        ids = [event.opened[n].table_id for n in event.unfinished if n in event.opened]
        return [(await self.club.hosted(table_id)).table for table_id in ids]

    def at(self, table):
        by_id = {person.id: person for person in [self.organiser, *self.people]}
        return [by_id.get(seat.user_id) for seat in table.seats]

    async def all_opened(self):
        while (await self.load()).unopened:
            await self.club.wait(seconds=10)
        return await self.playing()

    async def play_round(self):
        for table in await self.all_opened():
            await play_out(self.club, table.id)

    async def rows(self):
        [file] = (await self.order("export")).message.attachments
        return list(csv.DictReader(StringIO((await file.read()).decode("utf-8-sig"))))
