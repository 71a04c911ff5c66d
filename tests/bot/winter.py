"""Positions in Camping Season for tests of the host."""

from engine.camping import actions as act
from engine.camping.cards import TENT, Project
from tests.bot.playing import make


async def in_winter(community, *names, **options):
    """Everyone has picked a Bonus card, and has $100k and one Project token."""
    people = await community.started(*names, **options)
    for person, player in zip(people, (await community.load()).state.players, strict=True):
        await make(person, act.KeepBonus(player.offered[0]))
    return people


async def end_winter(person):
    for action in (act.Expand(TENT), act.Work(Project.STAFF), act.Done(), act.Pass()):
        panel = await make(person, action)
    return panel


async def camp(community, seat=0):
    return (await community.load()).state.players[seat].camp
