"""Every click comes here, and is known by its id alone."""

from typing import Any, assert_never

import discord

from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import Stamp, User
from bot.ui import watch
from bot.ui.ids import Id, Verb
from bot.ui.panel import MORE, Page
from bot.ui.reply import Answer, reply
from bot.ui.screen import Screen, notice
from bot.ui.visit import Visit, guest

_ANSWERS = {
    Verb.JOIN: Answer.SILENT,
    Verb.INVITE: Answer.SILENT,
    Verb.ADD_COMPUTER: Answer.SILENT,
    Verb.REMOVE: Answer.SILENT,
    Verb.PLAY: Answer.NEW,
    Verb.EXPORT: Answer.NEW,
}


async def route(host: Host, interaction: discord.Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    target = Id.parse(data.get("custom_id", ""))
    how = _ANSWERS.get(target.verb, Answer.IN_PLACE) if target else Answer.NEW
    await reply(interaction, _handle(host, interaction, target, data), how)


async def _handle(
    host: Host, interaction: discord.Interaction, target: Id | None, data: dict[str, Any]
) -> Screen:
    if target is None:
        raise Denied("That control no longer works. `/game play` opens your panel.")
    visit = Visit.of(host, interaction, await host.load(target.table_id))
    picked: str = next(iter(data.get("values", ())), "")
    stamp = Stamp(target.number)
    match target.verb:
        case Verb.MOVE:
            return await visit.move_by_code(stamp, target.rest)
        case Verb.MENU if picked.startswith(MORE):
            return await visit.panel(Page(int(target.rest), int(picked.removeprefix(MORE))))
        case Verb.MENU:
            return await visit.move_by_code(stamp, picked)
        case Verb.PLAY | Verb.PANEL:
            return await visit.panel()
        case Verb.UNDO:
            return await visit.undo(stamp)
        case Verb.LOOK:
            return await visit.look(picked or watch.TABLE)
        case Verb.LOG:
            return await visit.log(target.number)
        case Verb.JOIN:
            return await visit.join()
        case Verb.LEAVE:
            return await visit.leave()
        case Verb.INVITE:
            return await visit.invite(_picked_users(data["resolved"]))
        case Verb.ADD_COMPUTER:
            return await visit.add_computer(target.rest)
        case Verb.REMOVE:
            return await visit.remove(picked)
        case Verb.START:
            return await visit.start()
        case Verb.END:
            return await visit.end()
        case Verb.WITHDRAW_VOTE:
            return await visit.withdraw_vote()
        case Verb.CANCEL:
            return notice("Nothing has changed.")
        case Verb.EXPORT:
            return await visit.export()
    assert_never(target.verb)


def _picked_users(resolved: dict[str, Any]) -> list[User]:
    members = resolved.get("members", {})
    return [
        guest(
            int(key),
            members.get(key, {}).get("nick") or user.get("global_name") or user["username"],
            bot=user.get("bot", False),
        )
        for key, user in resolved["users"].items()
    ]
