"""Telling someone that a table is waiting for them, outside the table's own message."""

from itertools import islice

from discord import ButtonStyle

from bot.host.hosted import Hosted
from bot.host.tournament import forfeits
from bot.store.rows import Move, Table
from bot.ui import status
from bot.ui.ids import Id, Verb
from bot.ui.panel import panel_screen
from bot.ui.screen import Screen, button, notice
from bot.ui.table import title
from bot.ui.watch import latest_first
from render.presenter import Scene

NEWS_LINES = 8


def is_invited(table: Table, user_id: int) -> bool:
    return table.open and any(
        seat.offered_to == user_id or (seat.invited and seat.user_id == user_id)
        for seat in table.seats
    )


def mention(hosted: Hosted, users: list[int]) -> Screen:
    table = hosted.table
    when = {seat.user_id: status.due(hosted, seat) for seat in table.waited}
    lines = [
        f"<@{user}>, **{title(table)}** is waiting for you{when.get(user, '')}." for user in users
    ]
    invited = [is_invited(table, user) for user in users]
    play = button("Play", Id(Verb.PLAY, table.id), ButtonStyle.primary)
    join = button("Join", Id(Verb.TAKE_SEAT, table.id), ButtonStyle.success)
    screen = notice("\n".join(lines), *[play] * (not all(invited)), *[join] * any(invited))
    screen.pings = users
    return screen


def warning(hosted: Hosted, user: int) -> Screen:
    play = button("Play", Id(Verb.PLAY, hosted.table.id), ButtonStyle.primary)
    return notice(f"⚠️ <@{user}>, the computer has played a turn for you. {forfeits.RULE}", play)


def dm(hosted: Hosted, seat: int, unseen: list[Move]) -> Screen:
    """What has happened since they last looked, above their panel."""
    table = hosted.table
    news = list(islice(latest_first(hosted, seat, unseen), NEWS_LINES + 1))
    lines = [f"### {title(table)} is waiting for you"]
    if news:
        more = " (the log has more)" * (len(news) > NEWS_LINES)
        lines += [f"-# Since you last looked{more}:", *reversed(news[:NEWS_LINES])]
    if table.stranded:
        lines.append(
            "⚠️ I can no longer post in this game's channel. Play on here, or use "
            f"`/game move game:{table.id}` in another channel of that server."
        )
    screen = panel_screen(hosted, seat, in_dm=True)
    screen.scenes.insert(0, Scene("\n".join(lines)))
    return screen
