"""Panels that were left waiting for others. Each is brought up to date when its turn comes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.core.core import Core
from bot.core.playing import MOST_MISSED, Outcome
from bot.core.table import Table
from bot.discord.errors import FAILURES
from bot.discord.message import prepare
from bot.store.times import MINUTE, SECOND, WallTime
from render.screens.panel import panel_screen
from render.screens.screen import Waiting
from render.text import language, using

TOKEN_LIFE = 14 * MINUTE  # an interaction can edit its answer for fifteen
READING_TIME = 10 * SECOND  # a panel that is replaced sooner passes its news on
MOST_PANELS = 5000


@dataclass(frozen=True, slots=True)
class _Open:
    interaction: discord.Interaction
    waiting: Waiting
    language: str
    shown_at: WallTime


class OpenPanels:
    """Each person's latest. They are only in memory, since the Play button does the same."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._panels: LRUCache[int, _Open] = LRUCache(MOST_PANELS)
        self.wake: Callable[[int], None] = lambda _table_id: None

    def note(self, interaction: discord.Interaction, waiting: Waiting | None) -> None:
        """After each answer."""
        self._panels.pop(interaction.user.id, None)
        if waiting:
            interaction.message = None  # the clicked panel, many times the size of the rest
            now = self._core.clock.now()
            self._panels[interaction.user.id] = _Open(interaction, waiting, language(), now)
            self.wake(waiting.table_id)  # the turn may have come round meanwhile

    def outdated(self, table: Table) -> list[tuple[int, _Open]]:
        """The open panels whose turn has come, with their seats."""
        return [
            (number, panel)
            for number, seat in enumerate(table.seats)
            if (panel := self._panels.get(seat.user_id or 0))
            and (panel.waiting.table_id == table.id and seat.seen.decision > panel.waiting.decision)
            and ((seat.turn.waited and not seat.turn.standin) or table.over)
        ]

    async def refresh(self, table_id: int) -> None:
        """A job of its own, since these edits need not wait for Discord's limit as posts do."""
        table = await self._core.load(table_id)
        while outdated := self.outdated(table):
            number, panel = outdated[0]
            del self._panels[panel.interaction.user.id]
            if table.now < panel.shown_at + TOKEN_LIFE:
                await self._edit(panel, table, number)

    async def _edit(self, panel: _Open, table: Table, number: int) -> None:
        seat = table.seats[number]
        was_read = table.now >= panel.shown_at + READING_TIME
        after = seat.seen.seen_move if was_read else panel.waiting.news_after
        news = await self._core.moves(table, after, most=MOST_MISSED)
        with using(panel.language):
            in_dm = panel.interaction.guild_id is None
            screen = panel_screen(Outcome(table, number, news), in_dm=in_dm)
            made = prepare(screen, text_only=seat.preferences.text_only)
        with suppress(*FAILURES):  # dismissed, or expired after all
            await panel.interaction.edit_original_response(view=made.view, attachments=made.files())
