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
from bot.store.times import MINUTE, WallTime
from render.screens.panel import panel_screen
from render.text import language, using

TOKEN_LIFE = 14 * MINUTE  # an interaction can edit its answer for fifteen
MOST_PANELS = 5000


@dataclass(frozen=True, slots=True)
class _Open:
    interaction: discord.Interaction
    table_id: int
    decision: int
    language: str
    until: WallTime


class OpenPanels:
    """Each person's latest. They are only in memory, since the Play button does the same."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._panels: LRUCache[int, _Open] = LRUCache(MOST_PANELS)
        self.wake: Callable[[int], None] = lambda _table_id: None

    def note(self, interaction: discord.Interaction, waiting: tuple[int, int] | None) -> None:
        """After each answer. `waiting` is its table and decision, if it is a waiting panel."""
        self._panels.pop(interaction.user.id, None)
        if waiting:
            interaction.message = None  # the clicked panel, many times the size of the rest
            until = self._core.clock.now() + TOKEN_LIFE
            self._panels[interaction.user.id] = _Open(interaction, *waiting, language(), until)
            self.wake(waiting[0])  # the turn may have come round meanwhile

    def outdated(self, table: Table) -> list[tuple[int, _Open]]:
        """The open panels whose turn has come, with their seats."""
        return [
            (number, panel)
            for number, seat in enumerate(table.seats)
            if (panel := self._panels.get(seat.user_id or 0))
            and (panel.table_id == table.id and seat.seen.decision > panel.decision)
            and ((seat.turn.waited and not seat.turn.standin) or table.over)
        ]

    async def refresh(self, table_id: int) -> None:
        """A job of its own, since these edits need not wait for Discord's limit as posts do."""
        table = await self._core.load(table_id)
        while outdated := self.outdated(table):
            number, panel = outdated[0]
            del self._panels[panel.interaction.user.id]
            if table.now < panel.until:
                await self._edit(panel, table, number)

    async def _edit(self, panel: _Open, table: Table, number: int) -> None:
        seat = table.seats[number]
        news = await self._core.moves(table, seat.seen.seen_move, most=MOST_MISSED)
        with using(panel.language):
            in_dm = panel.interaction.guild_id is None
            screen = panel_screen(Outcome(table, number, news), in_dm=in_dm)
            made = prepare(screen, text_only=seat.preferences.text_only)
        with suppress(*FAILURES):  # dismissed, or expired after all
            await panel.interaction.edit_original_response(view=made.view, attachments=made.files())
