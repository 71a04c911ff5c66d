"""Every click comes here, and is known by its id alone."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import User
from bot.host.moves import Stamp
from bot.ui import rules, watch
from bot.ui.asks import forgetting, hints, looking, managing, playing, rematch, seating
from bot.ui.ids import Id, Verb
from bot.ui.panel import MORE, Page
from bot.ui.reply import Answer, reply
from bot.ui.screen import Screen
from bot.ui.tournament import asks as events
from bot.ui.tournament.ratings import leaderboard
from bot.ui.visit import Visit, guest, user_of


@dataclass(frozen=True, slots=True)
class Click:
    target: Id
    data: dict[str, Any]

    @property
    def value(self) -> str:
        """What a menu's user picked, or what a button carries."""
        return str(next(iter(self.data.get("values", ())), self.target.rest))

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.target.number)

    @property
    def users(self) -> list[User]:
        members = self.data["resolved"].get("members", {})
        return [
            guest(
                int(key),
                members.get(key, {}).get("nick") or user.get("global_name") or user["username"],
                bot=user.get("bot", False),
            )
            for key, user in self.data["resolved"]["users"].items()
        ]


def _move(visit: Visit, click: Click) -> Awaitable[Screen]:
    if click.value.startswith(MORE):
        return visit.panel(Page(int(click.target.rest), int(click.value.removeprefix(MORE))))
    return playing.move_by_code(visit, click.stamp, click.value)


_PLAIN: dict[Verb, Callable[[Visit], Awaitable[Screen]]] = {
    Verb.PLAY: Visit.panel,
    Verb.PANEL: Visit.panel,
    Verb.JOIN: seating.join,
    Verb.TAKE_SEAT: seating.join,
    Verb.LEAVE: seating.leave,
    Verb.START: seating.start,
    Verb.ASK_TO_RESIGN: seating.ask_to_resign,
    Verb.RESIGN: seating.resign,
    Verb.HINT: hints.hint,
    Verb.ORDERS: playing.orders,
    Verb.NEXT_GAME: playing.next_game,
    Verb.EXPORT: looking.export,
    Verb.REPLAY: looking.replay,
    Verb.REMATCH: rematch.ask,
    Verb.NUDGE: managing.nudge,
    Verb.PAUSE: managing.pause,
    Verb.RESUME: managing.resume,
    Verb.ASK_TO_END: managing.ask_to_end,
    Verb.END: managing.end,
    Verb.WITHDRAW_VOTE: managing.withdraw_vote,
    Verb.CANCEL: managing.cancel,
}
_DETAILED: dict[Verb, Callable[[Visit, Click], Awaitable[Screen]]] = {
    Verb.MOVE: _move,
    Verb.MENU: _move,
    Verb.UNDO: lambda visit, click: playing.undo(visit, click.stamp),
    Verb.AMEND: lambda visit, click: playing.amend(visit, click.value),
    Verb.LOOK: lambda visit, click: looking.look(visit, click.value or watch.TABLE),
    Verb.LOG: lambda visit, click: looking.log(visit, click.target.number),
    Verb.EXTEND: lambda visit, click: managing.extend(visit, seen=click.target.number),
    Verb.INVITE: lambda visit, click: seating.invite(visit, click.users),
    Verb.ADD_COMPUTER: lambda visit, click: seating.add_computer(visit, click.value),
    Verb.REMOVE: lambda visit, click: seating.remove(visit, click.value),
    Verb.REPLACE: lambda visit, click: seating.vote_to_replace(visit, int(click.value)),
}
_ANSWERS = {
    **dict.fromkeys([Verb.JOIN, Verb.INVITE, Verb.ADD_COMPUTER, Verb.REMOVE], Answer.SILENT),
    **dict.fromkeys(
        [Verb.PLAY, Verb.NEXT_GAME, Verb.EXPORT, Verb.NUDGE, Verb.EXTEND, Verb.PAUSE], Answer.NEW
    ),
}


async def route(host: Host, interaction: discord.Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    target = Id.parse(data.get("custom_id", ""))

    async def handle() -> Screen:
        if target is None:
            raise Denied("That control no longer works. `/game play` opens your panel.")
        if target.verb is Verb.RULES:
            return await rules.look_up(host, interaction, Click(target, data).value)
        if target.verb is Verb.EVENT:
            return await events.click(host, interaction, target.table_id, target.rest)
        if target.verb is Verb.LEADERBOARD:
            return await leaderboard(host, interaction.guild_id, target.rest, target.number)
        if target.verb is Verb.FORGET:
            return await forgetting.forget(host, user_of(interaction))
        visit = Visit.of(host, interaction, await host.load(target.table_id))
        if plain := _PLAIN.get(target.verb):
            return await plain(visit)
        return await _DETAILED[target.verb](visit, Click(target, data))

    how = _ANSWERS.get(target.verb, Answer.IN_PLACE) if target else Answer.NEW
    await reply(interaction, handle(), how)
