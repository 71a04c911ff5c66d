"""The only way that an interaction is answered: in time, once, and to its user alone."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from enum import Enum, auto
from time import perf_counter
from typing import Any, Protocol, cast

import discord

from bot.host.errors import Denied
from bot.host.host import Host
from bot.logs import summary
from bot.store.database import StorageError
from bot.store.tables import ChannelBusy
from bot.ui.door import Door
from bot.ui.screen import Message, Screen, notice, prepare
from bot.ui.sending import FAILURES, LOST
from render.reading import Unreadable

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds; Discord allows three, and the upload needs its share
TRIES = 3
ALREADY_ANSWERED = 40060

Work = Coroutine[Any, Any, Screen]


class Answer(Enum):
    NEW = auto()
    IN_PLACE = auto()  # replaces the clicked message, if that is private
    SILENT = auto()  # the clicked message will show the outcome by itself


class _Hosting(Protocol):
    host: Host
    door: Door


def _in_dm(interaction: discord.Interaction) -> bool:
    return interaction.context.dm_channel


def door_of(interaction: discord.Interaction) -> Door:
    return cast("_Hosting", interaction.client).door


async def reply(interaction: discord.Interaction, work: Work, how: Answer = Answer.NEW) -> None:
    with door_of(interaction).inside():
        await _answer(interaction, work, how)


async def _answer(interaction: discord.Interaction, work: Work, how: Answer) -> None:
    clicked = interaction.message
    if how is Answer.IN_PLACE and not (
        clicked and (clicked.flags.ephemeral or _in_dm(interaction))
    ):
        how = Answer.NEW
    outcome = asyncio.ensure_future(_outcome(interaction, work))
    try:
        await _respond(interaction, outcome, how)
    except FAILURES as error:
        # What was saved stands. The old controls are stale, and lead to the present panel.
        ours = isinstance(error, discord.HTTPException) and error.status == 400
        log.log(logging.ERROR if ours else logging.WARNING, "An answer failed: %s", summary(error))
        await outcome


async def _respond(
    interaction: discord.Interaction, outcome: "asyncio.Future[tuple[Message, bool]]", how: Answer
) -> None:
    response, ephemeral = interaction.response, not _in_dm(interaction)
    if deferred := not (await asyncio.wait([outcome], timeout=PATIENCE))[0]:
        # Without `thinking`, a click's deferral points at the clicked message, public or not.
        await _surely(lambda: response.defer(thinking=how is Answer.NEW, ephemeral=ephemeral))
    message, succeeded = await outcome

    if succeeded and how is Answer.SILENT:
        if not deferred:
            await _surely(response.defer)
        return
    thinking = deferred and how is Answer.NEW
    if thinking or (succeeded and how is Answer.IN_PLACE):
        edit = interaction.edit_original_response if deferred else response.edit_message
        try:
            await _surely(lambda: edit(view=message.view, attachments=message.files()))
            _note_waiting(interaction, message)
            return
        except discord.HTTPException as error:
            if error.status != 400:  # Discord sometimes refuses to edit pictures into a reply
                raise
            log.warning("An edit was refused, so a new message is sent: %s", error)
        if thinking:  # or Discord would take the follow-up for the same edit again
            below = await prepare(notice("-# See below."))
            await _surely(lambda: edit(view=below.view))
    send = interaction.followup.send if deferred else response.send_message
    await _surely(lambda: send(view=message.view, files=message.files(), ephemeral=ephemeral))
    if not deferred:
        _note_waiting(interaction, message)


async def _surely(request: Callable[[], Awaitable[object]]) -> None:
    """A repeat is safe: only a follow-up could double, and twin panels share one decision."""
    for tries_left in reversed(range(TRIES)):
        try:
            await request()
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:  # an earlier try landed, and its reply was lost
                raise
        except LOST:
            if tries_left:
                continue
            raise
        return


def _note_waiting(interaction: discord.Interaction, message: Message) -> None:
    if message.waiting:
        interaction.client.dispatch("waiting_panel", interaction, *message.waiting)


async def _as_preferred(interaction: discord.Interaction, screen: Screen) -> Screen:
    if screen.text_only is None and any(scene.pictures for scene in screen.scenes):
        users = cast("_Hosting", interaction.client).host.users
        screen.text_only = (await users.preferences(interaction.user.id)).text_only
    return screen


async def _outcome(interaction: discord.Interaction, work: Work) -> tuple[Message, bool]:
    started, outcome = perf_counter(), "refused"
    try:
        door_of(interaction).admit(interaction.user.id)
        with door_of(interaction).right_of_way.click():
            message, outcome = await prepare(await _as_preferred(interaction, await work)), "ok"
        return message, True
    except (Denied, Unreadable) as denial:
        text = str(denial)
    except ChannelBusy:
        text = "That channel has another game in it. `/game move` can take this one elsewhere."
    except Exception as error:
        reference, outcome = secrets.token_hex(4), "error"
        log.exception("Unexpected error, reference %s", reference)
        text = (
            "I could not reach my records, so that was not saved. Please try again shortly."
            if isinstance(error, StorageError)
            else "Sorry, something went wrong on my side. `/game play` shows where you stand."
        ) + f"\n-# Reference {reference}"
    finally:
        work.close()  # in case it was never let in
        interaction.client.dispatch("answered", perf_counter() - started, outcome)
    return await prepare(notice(text)), False
