"""The only way that an interaction is answered: in time, once, and to its user alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from bot.discord.errors import LOST, Code
from bot.discord.handlers.registry import Answer
from bot.discord.handlers.request import Request
from bot.discord.message import Message, attached_to, prepare, put_screen
from render.screens.refusals import see_below
from render.screens.screen import Screen, say

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 1.5  # seconds; Discord allows three, and the upload needs its share
LARGE = 300_000  # bytes, which might not be uploaded in time
TRIES = 3


class Reply:
    def __init__(self, request: Request, how: Answer) -> None:
        self._request, self._interaction = request, request.interaction
        # `interaction.response` makes a cycle, which keeps the whole click until a collection.
        self._response = discord.InteractionResponse(self._interaction)
        clicked = self._interaction.message
        # A notice in a DM is private too, but must stay a notice.
        private = clicked and not clicked.content and (clicked.flags.ephemeral or request.in_dm)
        self._how = Answer.NEW if how is Answer.IN_PLACE and not private else how
        self._deferred: asyncio.Task[None] | None = None
        self.editable = False  # the interaction's token can edit the answer

    async def in_time(self, work: Awaitable[T]) -> T:
        """Tells Discord to wait, if the work takes long."""
        timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)
        try:
            return await work
        finally:
            timer.cancel()

    async def send(self, screen: Screen, *, succeeded: bool) -> None:
        if succeeded and self._how is Answer.SILENT:
            await self._defer()
            return
        clicked, in_place = self._interaction.message, succeeded and self._how is Answer.IN_PLACE
        await put_screen(
            lambda message: self._show(message, in_place=in_place),
            screen,
            text_only=self._request.preferences.text_only,
            attached=attached_to(clicked) if clicked and in_place else None,
        )

    def _defer(self) -> asyncio.Task[None]:
        if not self._deferred:
            # Without `thinking`, a click's deferral points at the clicked message, public or not.
            thinking, ephemeral = self._how is Answer.NEW, not self._request.in_dm
            defer = partial(self._response.defer, thinking=thinking, ephemeral=ephemeral)
            self._deferred = asyncio.create_task(_surely(defer))
        return self._deferred

    async def _show(self, message: Message, *, in_place: bool) -> None:
        if self._deferred or sum(map(len, message.uploads.values())) > LARGE:
            await self._defer()
        interaction, in_dm = self._interaction, self._request.in_dm
        thinking = self._deferred and self._how is Answer.NEW
        if thinking or in_place:
            edit = (
                interaction.edit_original_response
                if self._deferred
                else self._response.edit_message
            )
            try:
                await _surely(lambda: edit(view=message.view, attachments=message.attachments()))
                self.editable = True
                return
            except discord.HTTPException as error:
                # Discord sometimes refuses to edit pictures into a reply.
                if error.status != 400 or error.code == Code.UPLOADS_REFUSED or message.kept:
                    raise
                log.warning("An edit was refused, so a new message is sent: %s", error)
            if thinking:  # or Discord would take the follow-up for the same edit again
                await _surely(lambda: edit(view=prepare(say(see_below())).view))
        send = interaction.followup.send if self._deferred else self._response.send_message
        await _surely(
            lambda: send(
                view=message.view, files=message.files(), ephemeral=not in_dm, silent=in_dm
            )
        )
        self.editable = not self._deferred


async def _surely(request: Callable[[], Awaitable[object]]) -> None:
    """A repeat is safe: only a follow-up could double, and twin panels share one decision."""
    for tries_left in reversed(range(TRIES)):
        try:
            await request()
        except discord.HTTPException as error:
            if error.code != Code.ALREADY_ANSWERED:  # an earlier try landed
                raise
        except LOST:
            if tries_left:
                continue
            raise
        return
