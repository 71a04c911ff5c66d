"""`/health` and Prometheus' `/metrics`, served only if a port is set."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.store.posts import Posts
from bot.store.tables import Tables

SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3)


class PortUnavailable(Exception):
    pass


class Monitor:
    def __init__(
        self, tables: Tables, posts: Posts, ailment: Callable[[], Awaitable[str | None]]
    ) -> None:
        self._tables, self._posts, self._ailment = tables, posts, ailment
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.answers = Histogram(
            "camphost_answer_seconds",
            "Time to answer a command or click",
            ["outcome"],
            buckets=SECONDS,
            registry=registry,
        )
        self._open = Gauge("camphost_open_tables", "Lobbies and running games", registry=registry)
        self._owed = Gauge("camphost_tables_owed", "Tables with a post due", registry=registry)
        self._export = make_aiohttp_handler(registry)
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None)

    async def start(self, host: str, port: int) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except OSError as error:
            raise PortUnavailable(
                f"The monitoring port {host}:{port} cannot be opened: {error.strerror}.\n"
                "Change CAMPHOST_MONITOR_PORT or CAMPHOST_MONITOR_HOST."
            ) from error

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        if ailment := await self._ailment():
            return web.Response(status=503, reason=ailment, text=ailment)
        return web.Response(text="ok")

    async def _metrics(self, request: web.Request) -> web.StreamResponse:
        self._open.set(await self._tables.count_open())
        self._owed.set(len(await self._posts.tables_owed()))
        response: web.StreamResponse = await self._export(request)
        return response
