"""The only way that an interaction is answered: in time, once, and to its user alone."""

import asyncio
import logging
import secrets
from collections.abc import Coroutine
from enum import Enum, auto
from time import perf_counter
from typing import Any, Protocol, cast

import discord

from bot.host.errors import Denied
from bot.host.host import Host
from bot.store.database import StorageError
from bot.store.tables import ChannelBusy
from bot.ui.door import Door
from bot.ui.screen import Message, Screen, notice, prepare

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds; Discord allows three, and the upload needs its share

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
    response, ephemeral = interaction.response, not _in_dm(interaction)
    outcome = asyncio.ensure_future(_outcome(interaction, work))
    if not (await asyncio.wait([outcome], timeout=PATIENCE))[0]:
        # Without `thinking`, a click's deferral points at the clicked message, public or not.
        await response.defer(thinking=how is Answer.NEW, ephemeral=ephemeral)
    message, succeeded = await outcome

    if succeeded and how is Answer.SILENT:
        if not response.is_done():
            await response.defer()
        return
    if (succeeded and how is Answer.IN_PLACE) or (how is Answer.NEW and response.is_done()):
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        try:
            await edit(view=message.view, attachments=message.files())
            _note_waiting(interaction, message)
            return
        except discord.HTTPException as error:
            if error.status != 400:  # Discord sometimes refuses to edit pictures into a reply
                raise
            log.warning("An edit was refused, so a new message is sent: %s", error)
    if response.is_done():
        await interaction.followup.send(view=message.view, files=message.files(), ephemeral=True)
    else:
        await response.send_message(view=message.view, files=message.files(), ephemeral=ephemeral)
        _note_waiting(interaction, message)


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
        message, outcome = await prepare(await _as_preferred(interaction, await work)), "ok"
        return message, True
    except Denied as denial:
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
