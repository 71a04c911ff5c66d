"""The unmodified `camphost run`, pointed at a loopback Discord and unable to reach anything else.

python -P launcher.py PORT
"""

import signal
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

HOST = "127.0.0.1"
CLOCK_FILE = "clock"  # seconds to add to the system clock; read at the start, and on SIGUSR1


def refuse_other_hosts(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        host = args[1][0] if isinstance(args[1], tuple) else HOST
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = args[0]
    else:
        return
    if host != HOST:
        raise RuntimeError(f"A test may not reach {host}")


def allow_setting_the_clock(utils):
    true_time, file = time.time, Path(CLOCK_FILE)

    def read(*_):
        if file.exists():
            ahead = float(file.read_text())
            time.time = lambda: true_time() + ahead
            utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)

    read()
    signal.signal(signal.SIGUSR1, read)


def main(port):
    import discord
    import yarl

    from bot.cli import app

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    allow_setting_the_clock(discord.utils)
    app(["run"])


if __name__ in ("__main__", "__mp_main__"):  # the second is a process that thinks for the bot
    sys.addaudithook(refuse_other_hosts)
if __name__ == "__main__":
    main(int(sys.argv[1]))
