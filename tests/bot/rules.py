"""The rules of Discord that simcord lacks, for both it and the loopback server."""

import re
from datetime import timedelta

from discord.utils import snowflake_time
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

NONCE_LIFE = timedelta(minutes=3)  # Discord says only "a few minutes"


class Rules:
    def __init__(self, backend):
        self.backend = backend
        self.repeats = 0  # sends that were answered with an earlier message, by their nonce
        self._sent = {}

    def dispatch(self, method, path, *, json=None, **rest):
        now = self.backend.clock.now()
        if thread := self._thread(path):
            self._enter(thread, method, path, now)
        if rest.get("files"):
            self._check_may_attach(path)
        self._check_token(path)
        if method == "PATCH" and (own := self._own_thread(path)) and set(json) == {"archived"}:
            # simcord asks for Manage Channels, where Discord lets a thread's creator archive it.
            own.thread_metadata.archived = json["archived"]
            return {}
        start = re.fullmatch(r"/channels/\d+/messages/(\d+)/threads", path)
        if start and int(start[1]) in self.backend.channels:
            raise BackendError(400, 160004, "A thread has already been created for this message")
        nonce = (
            (path, json["nonce"]) if isinstance(json, dict) and json.get("enforce_nonce") else None
        )
        if nonce in self._sent and now < self._sent[nonce][0] + NONCE_LIFE:
            self.repeats += 1
            return self._sent[nonce][1]
        result = dispatch(self.backend, method, path, json=json, **rest)
        if nonce:
            self._sent[nonce] = now, result
        return result

    def _own_thread(self, path):
        match = re.fullmatch(r"/channels/(\d+)", path)
        channel = match and self.backend.channels.get(int(match[1]))
        mine = channel and channel.is_thread and channel.owner_id == self.backend.bot_user.id
        return channel if mine else None

    def _check_may_attach(self, path):
        backend = self.backend
        if match := re.match(r"/channels/(\d+)/messages", path):
            channel = backend.get_channel(int(match[1]))
            if channel.guild_id:
                me = backend.bot_user.id
                backend.require_permissions(channel.guild_id, me, channel.id, "attach_files")

    def _check_token(self, path):
        """simcord gives 404 for an expired token, where people report this from Discord."""
        backend, match = self.backend, re.match(r"/webhooks/\d+/([^/]+)", path)
        record = match and backend.interactions.get(backend.interaction_tokens.get(match[1]))
        if record and record.expires_at <= backend.now_iso():
            raise BackendError(401, 50027, "Invalid Webhook Token")

    def _thread(self, path):
        match = re.match(r"/channels/(\d+)/(messages|thread-members)", path)
        channel = match and self.backend.channels.get(int(match[1]))
        return channel if channel and channel.is_thread else None

    def _enter(self, thread, method, path, now):
        """Sending reopens an archived thread. Only deleting works in one, or in a locked one."""
        meta = thread.thread_metadata
        if now >= self._last_activity(thread) + timedelta(minutes=meta.auto_archive_duration):
            meta.archived = True
        if method == "GET" or (method == "DELETE" and not (meta.locked and meta.archived)):
            return
        if meta.locked:
            raise BackendError(403, 160005, "Thread is locked")
        if method == "POST" and path.endswith("/messages"):
            meta.archived = False
        elif meta.archived:
            raise BackendError(400, 50083, "Thread is archived")

    def _last_activity(self, thread):
        sent = [m.id for m in self.backend.messages[thread.id].values() if not m.is_ephemeral]
        return snowflake_time(max([thread.id, *sent]))
