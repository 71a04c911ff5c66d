"""Discord's rate limits, and the headers that announce them.

Only the global figure is documented. Discord gives the others in headers alone: the one for threads
is as people report it, and the rest are stand-ins of a likely size.
"""

import re
import time
from dataclasses import dataclass, field
from hashlib import sha256
from math import ceil

_MAJOR = re.compile(r"/(?:channels|guilds)/\d+|/(?:webhooks|interactions)/\d+/[^/]+|")


@dataclass(frozen=True)
class Limit:
    requests: int
    seconds: float


@dataclass
class _Window:
    ends: float
    left: int


class TooMany(Exception):
    def __init__(self, retry_after, scope, code=0, headers=()):
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": round(retry_after, 3),
            "global": scope == "global",
            "code": code,
        }
        # Without `Via`, discord.py takes a 429 for a ban by Cloudflare, and does not wait.
        self.headers = {
            **dict(headers),
            "Via": "1.1 loopback",
            "Retry-After": str(ceil(retry_after)),
            "X-RateLimit-Scope": scope,
            **({"X-RateLimit-Global": "true"} if scope == "global" else {}),
        }


@dataclass
class RateLimits:
    everything: Limit = Limit(50, 1)  # but for the answers to interactions
    route: Limit = Limit(5, 5)  # for each channel or server
    webhook: Limit = Limit(5, 2)  # for each interaction
    threads: Limit = Limit(50, 300)  # new ones, for each server
    _windows: dict = field(default_factory=dict)

    def spend(self, method, path, *, by_token, guild_id=None):
        """The response's headers. Raises `TooMany`."""
        now, major = time.time(), _MAJOR.match(path)[0]
        if not by_token:
            window = self._window(None, self.everything, now)
            if not window.left:
                raise TooMany(window.ends - now, "global")
            window.left -= 1
        route = re.sub(r"\d+", "", method + path.removeprefix(major))
        limit = self.webhook if by_token else self.route
        if method == "POST" and path.endswith("/threads"):
            route, major, limit = "threads", guild_id, self.threads
        window = self._window((route, major), limit, now)
        headers = {
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(0, window.left - 1)),
            "X-RateLimit-Reset": f"{window.ends:.3f}",
            "X-RateLimit-Reset-After": f"{window.ends - now + 0.001:.3f}",
            "X-RateLimit-Bucket": sha256(route.encode()).hexdigest()[:16],
        }
        if not window.left:
            raise TooMany(window.ends - now, "user", headers=headers)
        window.left -= 1
        return headers

    def _window(self, key, limit, now):
        if key not in self._windows or self._windows[key].ends <= now:
            self._windows[key] = _Window(now + limit.seconds, limit.requests)
        return self._windows[key]
