"""A Discord on this machine: simcord's backend behind real HTTP and a real WebSocket.

Permissions, nonces, thread rules, token expiry and the limits on a payload always hold. What would
slow a test, or make it depend on the machine's speed, is off until it is set: see `Loopback`.
"""

import asyncio
import re
import socket
import struct
from contextlib import asynccontextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from io import BytesIO

import discord
import orjson
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http.router import RouteNotImplemented
from simcord.interactions import base_payload

from bot.app import PERMISSIONS
from bot.demo.live import WallClock
from tests.bot.limits import MIB, check_request
from tests.bot.rules import Rules
from tests.loopback.gateway import Gateway
from tests.loopback.launcher import HOST
from tests.loopback.ratelimits import TooMany

TOKEN = "loopback.only.not-a-real-token"
PATIENCE = 60  # seconds; generous, since only a failing test waits for all of it
TOKEN_LIFE = 15 * 60
DEFERRALS = (5, 6)
MALFORMED = 50035


class Unanswered(Exception):
    """The player sees "This interaction failed"."""


@dataclass
class Trouble:
    """What befalls the next requests whose method and path match a pattern."""

    pattern: str
    status: int | None = None
    code: int = 0
    retry_after: float | None = None  # a 429 that is to be waited out
    reset: bool = False  # the connection is reset
    delay: float = 0
    after: bool = False  # the request takes effect, and only its response is lost
    times: float = 1


@dataclass
class Request:
    method: str
    path: str
    body: dict | list | None
    files: dict[str, bytes]
    status: int | None = None  # None until it is answered, or if its connection was reset


class Loopback:
    def __init__(self):
        self.deadline = None  # seconds for a first answer; Discord's is 3
        self.token_life = TOKEN_LIFE
        self.rate_limits = None  # or a `RateLimits`
        self.latency = 0  # seconds that each request takes
        self.uplink = None  # bytes a second, shared by all of the bot's uploads
        self.intercept = None  # awaited with the path, between a request's effect and its reply
        self.on_late_edit = None  # called with a user's id and an answer to them that has changed

        self.backend = Backend(clock=WallClock())
        self.gateway = Gateway(self.backend)
        self.rules = Rules(self.backend)
        self.guild = self.new_guild("Loopback")
        self.port = None
        self.requests = []
        self.troubles = []
        self.faults = []  # requests that broke Discord's limits, or that the backend cannot serve
        self.uploads = {}  # what users attach, by its name under /uploads/
        self._answers = {}
        self._uplink = asyncio.Lock()

    def new_guild(self, name, **where):
        """The bot has only what its invite link asks for: nothing comes by way of @everyone."""
        guild = self.backend.create_guild(name, **where)
        for role in guild.roles.values():
            role.permissions = PERMISSIONS.value if role.managed else 0
        everything = discord.Permissions(administrator=True).value
        self.backend.create_role(guild.id, "admins", permissions=everything)
        return guild

    def new_channel(self, name, guild=None):
        return self.backend.create_channel((guild or self.guild).id, name).id

    def posts(self, channel_id):
        messages = self.backend.messages[channel_id].values()
        return [message for message in messages if not message.is_ephemeral]

    def inject(self, pattern, *args, **kwargs):
        self.troubles.append(trouble := Trouble(pattern, *args, **kwargs))
        return trouble

    def sent(self, pattern):
        return [each for each in self.requests if fnmatch(f"{each.method} {each.path}", pattern)]

    def interact(self, kind, user_id, channel_id, data, message=None, *, silent=False):
        """Returns a future for the bot's answer: a message, or autocomplete's choices.

        If it is `silent`, a bare acknowledgement is an answer too, and gives None.
        """
        backend, loop = self.backend, asyncio.get_running_loop()
        record, payload = base_payload(
            backend,
            type=kind.value,
            channel_id=channel_id,
            guild_id=backend.get_channel(channel_id).guild_id,
            user_id=user_id,
            data=data,
        )
        record.expires_at = backend.iso_after(self.token_life)
        record.initial_response_deadline = self.deadline and backend.iso_after(self.deadline)
        if self.deadline:
            loop.call_later(self.deadline, lambda: record.responded or self._fail(record.token))
        if message:
            record.source_message_id, payload["message"] = int(message["id"]), message
        answer = loop.create_future()
        self._answers[record.token] = answer, silent
        backend.emit("INTERACTION_CREATE", payload)
        return answer

    def give_up(self):
        """Everyone stops waiting for their answer, as when the bot has died."""
        for token in list(self._answers):
            self._fail(token)

    def _fail(self, token):
        answer, _ = self._answers.pop(token, (None, None))
        if answer and not answer.done():
            answer.set_exception(Unanswered())

    async def handle(self, http):
        request = Request(http.method, f"/{http.match_info['path']}", *await _read(http))
        self.requests.append(request)
        trouble = self._trouble(request)
        if self.uplink and (size := sum(map(len, request.files.values()))):
            async with self._uplink:
                await asyncio.sleep(size / self.uplink)
        if delay := self.latency + trouble.delay:
            await asyncio.sleep(delay)
        if trouble.after or not (trouble.status or trouble.reset):
            response = await self._serve(request, http)
        if trouble.reset:
            _reset(http.transport)
            return web.Response()
        if trouble.retry_after is not None:
            response = _too_many(TooMany(trouble.retry_after, "user", trouble.code))
        elif trouble.status:
            response = _response({"code": trouble.code, "message": "Injected"}, trouble.status)
        request.status = response.status
        return response

    async def download(self, http):
        return web.Response(body=self.uploads[http.match_info["name"]])

    def _trouble(self, request):
        for trouble in self.troubles:
            if trouble.times and fnmatch(f"{request.method} {request.path}", trouble.pattern):
                trouble.times -= 1
                return trouble
        return Trouble("")

    async def _serve(self, request, http):
        method, path, body = request.method, request.path, request.body
        by_token, headers = path.startswith(("/interactions/", "/webhooks/")), {}
        if not by_token and http.headers.get("Authorization") != f"Bot {TOKEN}":
            return _response({"code": 0, "message": "401: Unauthorized"}, 401)
        if path == "/gateway/bot":
            return _response(self.gateway.describe(http.host))
        try:
            if self.rate_limits:
                where = self._guild_of(path)
                headers = self.rate_limits.spend(method, path, by_token=by_token, guild_id=where)
            check_request(method, path, body, request.files)
            files = [discord.File(BytesIO(data), name) for name, data in request.files.items()]
            result = self.rules.dispatch(
                method, path, json=body, files=files, params=dict(http.query)
            )
        except TooMany as error:
            return _too_many(error)
        except Exception as error:
            refusal = isinstance(error, BackendError) and not isinstance(error, RouteNotImplemented)
            # A click on an outdated copy of a message names attachments that it has since lost.
            malformed = refusal and error.code == MALFORMED and "attachment id" not in str(error)
            if refusal and not malformed and error.status != 501:
                return _response(error.to_json(), error.status, headers)
            self.faults.append(error)
            return _response({"code": MALFORMED, "message": repr(error)}, 400)
        deferral = path.endswith("/callback") and body["type"] in DEFERRALS
        if self.intercept and not deferral:
            await self.intercept(path)
        if by_token:
            self._note_answer(path, body, result, deferral=deferral)
        if result is None:
            return web.Response(status=204, headers=headers)
        return _response(result, headers=headers)

    def _guild_of(self, path):
        match = re.match(r"/channels/(\d+)", path)
        channel = match and self.backend.channels.get(int(match[1]))
        return channel and channel.guild_id

    def _note_answer(self, path, body, result, *, deferral):
        token = path.split("/")[3]
        answer, silent = self._answers.get(token, (None, None))
        if answer and (silent or not deferral):
            del self._answers[token]
            if path.endswith("/callback"):
                result = result["resource"]["message"] if "resource" in result else body.get("data")
            if not answer.done():
                answer.set_result(None if deferral else result)
        elif self.on_late_edit and path.endswith("/@original"):
            record = self.backend.interactions[self.backend.interaction_tokens[token]]
            self.on_late_edit(record.user_id, result)


