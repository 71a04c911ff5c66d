"""Taking, reserving and giving up seats."""

from discord import ButtonStyle

from bot.host import absence, clocks, limits, lobby, votes
from bot.host.hosted import User
from bot.store.rows import Status
from bot.ui.asks.managing import ask_to_end, confirm
from bot.ui.ids import Id, Verb
from bot.ui.screen import Screen, button, notice
from bot.ui.table import title
from bot.ui.visit import Visit
from render.kit.words import bold


async def join(visit: Visit) -> Screen:
    await limits.check_user(visit.host, visit.user.id)
    if visit.hosted.table.status != Status.LOBBY:
        return await visit.show(await visit.change(absence.take_seat), [])
    await visit.change(lobby.join)
    return notice("You have a seat. You will be called when the game starts.")


async def leave(visit: Visit) -> Screen:
    table = visit.hosted.table
    if table.status == Status.LOBBY and [seat.user_id for seat in table.people] == [visit.user.id]:
        return await ask_to_end(visit)
    await visit.change(lobby.leave)
    return notice("You have left the table.")


async def invite(visit: Visit, guests: list[User]) -> Screen:
    await visit.change(lobby.invite, guests)
    return notice("The seat is reserved.")


async def add_computer(visit: Visit, level: str) -> Screen:
    await visit.change(lobby.add_computer, level)
    return notice(f"A computer player ({level}) has a seat.")


async def remove(visit: Visit, key: str) -> Screen:
    await visit.change(lobby.remove, key)
    return notice("Their seat is free again.")


async def start(visit: Visit) -> Screen:
    async with visit.host.changing(visit.table_id) as hosted:
        await lobby.start(visit.host, hosted, visit.user)
        if seated := hosted.table.seat_of(visit.user.id) is not None:
            clocks.arrive(hosted, hosted.player(visit.user))
    return await visit.show(hosted, []) if seated else notice("The game has started.")


async def ask_to_resign(visit: Visit) -> Screen:
    visit.hosted.player(visit.user)
    then = "`/game substitute` hands it to a friend instead."
    if visit.hosted.table.rated:
        then = "This game is rated, and you will rank below everyone who stays."
    question = (
        f"Resign from **{title(visit.hosted.table)}**? The computer takes your seat, "
        f"and you cannot come back. {then}"
    )
    return confirm(
        visit, question, button("Resign", Id(Verb.RESIGN, visit.table_id), ButtonStyle.danger)
    )


async def resign(visit: Visit) -> Screen:
    await visit.change(absence.resign)
    return notice("You have resigned.")


async def offer_seat(visit: Visit, substitute: User) -> Screen:
    await visit.change(absence.offer_seat, substitute)
    if substitute.id == visit.user.id:
        return notice("Your seat is no longer on offer.")
    return notice(
        f"{bold(substitute.name)} can now take your seat, after which you cannot come back. "
        "Until then it is yours, and naming yourself here withdraws the offer."
    )


async def ask_to_replace(visit: Visit, absent_id: int) -> Screen:
    number = absence.check_replaceable(visit.hosted, visit.user, absent_id)
    name = bold(visit.hosted.table.names[number])
    yes = button(
        "Vote to replace", Id(Verb.REPLACE, visit.table_id, rest=str(absent_id)), ButtonStyle.danger
    )
    return confirm(
        visit, f"Vote to give {name}'s seat to the computer? They cannot come back.", yes
    )


async def vote_to_replace(visit: Visit, absent_id: int) -> Screen:
    hosted = await visit.change(absence.vote_to_replace, absent_id)
    number = hosted.table.seat_of(absent_id)
    if number is None:
        return notice("The computer has taken their seat.")
    cast = votes.tally(hosted.table, votes.replace(number))
    return notice(f"Your vote is in: {cast} of {absence.votes_to_replace(hosted, number)}.")
