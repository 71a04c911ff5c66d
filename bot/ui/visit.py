"""What a user can ask of a table. A slash command and its button both end up here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.host import ending, lobby
from bot.host.errors import Denied, Stale
from bot.host.host import Host
from bot.host.hosted import Hosted, Stamp, User
from bot.host.undo import undo
from bot.store.rows import DMs, Status
from bot.ui import watch
from bot.ui.ids import Id, Verb, decode
from bot.ui.panel import FIRST_PAGE, Page, panel_screen
from bot.ui.screen import Screen, button, notice
from bot.ui.table import title
from engine.game import Action, Refused
from render.games import PRESENTERS
from render.kit.words import count, listed

NOTE_LINES = 6
STALE = "That was for an earlier step, so nothing changed. This is where you are now."
DMS_CLOSED = "I cannot send you DMs. That is fine: your secret cards are always in this panel."


def user_of(interaction: discord.Interaction) -> User:
    rights = interaction.permissions
    moderator = rights.manage_guild or rights.manage_messages or rights.manage_threads
    return User(interaction.user.id, interaction.user.display_name, moderator)


def guest(user_id: int, name: str, *, bot: bool) -> User:
    if bot:
        raise Denied("Discord bots cannot be invited. `/game addbot` seats a computer player.")
    return User(user_id, name)


@dataclass(frozen=True, slots=True)
class Visit:
    """One user at one table, for the length of one interaction."""

    host: Host
    user: User
    hosted: Hosted  # as it was on arrival; a change loads it again under the lock

    @classmethod
    def of(cls, host: Host, interaction: discord.Interaction, hosted: Hosted) -> "Visit":
        user, table = user_of(interaction), hosted.table
        if interaction.channel_id != table.channel_id:
            # Being in a game's channel is what proves the right to watch it, or to moderate it.
            if table.seat_of(user.id) is None:
                raise Denied("You have no seat in that game. It can be watched in its own channel.")
            user = User(user.id, user.name)
        return cls(host, user, hosted)

    @property
    def viewer(self) -> int | None:
        return self.hosted.table.seat_of(self.user.id)

    async def _change(self, change: Callable[[Hosted, User], None]) -> Hosted:
        async with self.host.changing(self.hosted.table.id) as hosted:
            change(hosted, self.user)
        return hosted

    async def join(self) -> Screen:
        await self._change(lobby.join)
        return notice("You have a seat. You will be called when the game starts.")

    async def leave(self) -> Screen:
        table = self.hosted.table
        if table.status == Status.LOBBY and [s.user_id for s in table.people] == [self.user.id]:
            return await self.ask_to_end()
        await self._change(lobby.leave)
        return notice("You have left the table.")

    async def invite(self, guests: list[User]) -> Screen:
        await self._change(lambda hosted, user: lobby.invite(hosted, user, guests))
        return notice("The seat is reserved.")

    async def add_computer(self, level: str) -> Screen:
        await self._change(lambda hosted, user: lobby.add_computer(hosted, user, level))
        return notice(f"A computer player ({level}) has a seat.")

    async def remove(self, key: str) -> Screen:
        await self._change(lambda hosted, user: lobby.remove(hosted, user, key))
        return notice("Their seat is free again.")

    async def start(self) -> Screen:
        async with self.host.changing(self.hosted.table.id) as hosted:
            await lobby.start(self.host, hosted, self.user)
        if hosted.table.seat_of(self.user.id) is None:
            return notice("The game has started.")
        return await self._panel(hosted, [])

    async def panel(self, page: Page = FIRST_PAGE) -> Screen:
        return await self._panel(self.hosted, [], page)

    async def _panel(self, hosted: Hosted, notes: list[str], page: Page = FIRST_PAGE) -> Screen:
        seat = hosted.seat_of(self.user)
        if hosted.table.seats[seat].dms == DMs.CLOSED:
            async with self.host.changing(hosted.table.id) as fresh:
                fresh.table.seats[seat].dms = DMs.TOLD
            notes = [*notes, DMS_CLOSED]
        return panel_screen(hosted, seat, notes, page)

    async def move(self, stamp: Stamp, choose: Callable[[Hosted, int], Action]) -> Screen:
        async def make(hosted: Hosted, seat: int) -> list[str]:
            events = hosted.move(seat, choose(hosted, seat))
            return list(watch.narration(hosted, seat, events))[-NOTE_LINES:]

        return await self._act(stamp, make)

    async def move_by_code(self, stamp: Stamp, code: str) -> Screen:
        action = decode(self.hosted.game, code)
        if action is None:
            raise Denied("That choice no longer exists. `/game play` opens your panel.")
        return await self.move(stamp, lambda _hosted, _seat: action)

    async def undo(self, stamp: Stamp) -> Screen:
        async def take_back(hosted: Hosted, seat: int) -> list[str]:
            await undo(self.host, hosted, seat)
            return ["Your last move is undone."]

        return await self._act(stamp, take_back)

    async def _act(
        self, stamp: Stamp, act: Callable[[Hosted, int], Awaitable[list[str]]]
    ) -> Screen:
        """Whatever comes of it, the player gets their panel with a word on what happened."""
        try:
            async with self.host.changing(self.hosted.table.id) as hosted:
                seat = hosted.claim(self.user, stamp)
                notes = await act(hosted, seat)
        except Stale:
            notes = [f"⚠️ {STALE}"]
        except Refused as refused:
            why = PRESENTERS[hosted.table.game].refusal(hosted.view(seat), refused.reason)
            notes = [f"⚠️ {why}", *_open_commands(hosted, seat)]
        except Denied as denial:
            if self.viewer is None or self.hosted.table.status != Status.PLAYING:
                raise
            notes = [f"⚠️ {denial}"]
        return await self._panel(hosted, notes)

    async def look(self, subject: str = watch.TABLE) -> Screen:
        if subject == watch.LOG:
            return await self.log()
        viewer = self.hosted.seat_of(self.user) if subject == watch.SECRETS else self.viewer
        return watch.look_screen(self.hosted, viewer, subject)

    async def log(self, page: int = 0) -> Screen:
        table = self.hosted.table
        moves = await self.host.tables.moves(table.id, 0, table.last_move)
        return watch.log_screen(self.hosted, self.viewer, moves, page)

    async def export(self) -> Screen:
        table, record = self.hosted.table, await ending.record(self.host, self.hosted)
        name = f"{table.game}-{table.id}.json"
        screen = notice(f"The record of **{title(table)}**. `camphost verify {name}` checks it.")
        screen.file = name, record.model_dump_json().encode()
        return screen

    async def ask_to_end(self) -> Screen:
        table = self.hosted.table
        ending.check_may_ask(table, self.user)
        yes, cancel = Id(Verb.END, table.id), button("Cancel", Id(Verb.CANCEL, table.id))
        if lobby.may_manage(table, self.user):
            question = f"End **{title(table)}** for everyone? It cannot be resumed."
            return notice(question, button("End the game", yes, ButtonStyle.danger), cancel)
        if table.seats[self.hosted.seat_of(self.user)].votes_to_end:
            withdraw = button("Withdraw my vote", Id(Verb.WITHDRAW_VOTE, table.id))
            return notice("You have already voted to end this game.", withdraw, cancel)
        needed = count(ending.votes_needed(table), "vote")
        question = f"Vote to end **{title(table)}**? It takes {needed}, and cannot be resumed."
        return notice(question, button("Vote to end", yes, ButtonStyle.danger), cancel)

    async def end(self) -> Screen:
        table = (await self._change(ending.end)).table
        if not table.open:
            return notice("The game has ended.")
        return notice(f"Your vote is in: {ending.votes(table)} of {ending.votes_needed(table)}.")

    async def withdraw_vote(self) -> Screen:
        await self._change(ending.withdraw_vote)
        return notice("Your vote is withdrawn.")


def _open_commands(hosted: Hosted, seat: int) -> list[str]:
    command = PRESENTERS[hosted.table.game].command
    kinds = dict.fromkeys(action.kind for action in hosted.game.legal(hosted.state, seat))
    commands = listed([f"`/{command} {kind}`" for kind in kinds])
    return [f"Open to you now: {commands}, or the controls below."] if kinds else []
