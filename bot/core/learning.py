"""Starting, resuming and skipping a guided game."""

from collections.abc import Sequence

from bot.core import lessons, pausing, playing, private
from bot.core.core import Core
from bot.core.entrypoint import entry_point
from bot.core.playing import Outcome
from bot.core.table import Table
from bot.core.user import User
from bot.store.rows import Purpose, Status
from engine.game import Action, AnyGame


async def resume(core: Core, user: User, game: AnyGame) -> Outcome | None:
    """The guided game that the user left, if there is one."""
    for table_id in await core.tables.private(user.id, game.key, Purpose.TUTORIAL):
        if (await core.load(table_id)).status == Status.SHELVED:
            await pausing.resume(core, table_id, user)
        outcome = await playing.look(core, table_id, user)
        outcome.lessons_over = not outcome.table.lessons
        return outcome
    return None


async def start(
    core: Core, user: User, game: AnyGame, players: int, seed: str, actions: Sequence[Action]
) -> Outcome:
    cards = await private.built_in_cards(core, game)
    table = await private.new_table(
        core, user, game, Purpose.TUTORIAL, seed, cards, players=players
    )
    lessons.keep(table, actions)
    return Outcome(await private.begin(core, table), lessons.LEARNER)


@entry_point
def skip(table: Table, user: User) -> None:
    table.player(user)
    table.lessons = None
