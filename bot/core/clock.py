"""The host's clock, the bot's, and an estimate of Discord's."""

import threading
import time
from collections import deque
from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto

from bot.store.times import MINUTE, SECOND, BotTime, DiscordTime, WallTime, milliseconds

TICK = 1.0  # seconds between readings of the system clock
LONGEST_TICK = 15.0  # any longer, and the process was stopped or the clock was set
SAMPLE_LIFE = 10 * MINUTE


class Outage(Enum):
    GATEWAY = auto()
    REQUESTS = auto()
    DISK = auto()


class Clock:
    """Bot time stands still during an outage, and ignores any jump of the system clock."""

    def __init__(self, wall: Callable[[], datetime], resume_at: BotTime | None = None) -> None:
        self._wall = wall
        self._downtime = 0 if resume_at is None else int(self.now()) - int(resume_at)
        self._outages: set[Outage] = set()
        self._stopped_at = BotTime(0)
        self._last_tick, self._ticking = time.time(), threading.Lock()
        self._closed: threading.Event | None = None
        self._discord: deque[tuple[BotTime, DiscordTime]] = deque(maxlen=16)

    def now(self) -> WallTime:
        return WallTime(milliseconds(self._wall()))

    def bot_time(self) -> BotTime:
        if self._closed:
            self._tick()
        return self._stopped_at if self._outages else BotTime(int(self.now()) - self._downtime)

    def to_wall(self, moment: BotTime) -> WallTime:
        return self.now() + (moment - self.bot_time())

    def from_wall(self, wall: WallTime) -> BotTime:
        return self.bot_time() + (wall - self.now())

    def stop(self, outage: Outage) -> None:
        self._stopped_at = self.bot_time()
        self._outages.add(outage)

    def restart(self, outage: Outage) -> bool:
        """Ends an outage, and says whether it was under way."""
        if outage not in self._outages:
            return False
        with self._ticking:
            self._outages.remove(outage)
            self._downtime = int(self.now()) - int(self._stopped_at)
        return True

    def is_stopped_by(self, outage: Outage) -> bool:
        return outage in self._outages

    def watch(self) -> None:
        """Starts a thread that notices jumps, since the event loop may be idle for hours."""
        closed = self._closed = threading.Event()
        self._last_tick = time.time()

        def run() -> None:
            while not closed.wait(TICK):
                self._tick()

        threading.Thread(target=run, daemon=True).start()

    def close(self) -> None:
        if self._closed:
            self._closed.set()
            self._closed = None

    def _tick(self) -> None:
        with self._ticking:
            now = time.time()
            passed, self._last_tick = now - self._last_tick, now
            if not 0 <= passed <= LONGEST_TICK:
                self._downtime += round(passed * SECOND)

    def note_discord_time(self, sent_at: DiscordTime) -> None:
        self._discord.append((self.bot_time(), sent_at))

    def discord_time(self) -> DiscordTime:
        """The time by Discord's clock, from recent interactions. It errs early."""
        now = self.bot_time()
        estimates = (sent + min(now - came, SAMPLE_LIFE) for came, sent in self._discord)
        return max(estimates, default=DiscordTime(0))
