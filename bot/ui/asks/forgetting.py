"""`/me forget`, which belongs to no table."""

from discord import ButtonStyle

from bot.host import forgetting
from bot.host.host import Host
from bot.host.hosted import User
from bot.ui.ids import Id, Verb
from bot.ui.screen import Screen, button, notice


async def ask() -> Screen:
    return notice(
        "Erase you from Camphost, on every server? You resign from all your games and events, "
        "and cannot rejoin those games. Your settings and ratings go, and past results show "
        f"“{forgetting.FORMER_PLAYER}”. Messages already posted stay. This cannot be undone.",
        button("Erase me", Id(Verb.FORGET, 0), ButtonStyle.danger),
    )


async def forget(host: Host, user: User) -> Screen:
    await forgetting.forget(host, user)
    return notice("You have been erased. You are welcome to play again as someone new.")
