"""Panels that were left waiting for others. Each is brought up to date when its turn comes."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.host.hosted import Hosted
from bot.host.times import MINUTE, milliseconds
from bot.ui.panel import panel_screen
from bot.ui.screen import prepare
from bot.ui.sending import FAILURES

TOKEN_LIFE = 14 * MINUTE  # an interaction can edit its answer for fifteen
MOST_TABLES = 2000


@dataclass(frozen=True, slots=True)
class _Open:
    interaction: discord.Interaction
    decision: int


class OpenPanels:
    """Only a courtesy, so only in memory: the Play button does the same."""

    def __init__(self) -> None:
        self._tables: dict[int, dict[int, _Open]] = {}

    def __contains__(self, table_id: int) -> bool:
        return bool(self._tables.get(table_id))

    def add(self, interaction: discord.Interaction, table_id: int, decision: int) -> None:
        panels = self._tables[table_id] = self._tables.pop(table_id, {})
        interaction.message = None  # the clicked panel, which is many times the size of the rest
        panels[interaction.user.id] = _Open(interaction, decision)
        if len(self._tables) > MOST_TABLES:
            del self._tables[next(iter(self._tables))]

    def forget(self, table_id: int, user_id: int) -> None:
        self._tables.get(table_id, {}).pop(user_id, None)

    async def refresh(self, hosted: Hosted) -> None:
        table = hosted.table
        for number, seat in enumerate(table.seats):
            panel = self._tables.get(table.id, {}).get(seat.user_id or 0)
            called = (seat.waited and not seat.standin) or table.over
            if panel and called and seat.decision > panel.decision:
                self.forget(table.id, panel.interaction.user.id)
                if hosted.now < milliseconds(panel.interaction.created_at) + TOKEN_LIFE:
                    await _edit(panel.interaction, hosted, number)


async def _edit(interaction: discord.Interaction, hosted: Hosted, seat: int) -> None:
    message = await prepare(panel_screen(hosted, seat, in_dm=interaction.context.dm_channel))
    with suppress(*FAILURES):  # dismissed, or expired after all
        await interaction.edit_original_response(view=message.view, attachments=message.files())
