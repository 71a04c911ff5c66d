"""Discord's WebSocket, for one bot with one shard."""

import asyncio
import json

import discord
from aiohttp import web
from simcord.backend import serializers
from simcord.intents import required_intent

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


class Gateway:
    def __init__(self, backend):
        self.backend = backend
        self.ready = asyncio.Event()
        self.sessions = 0
        self._intents = discord.Intents.none()
        self._frames = []  # the session's events so far, for a resume to replay
        self._outbox = asyncio.Queue()
        self._socket = None
        backend.subscribers.append(self._dispatch)

    async def handle(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        outbox = asyncio.Queue()
        sending = asyncio.create_task(self._send(socket, outbox))
        try:
            async for message in socket:
                if message.type is web.WSMsgType.TEXT:
                    self._receive(message.json(), outbox, f"ws://{request.host}{request.path}")
        finally:
            sending.cancel()
        return socket

    async def hang_up(self, code):
        self.ready.clear()
        await self._socket.close(code=code)

    async def _send(self, socket, outbox):
        while not socket.closed:
            await socket.send_str(await outbox.get())

    def _receive(self, frame, outbox, url):
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
        elif frame["op"] == IDENTIFY:
            self._outbox, self._frames = outbox, []
            self._intents = discord.Intents._from_value(frame["d"]["intents"])
            self._open_session(url)
            self.ready.set()
        elif frame["op"] == RESUME:
            self._outbox = outbox
            for missed in self._frames[frame["d"]["seq"] :]:
                outbox.put_nowait(missed)
            self._dispatch("RESUMED", {})
            self.ready.set()

    def _open_session(self, url):
        backend = self.backend
        self.sessions += 1
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "session_id": f"session-{self.sessions}",
            "resume_gateway_url": url,
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            payload = serializers.guild_create_payload(backend, guild)
            self._dispatch("GUILD_CREATE", {**payload, "unavailable": False})

    def _dispatch(self, event, payload):
        intent = required_intent(event, payload)
        if intent is None or getattr(self._intents, intent):
            frame = {"op": DISPATCH, "t": event, "s": len(self._frames) + 1, "d": payload}
            self._frames.append(json.dumps(frame))
            self._outbox.put_nowait(self._frames[-1])