async def _read(http):
    """Splits forms itself, since aiohttp's reader would take a third of this server's time."""
    data, (_, _, boundary) = await http.read(), http.headers.get("Content-Type", "").partition("=")
    if not data.startswith(b"--"):
        return orjson.loads(data) if data else None, {}
    parts = {}
    for part in (b"\r\n" + data).split(f"\r\n--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        name = re.search('filename="(.*?)"', head.decode())
        parts[name and name[1]] = content
    return orjson.loads(parts.pop(None)), parts


def _reset(transport):
    """A real TCP reset, and not an orderly close."""
    linger = struct.pack("ii", 1, 0)
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    transport.abort()


def _too_many(error):
    return _response(error.body, 429, error.headers)


def _response(payload, status=200, headers=None):
    # discord.py takes a content type that names a charset for plain text.
    body = orjson.dumps(payload)
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


@web.middleware
async def _cut_short(http, handler):
    """A bot that is killed in the middle of an upload has made no request."""
    try:
        return await handler(http)
    except ConnectionError:
        return web.Response(status=400)


@asynccontextmanager
async def serving():
    loopback = Loopback()
    app = web.Application(client_max_size=25 * MIB, middlewares=[_cut_short])
    app.router.add_get("/gateway", loopback.gateway.handle)
    app.router.add_get("/uploads/{name}", loopback.download)
    app.router.add_route("*", "/api/v10/{path:.*}", loopback.handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0).start()
        loopback.port = runner.addresses[0][1]
        yield loopback
    finally:
        await runner.cleanup()
    if loopback.faults:
        raise loopback.faults[0]


async def until(condition, patience=None):
    async with asyncio.timeout(patience or PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found
