"""Moves, undo and orders."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.host import clocks, moves
from bot.host.errors import Denied, Stale
from bot.host.hosted import Hosted
from bot.host.moves import Stamp
from bot.host.undo import undo as take_back
from bot.store.rows import Status
from bot.ui.ids import decode
from bot.ui.panel import orders_screen
from bot.ui.screen import Screen
from bot.ui.visit import Visit
from bot.ui.watch import narration
from engine.game import Action, Refused
from render.games import PRESENTERS
from render.kit.words import listed
from render.reading import Unreadable

NOTE_LINES = 6
STALE = "⚠️ That was for an earlier step, so nothing changed. This is where you are now."


async def move(visit: Visit, stamp: Stamp, choose: Callable[[Hosted, int], Action]) -> Screen:
    async def make(hosted: Hosted, seat: int) -> list[str]:
        events = moves.play(hosted, seat, choose(hosted, seat))
        return list(narration(hosted, seat, events))[-NOTE_LINES:]

    return await _act(visit, stamp, make)


async def move_by_code(visit: Visit, stamp: Stamp, code: str) -> Screen:
    action = decode(visit.hosted.game, code)
    if action is None:
        raise Denied("That choice no longer exists. `/game play` opens your panel.")
    return await move(visit, stamp, lambda _hosted, _seat: action)


async def undo(visit: Visit, stamp: Stamp) -> Screen:
    async def make(hosted: Hosted, seat: int) -> list[str]:
        await take_back(visit.host, hosted, seat)
        return ["Your last move is undone."]

    return await _act(visit, stamp, make)


async def _act(
    visit: Visit, stamp: Stamp, act: Callable[[Hosted, int], Awaitable[list[str]]]
) -> Screen:
    """Whatever comes of it, the player gets their panel with a word on what happened."""
    try:
        async with visit.host.changing(visit.table_id) as hosted:
            seat = moves.claim(hosted, visit.user, stamp)
            notes = await act(hosted, seat)
            clocks.arrive(hosted, hosted.table.seats[seat])  # they see any turn that this opened
        visit.door.moved(visit.user.id)
        return await visit.show(hosted, notes)
    except Stale:
        notes = [STALE]
    except Refused as refused:
        why = PRESENTERS[hosted.table.game].refusal(hosted.view(seat), refused.reason)
        notes = [f"⚠️ {why}", *_open_commands(hosted, seat)]
    except (Denied, Unreadable) as denial:
        if visit.viewer is None or visit.hosted.table.status != Status.PLAYING:
            raise
        notes = [f"⚠️ {denial}"]
    if any(seat.away and seat.user_id == visit.user.id for seat in visit.hosted.table.seats):
        hosted = await visit.arrive()  # any try at a move shows that they are back
    return await visit.show(hosted, notes)


def _open_commands(hosted: Hosted, seat: int) -> list[str]:
    command = PRESENTERS[hosted.table.game].command
    kinds = dict.fromkeys(action.kind for action in hosted.game.legal(hosted.state, seat))
    commands = listed([f"`/{command} {kind}`" for kind in kinds])
    return [f"Open to you now: {commands}, or the controls below."] if kinds else []


async def orders(visit: Visit) -> Screen:
    visit.hosted.player(visit.user)
    return orders_screen(visit.hosted, visit.hosted.seat_of(visit.user))


async def amend(visit: Visit, code: str) -> Screen:
    try:
        hosted = await visit.change(moves.amend_orders, code)
    except Stale:
        return orders_screen(visit.hosted, visit.hosted.seat_of(visit.user), [STALE])
    if hosted.changes.moves:
        return await visit.show(hosted, ["Your orders have been followed."])
    return orders_screen(hosted, hosted.seat_of(visit.user))


async def next_game(visit: Visit) -> Screen:
    for listing in await visit.host.tables.listed(visit.user.id, None, 2):
        if listing.wants_user and listing.id != visit.table_id:
            return await replace(visit, hosted=await visit.host.load(listing.id)).panel()
    raise Denied("No other game is waiting for you.")
