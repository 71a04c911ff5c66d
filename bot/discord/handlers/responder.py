"""Takes each interaction to its handler, in its user's language, and turns errors into answers."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from math import ceil
from time import perf_counter
from typing import TypeAlias

import discord
from cachetools import LRUCache
from discord.app_commands import Cooldown

from bot.core import refusals
from bot.core.clock import Outage
from bot.core.core import Core
from bot.discord.errors import FAILURES, is_outage
from bot.discord.handlers.registry import CONTROLS, Answer
from bot.discord.handlers.reply import Reply
from bot.discord.handlers.request import Request, sent_at, user_of
from bot.discord.outbox.panels import OpenPanels
from bot.discord.priority import ClickPriority
from bot.logs import summary
from bot.store.database import StorageError
from bot.store.people import Preferences
from render.reading import Unreadable
from render.screens.ids import Id
from render.screens.refusals import explain, failure
from render.screens.screen import Screen, say
from render.text import best, using

log = logging.getLogger(__name__)

IDLE_REQUESTS = 120  # a minute, with no move among them
MOST_USERS = 10_000

Handle: TypeAlias = Callable[[Request], Awaitable[Screen]]


async def _unknown_control(_: Request) -> Screen:
    raise refusals.UnknownControl


class Responder:
    def __init__(self, core: Core, panels: OpenPanels, priority: ClickPriority) -> None:
        self._core, self._panels, self._priority = core, panels, priority
        self._requests: LRUCache[int, Cooldown] = LRUCache(MOST_USERS)
        self._under_way: set[asyncio.Task[object]] = set()
        self._closed = False
        self.on_answered: Callable[[float, str], None] = lambda _seconds, _outcome: None

    async def click(self, interaction: discord.Interaction) -> None:
        request = await self._request(interaction)
        request.control = control = Id.parse(request.data.get("custom_id", ""))
        handle, how = CONTROLS.get(control.verb if control else "", (_unknown_control, Answer.NEW))
        await self._answer(request, handle, how)

    async def command(
        self, interaction: discord.Interaction, handle: Handle, named_game: str | None = None
    ) -> None:
        request = await self._request(interaction)
        request.named_game = named_game
        await self._answer(request, handle, Answer.NEW)

    async def suggest(
        self,
        interaction: discord.Interaction,
        handle: Callable[[Request], Awaitable[Mapping[str, str]]],
    ) -> Mapping[str, str]:
        request = await self._request(interaction)
        with using(_language(request)), suppress(refusals.Refusal):
            return await handle(request)
        return {}

    async def close(self, patience: float) -> None:
        """Refuses new requests, and waits for those under way to be answered."""
        self._closed = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=patience)

    async def _request(self, interaction: discord.Interaction) -> Request:
        self._core.clock.note_discord_time(sent_at(interaction))
        request = Request(self._core, interaction, user_of(interaction), Preferences())
        with suppress(StorageError):
            request.preferences = await self._core.people.preferences(request.user.id)
        return request

    async def _answer(self, request: Request, handle: Handle, how: Answer) -> None:
        task = asyncio.current_task()
        assert task
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        with using(_language(request)):
            reply = Reply(request, how)
            with self._priority.click():
                screen, succeeded = await reply.in_time(self._outcome(request, handle))
            try:
                await reply.send(screen, succeeded=succeeded)
            except FAILURES as error:
                # What was saved stands. The old controls are stale, and lead to the present panel.
                ours = isinstance(error, discord.HTTPException) and error.status == 400
                level = logging.ERROR if ours else logging.WARNING
                log.log(level, "An answer failed: %s", summary(error))
                if is_outage(error):
                    self._core.clock.stop(Outage.REQUESTS)
                    self._core.listeners.work_due()
            self._panels.note(request.interaction, screen.waiting if reply.editable else None)

    async def _outcome(self, request: Request, handle: Handle) -> tuple[Screen, bool]:
        """The answer, and whether the request succeeded."""
        started, outcome = perf_counter(), "refused"
        try:
            self._admit(request.user.id)
            with suppress(StorageError):
                await self._core.people.refresh(request.user.guild_id, request.user)
            screen, outcome = await handle(request), "ok"
            if request.moved:
                self._requests.pop(request.user.id, None)
            return screen, True
        except refusals.Refusal as refusal:
            text = explain(refusal)
        except Unreadable as error:
            text = str(error)
        except Exception as error:
            reference, outcome = secrets.token_hex(4), "error"
            log.exception("Unexpected error, reference %s", reference)
            text = failure(reference, storage=isinstance(error, StorageError))
        finally:
            self.on_answered(perf_counter() - started, outcome)
        return say(text), False

    def _admit(self, user_id: int) -> None:
        if self._closed:
            raise refusals.Restarting
        requests = self._requests.setdefault(user_id, Cooldown(IDLE_REQUESTS, 60))
        if wait := requests.update_rate_limit():
            raise refusals.TooManyRequests(IDLE_REQUESTS, ceil(wait))


def _language(request: Request) -> str:
    return best(request.preferences.language or request.interaction.locale.value)
