"""The Rematch button."""

from bot.host import rematch
from bot.ui.screen import Screen, notice
from bot.ui.table import title
from bot.ui.visit import Visit


async def ask(visit: Visit) -> Screen:
    table = await rematch.rematch(visit.host, visit.hosted, visit.user)
    starter = "Press" if table.host_id == visit.user.id else f"<@{table.host_id}> presses"
    return notice(
        f"You have a seat in the rematch, **{title(table)}**. "
        f"{starter} **Start** in its lobby when everyone has joined."
    )
