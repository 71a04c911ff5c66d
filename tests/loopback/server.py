"""A Discord on this machine: simcord's backend behind real HTTP and a real WebSocket."""

import asyncio
import json
from contextlib import asynccontextmanager
from io import BytesIO

import discord
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.interactions import base_payload

from bot.demo.live import WallClock
from tests.bot.limits import MIB, check_request
from tests.bot.rules import Rules
from tests.loopback.gateway import Gateway
from tests.loopback.launcher import HOST

TOKEN = "loopback.only.not-a-real-token"
PATIENCE = 60  # seconds; generous, since only a failing test waits for all of it
DEFERRALS = (5, 6)


class Loopback:
    def __init__(self):
        self.backend = Backend(clock=WallClock())
        self.gateway = Gateway(self.backend)
        self.guild = self.backend.create_guild("Loopback")
        self.port = None
        self.faults = []  # requests that broke Discord's limits, or that the backend cannot serve
        self.rules = Rules(self.backend)
        self.intercept = None  # awaited with the path, between a request's effect and its reply
        self._answers = {}

    def new_channel(self, name):
        return self.backend.create_channel(self.guild.id, name).id

    def posts(self, channel_id):
        messages = self.backend.messages[channel_id].values()
        return [message for message in messages if not message.is_ephemeral]

    def interact(self, kind, user_id, channel_id, data, message=None):
        """Returns a future for the bot's answer: a message, or autocomplete's choices."""
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = base_payload(
            self.backend,
            type=kind.value,
            channel_id=channel_id,
            guild_id=guild_id,
            user_id=user_id,
            data=data,
        )
        record.initial_response_deadline = None  # speed is for the benchmarks to judge
        if message:
            record.source_message_id, payload["message"] = int(message["id"]), message
        answer = self._answers[record.token] = asyncio.get_running_loop().create_future()
        self.backend.emit("INTERACTION_CREATE", payload)
        return answer

    async def handle(self, request):
        method, path = request.method, f"/{request.match_info['path']}"
        by_token = path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _response({"code": 0, "message": "401: Unauthorized"}, 401)
        body, files = await _read(request)
        try:
            check_request(method, path, body, {f.filename: f.fp.getvalue() for f in files})
            result = self.rules.dispatch(
                method, path, json=body, files=files, params=dict(request.query)
            )
        except Exception as error:
            if isinstance(error, BackendError) and error.status not in (400, 501):
                return _response(error.to_json(), error.status)
            self.faults.append(error)
            return _response({"code": 50035, "message": repr(error)}, 400)
        if not (path.endswith("/callback") and body["type"] in DEFERRALS):
            if self.intercept:
                await self.intercept(path)
            if by_token:
                self._note_answer(path, body, result)
        return web.Response(status=204) if result is None else _response(result)

    def _note_answer(self, path, body, result):
        if path.endswith("/callback"):
            result = result["resource"]["message"] if "resource" in result else body["data"]
        answer = self._answers.pop(path.split("/")[3], None)
        if answer and not answer.done():
            answer.set_result(result)


async def _read(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None, []
    parts = {}
    async for part in await request.multipart():
        parts[part.filename] = bytes(await part.read())
    body = json.loads(parts.pop(None))
    return body, [discord.File(BytesIO(data), name) for name, data in parts.items()]


def _response(payload, status=200):
    # discord.py takes a content type that names a charset for plain text.
    return web.Response(
        body=json.dumps(payload).encode(), status=status, content_type="application/json"
    )


@asynccontextmanager
async def serving():
    loopback = Loopback()
    app = web.Application(client_max_size=25 * MIB)
    app.router.add_get("/gateway", loopback.gateway.handle)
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


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found
