"""Prints every push that one player gets over three weeks of five games and an event.

    pytest -n0 -s tests/bench/pushes.py

She sleeps from 11 pm to 7 am. Everyone plays all their turns some hours after they are told.
"""

from datetime import timedelta
from random import Random

from bot.core import playing
from bot.core.playing import Stamp
from tests.bot.conftest import community
from tests.bot.playing import sensible

__all__ = ["community"]

GAMES = [
    {"game": "camping", "pace": "daily"},
    {"game": "camping"},
    {"game": "parks", "pace": "daily", "rated": True},
    {"game": "parks", "pace": "daily", "time": "8 hours"},
    {"game": "parks"},
]


async def play_all_turns(community, person):
    user = community.user(person)
    async with community.as_the_bot() as core:
        for table_id in await core.tables.listed(user.id, 20):
            table = await core.load(table_id)
            while playing.waits_for(table, user.id):
                table = (await playing.act(core, table_id, user, Stamp(), sensible)).table


async def test_three_weeks(community):
    people = ann, *others = [community.person(name) for name in ("ann", "bob", "cat", "dan")]
    await ann.slash("me settings", quiet="11pm-7am")
    for number, options in enumerate(GAMES):
        channel, host = community.new_channel(f"table-{number}"), others[number % 3]
        await host.slash("game new", channel, invite=ann.member, **options)
        await community.wait(hours=4)
        await ann.slash("game join", channel)
        await host.slash("game start", channel)
    organiser = community.person("org", moderator=True)
    await organiser.slash("tournament create", name="Spring Cup", game="camping", table_size=2)
    for person in people:
        await person.slash("tournament join")
    await organiser.slash("tournament start")

    luck, read, end = Random(0), dict.fromkeys(people, 0), community.env.now() + timedelta(21)
    while community.env.now() < end:
        await community.wait(hours=1)
        for person in people:
            if len(person.told()) > read[person] and luck.random() < 0.2:
                await play_all_turns(community, person)
                read[person] = len(person.told())
    for push in ann.pushes():
        text = push.body["content"].replace(ann.member.mention, "@ann")
        print(f"{push.at:%d %b %H:%M}", text.replace("\n", "\n" + " " * 13))
    assert all(7 <= at.hour < 23 for at in ann.told())
