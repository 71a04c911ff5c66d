"""Each game's own command: a subcommand for each kind of action, made from its action types."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.core import playing, refusals
from bot.core.playing import Stamp
from bot.core.table import Table
from bot.discord.handlers.playing import after_input, move_by_code
from bot.discord.handlers.registry import COMMANDS, Command, Option
from bot.discord.handlers.request import Request
from bot.discord.handlers.tree import suggest_tables
from engine.game import Action, NotNow, Refused
from render.games import PRESENTERS
from render.presenter import AnyPresenter, Label
from render.reading import Unreadable, choices
from render.screens.ids import Id, Verb, decode, encode, field_names
from render.screens.names import seat_names
from render.screens.screen import Screen
from render.text import ENGLISH, using


def _commands() -> Iterator[Command]:
    for shown in PRESENTERS.values():
        for kind in shown.game.action_types:
            options = [
                Option("game", str, None, suggest=partial(suggest_tables, game=shown.game.key))
            ]
            if field_names(kind):
                options.insert(0, Option("choice", str, suggest=partial(_suggest, shown, kind)))
            path, handler = f"{shown.command} {kind.kind}", partial(_move, shown, kind)
            yield Command(path, handler, options, shown.commands[kind], at_table=True)


COMMANDS.append(_commands)


async def _table(request: Request, shown: AnyPresenter) -> Table:
    table = await request.core.load(await request.table_id(shown.game.key), request.user)
    if table.game is not shown.game:
        raise refusals.OtherGame(table.game_key)
    return table


def _labels(
    table: Table, seat: int, kind: type[Action], actions: Sequence[Action]
) -> tuple[dict[Action, Label], dict[Action, Label]]:
    """In the reader's language, and in English."""
    shown, view, names = PRESENTERS[table.game_key], table.view(seat), seat_names(table)
    own = {action: shown.label(view, action, names) for action in actions if type(action) is kind}
    with using(ENGLISH):
        return own, {action: shown.label(view, action, names) for action in own}


async def _move(
    shown: AnyPresenter, kind: type[Action], request: Request, choice: str = ""
) -> Screen:
    picked = Id.parse(choice)
    if picked and type(decode(shown.game, picked.rest)) is kind:
        request.named_game = request.named_game or str(picked.subject)
        if (await _table(request, shown)).id != picked.subject:
            raise refusals.UnknownControl
        return await move_by_code(request, picked.subject, Stamp(picked.number), picked.rest)

    def read(table: Table, seat: int) -> Action:
        if not field_names(kind):
            return kind()
        # Illegal offers count too, so that naming one tells the player what stands in its way.
        offered = [action for action, _ in table.game.offers(table.state, seat)]
        labels, english = _labels(table, seat, kind, offered)
        if not labels:
            raise Refused(NotNow())
        try:
            return choices.meant(choice, labels, english)
        except Unreadable as error:
            raise refusals.NotUnderstood(error) from error

    table_id = (await _table(request, shown)).id
    outcome = await playing.act(request.core, table_id, request.user, request.stamp, read)
    return await after_input(request, outcome)


async def _suggest(
    shown: AnyPresenter, kind: type[Action], request: Request, typed: str
) -> Mapping[str, str]:
    request.named_game = request.interaction.namespace.game
    table = await _table(request, shown)
    decision, seat = table.player(request.user).seen.decision, table.number_of(request.user)
    labels, english = _labels(table, seat, kind, table.game.legal(table.state, seat))
    return {
        str(Id(Verb.MOVE, table.id, decision, encode(table.game, action))): choices.suggestion(
            labels[action]
        )
        for action in choices.suggested(typed, labels, english)
    }
