"""One solo deal of each game a day, the same for everyone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, takewhile

from bot.core import playing, private, refusals
from bot.core.core import Core
from bot.core.playing import Outcome
from bot.core.table import Table
from bot.core.user import User
from bot.store.deals import Deal
from bot.store.people import Person
from bot.store.rows import Purpose, Status
from bot.store.times import DAY, WallTime
from engine.chance import derive_seed, new_seed
from engine.game import AnyGame
from engine.games import GAMES
from engine.simulate import solo_score


@dataclass(frozen=True, slots=True)
class Standing:
    """A person's result at a daily deal, with the ranking and their streak."""

    table: Table
    deal: Deal
    ranking: Sequence[tuple[Person, int]]  # on the server where they ask
    streak: int  # days in a row


async def today(core: Core, user: User, game: AnyGame) -> Outcome | Standing:
    """The user's attempt at today's deal, which is begun if need be."""
    if 1 not in game.players or not game.strategy:
        raise refusals.NoDailyDeal
    deal = await _deal(core, game, present_day(core))
    if derive_seed(deal.seed, user.id) in deal.former:
        raise refusals.AlreadyAttempted(WallTime((deal.day + 1) * DAY))
    await core.people.remember(user.guild_id, user)
    if not await core.deals.attempt(deal, user.id):
        table = await private.new_table(core, user, game, Purpose.DAILY, deal.seed, deal.card_hash)
        table.day = deal.day
        with suppress(refusals.ChannelBusy):  # a second click has just begun it
            await private.begin(core, table)
    outcome = await playing.look(core, await core.deals.attempt(deal, user.id) or 0, user)
    if outcome.table.status == Status.PLAYING:
        return outcome
    return await standing(core, user, outcome.table)


def present_day(core: Core) -> int:
    return int(core.clock.now()) // DAY


async def keep_attempts(core: Core, user_id: int) -> None:
    """Notes which of today's deals someone has attempted, in a form that outlasts their erasure."""
    for game in GAMES:
        deal = await core.deals.of_day(present_day(core), game)
        if deal and await core.deals.attempt(deal, user_id):
            await core.deals.add_former(deal.id, derive_seed(deal.seed, user_id))


async def _deal(core: Core, game: AnyGame, day: int) -> Deal:
    while not (deal := await core.deals.of_day(day, game.key)):
        await core.deals.add(day, game.key, new_seed(), await private.built_in_cards(core, game))
        core.listeners.work_due()
    return deal


async def standing(core: Core, user: User, table: Table) -> Standing:
    deal = await _deal(core, table.game, table.day or 0)
    days = await core.deals.days_finished(deal.game, user.id)
    streak = len(list(takewhile(days.__contains__, count(deal.day, -1))))
    ranking = await core.deals.ranking(deal, user.guild_id) if user.guild_id else []
    return Standing(table, deal, ranking, streak)


async def play_as_hard(core: Core, deal_id: int) -> None:
    """Has the hard computer player set the deal's score to beat."""
    deal = await core.deals.get(deal_id)
    if deal.hard_score is None:
        cards = await core.card_files.source(deal.card_hash) if deal.card_hash else ""
        score = await core.long_work.run(solo_score, deal.game, cards, "hard", deal.seed)
        await core.deals.set_hard_score(deal_id, score)
