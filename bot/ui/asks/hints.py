"""What the computer player would do in one's place. Asking changes nothing."""

import asyncio

from bot.host.errors import Denied
from bot.ui.panel import panel_screen
from bot.ui.screen import Screen
from bot.ui.visit import Visit
from engine.computer import computer

LEVEL = "normal"


async def hint(visit: Visit) -> Screen:
    hosted = visit.hosted
    own, seat = hosted.player(visit.user), hosted.seat_of(visit.user)
    if hosted.table.rated:
        raise Denied("A rated game has no hints.")
    advice = None
    if own.waited:
        advise = computer(hosted.game, LEVEL, seed="")  # this level leaves nothing to luck
        legal = hosted.game.legal(hosted.state, seat)
        advice = await asyncio.to_thread(advise, hosted.view(seat), legal)
    return panel_screen(hosted, seat, in_dm=visit.in_dm, hint=advice)
