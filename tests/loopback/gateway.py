"""Discord's WebSocket, for one bot with any number of shards."""

import asyncio
from dataclasses import dataclass, field

import discord
import orjson
from aiohttp import web
from simcord.backend import serializers
from simcord.intents import required_intent

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
SHARDING_REQUIRED = 4011


@dataclass
class _Session:
    id: str
    intents: discord.Intents
    socket: web.WebSocketResponse
    outbox: asyncio.Queue
    frames: list = field(default_factory=list)  # its events so far, for a resume to replay

    def dispatch(self, event, payload):
        intent = required_intent(event, payload)
        if intent is None or getattr(self.intents, intent):
            frame = {"op": DISPATCH, "t": event, "s": len(self.frames) + 1, "d": payload}
            self.frames.append(orjson.dumps(frame).decode())
            self.outbox.put_nowait(self.frames[-1])


class Gateway:
    def __init__(self, backend):
        self.backend = backend
        self.shards = 1  # what `GET /gateway/bot` asks for; a bot with fewer is turned away
        self.ready = asyncio.Event()  # every shard is connected
        self.sessions = 0
        self._count = 1  # of the shards that the bot runs
        self._sessions = {}
        backend.subscribers.append(self._dispatch)

    def describe(self, host):
        starts = {"total": 1000, "remaining": 1000 - self.sessions, "reset_after": 86_400_000}
        return {
            "url": f"ws://{host}/gateway",
            "shards": self.shards,
            "session_start_limit": {**starts, "max_concurrency": 1},
        }

    def shard_of(self, guild_id):
        """What has no server, such as a DM, goes to shard 0."""
        return (int(guild_id or 0) >> 22) % self._count

    async def handle(self, request):
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        sending = asyncio.create_task(_send(socket, outbox))
        try:
            async for message in socket:
                if message.type is web.WSMsgType.TEXT:
                    await self._receive(message.json(), socket, outbox, request.host)
        finally:
            sending.cancel()
        return socket

    async def hang_up(self, code, shard=0):
        self.ready.clear()
        await self._sessions[shard].socket.close(code=code)

    def forget_sessions(self):
        self.ready.clear()
        self._sessions.clear()

    async def _receive(self, frame, socket, outbox, host):
        data = frame["d"]
        if frame["op"] == HEARTBEAT:
            outbox.put_nowait(orjson.dumps({"op": HEARTBEAT_ACK}).decode())
            return
        if frame["op"] == IDENTIFY:
            shard, self._count = data.get("shard", (0, 1))
            if self._count < self.shards:
                await socket.close(code=SHARDING_REQUIRED)
                return
            self.sessions += 1
            intents = discord.Intents._from_value(data["intents"])
            self._sessions[shard] = _Session(f"session-{self.sessions}", intents, socket, outbox)
            self._welcome(shard, host)
        elif frame["op"] == RESUME:
            [session] = [s for s in self._sessions.values() if s.id == data["session_id"]]
            session.socket, session.outbox = socket, outbox
            for missed in session.frames[data["seq"] :]:
                outbox.put_nowait(missed)
            session.dispatch("RESUMED", {})
        if sum(not session.socket.closed for session in self._sessions.values()) == self._count:
            self.ready.set()

    def _welcome(self, shard, host):
        backend, session = self.backend, self._sessions[shard]
        guilds = [guild for guild in backend.guilds.values() if self.shard_of(guild.id) == shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.describe(host)["url"],
            "shard": [shard, self._count],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            session.dispatch("GUILD_CREATE", {**payload, "unavailable": False})

    def _dispatch(self, event, payload):
        whole_guild = event in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
        shard = self.shard_of(payload.get("id" if whole_guild else "guild_id"))
        if session := self._sessions.get(shard):
            session.dispatch(event, payload)


async def _send(socket, outbox):
    while not socket.closed:
        await socket.send_str(await outbox.get())
