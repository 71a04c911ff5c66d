"""The rules of Discord that simcord lacks, for both it and the loopback server."""

import re
from datetime import timedelta

from discord.utils import snowflake_time
from simcord.backend.errors import BackendError, missing_access
from simcord.http.router import dispatch

NONCE_LIFE = timedelta(minutes=3)  # Discord says only "a few minutes"
OPEN_DM = "/users/@me/channels"


class Rules:
    def __init__(self, backend):
        self.backend = backend

        # Set these to make Discord refuse things.
        self.outage = False  # 503 for every request, while the gateway stays up
        self.quarantined = False  # 20026 for every DM
        self.dm_limit = None  # (count, seconds): 40003 for a DM opened past that
        self.closed_dms = set()  # user ids: 50007
        self.hidden = set()  # channel ids: 50001, in their threads too
        self.uploads_refused = False  # 400001 for a file in any server

        self.repeats = 0  # sends that were answered with an earlier message, by their nonce
        self.uploaded = 0  # bytes
        self.dms_opened = []  # when
        self.refused = []  # (method, path, code)
        self._sent = {}

    def delete_channel(self, channel_id):
        """With its threads, which simcord would keep."""
        for channel in list(self.backend.channels.values()):
            if channel.is_thread and channel.parent_id == channel_id:
                self.backend.delete_channel(channel.id)
        self.backend.delete_channel(channel_id)

    def remove_bot(self, guild_id):
        """The server's channels then give 50001, and the server itself 10004."""
        guild = self.backend.get_guild(guild_id)
        self.hidden |= {*guild.channel_ids, *guild.thread_ids}
        self.backend.remove_guild(guild_id)

    def dispatch(self, method, path, *, files=None, **rest):
        self.uploaded += sum(len(file.fp.getvalue()) for file in files or [])
        try:
            self._refuse(method, path, files)
            return self._dispatch(method, path, files=files, **rest)
        except BackendError as error:
            self.refused.append((method, path, error.code))
            raise

    def _refuse(self, method, path, files):
        if self.outage:
            raise BackendError(503, 0, "Service Unavailable")
        backend, match = self.backend, re.match(r"/channels/(\d+)", path)
        channel_id = match and int(match[1])
        channel = backend.channels.get(channel_id)
        thread = channel is not None and channel.is_thread
        if channel_id in self.hidden or (thread and channel.parent_id in self.hidden):
            raise missing_access()
        dm = channel is not None and channel.guild_id is None
        if self.quarantined and method == "POST" and (dm or path == OPEN_DM):
            raise BackendError(403, 20026, "Your bot has been flagged by our anti-spam system")
        if dm and method == "POST" and channel_id in map(backend.dm_channels.get, self.closed_dms):
            raise BackendError(403, 50007, "Cannot send messages to this user")
        if files and self.uploads_refused and self._in_a_server(path, channel):
            raise BackendError(403, 400001, "Access to file uploads has been limited")
        if method == "POST" and path == OPEN_DM:
            self._open_dm()

    def _in_a_server(self, path, channel):
        if record := self._interaction(path):
            channel = self.backend.channels.get(record.channel_id)
        return channel is not None and channel.guild_id is not None

    def _interaction(self, path):
        backend, match = self.backend, re.match(r"/(?:webhooks|interactions)/\d+/([^/]+)", path)
        return match and backend.interactions.get(backend.interaction_tokens.get(match[1]))

    def _open_dm(self):
        now = self.backend.clock.now()
        if self.dm_limit:
            count, seconds = self.dm_limit
            if sum((now - then).total_seconds() < seconds for then in self.dms_opened) >= count:
                raise BackendError(400, 40003, "You are opening direct messages too fast")
        self.dms_opened.append(now)

    def _dispatch(self, method, path, *, json=None, **rest):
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
        record = path.startswith("/webhooks/") and self._interaction(path)
        if record and record.expires_at <= self.backend.now_iso():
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
