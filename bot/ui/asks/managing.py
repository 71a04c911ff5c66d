"""The table as a whole: its clocks, its channel and its end."""

from typing import Any

from discord import ButtonStyle, ui

from bot.host import courtesy, ending, limits, votes
from bot.store.rows import Status
from bot.ui import status
from bot.ui.ids import Id, Verb
from bot.ui.screen import Screen, button, notice
from bot.ui.table import title
from bot.ui.visit import Visit
from render.kit.words import count


def confirm(visit: Visit, question: str, yes: ui.Item[Any]) -> Screen:
    return notice(question, yes, button("Cancel", Id(Verb.CANCEL, visit.table_id)))


async def options(visit: Visit) -> Screen:
    table = visit.hosted.table
    visit.hosted.player(visit.user)
    time = {"Nudge": Verb.NUDGE}
    if table.allowance:
        time["Give more time"] = Verb.EXTEND
    time |= {"Vote to pause": Verb.PAUSE} if table.paused_at is None else {"Resume": Verb.RESUME}
    exits = {"Resign": Verb.ASK_TO_RESIGN, "End the game": Verb.ASK_TO_END}
    also = "`/game substitute`, `/game replace`, `/me settings` and `/me vacation`"
    if table.event_id:
        time, exits = {"Nudge": Verb.NUDGE}, {"Resign": Verb.ASK_TO_RESIGN}
        also = "`/tournament status` and `/me settings`"
    seen = courtesy.last_deadline(table, visit.user)
    screen = notice(
        f"### {title(table)}\n{status.pace(table)}\n{status.waiting_for(visit.hosted)}\n"
        f"-# See also {also}.",
        *(button(label, Id(verb, table.id, seen)) for label, verb in time.items()),
    )
    screen.rows += [
        [button(label, Id(verb, table.id), ButtonStyle.danger) for label, verb in exits.items()],
        [button("Back to your panel", Id(Verb.PANEL, table.id), ButtonStyle.primary)],
    ]
    return screen


async def nudge(visit: Visit) -> Screen:
    await visit.change(courtesy.nudge)
    return notice("Nudged. Anyone in their quiet hours or on vacation hears of it afterwards.")


async def extend(visit: Visit, only: int | None = None, seen: int | None = None) -> Screen:
    return notice(status.waiting_for(await visit.change(courtesy.extend, only, seen)))


async def pause(visit: Visit) -> Screen:
    table = (await visit.change(courtesy.vote_to_pause)).table
    if table.paused_at is not None:
        return notice("The game is paused. Any player can resume it.")
    cast, needed = votes.tally(table, votes.PAUSE), courtesy.votes_to_pause(table)
    return notice(f"Your vote is in: {cast} of {needed}. `/game resume` withdraws it.")


async def resume(visit: Visit) -> Screen:
    if visit.hosted.table.status == Status.SHELVED:
        await limits.check_server(visit.host, visit.hosted.table.guild_id)
        await limits.check_user(visit.host, visit.user.id)
    return await visit.show(await visit.change(courtesy.resume), ["The game goes on."])


async def move_here(visit: Visit, guild_id: int | None, channel_id: int) -> Screen:
    await visit.change(courtesy.move_to, guild_id, channel_id)
    return notice("The game is now played here.")


async def ask_to_end(visit: Visit) -> Screen:
    table = visit.hosted.table
    ending.check_may_ask(table, visit.user)
    yes = Id(Verb.END, table.id)
    if ending.may_end(table, visit.user):
        question = f"End **{title(table)}** for everyone? It cannot be resumed."
        return confirm(visit, question, button("End the game", yes, ButtonStyle.danger))
    if votes.has_voted(table.seats[visit.hosted.seat_of(visit.user)], votes.END):
        withdraw = button("Withdraw my vote", Id(Verb.WITHDRAW_VOTE, table.id))
        return confirm(visit, "You have already voted to end this game.", withdraw)
    needed = count(ending.votes_needed(table), "vote")
    question = f"Vote to end **{title(table)}**? It takes {needed}, and cannot be resumed."
    return confirm(visit, question, button("Vote to end", yes, ButtonStyle.danger))


async def end(visit: Visit) -> Screen:
    table = (await visit.change(ending.end)).table
    if table.over:
        return notice("The game has ended.")
    cast, needed = votes.tally(table, votes.END), ending.votes_needed(table)
    return notice(f"Your vote is in: {cast} of {needed}.")


async def withdraw_vote(visit: Visit) -> Screen:
    await visit.change(ending.withdraw_vote)
    return notice("Your vote is withdrawn.")


async def cancel(_: Visit) -> Screen:
    return notice("Nothing has changed.")
