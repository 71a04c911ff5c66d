import pytest
import pytest_asyncio

from tests.loopback.process import Process
from tests.loopback.server import TOKEN_LIFE, serving


@pytest.fixture
async def loopback():
    async with serving() as server:
        yield server


@pytest.fixture
async def bot(loopback, tmp_path):
    async with Process(loopback, tmp_path) as process:
        yield process


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _shared(tmp_path_factory):
    async with serving() as server, Process(server, tmp_path_factory.mktemp("bot")) as process:
        await process.start(CAMPHOST_LOG_LEVEL="DEBUG")
        yield process


@pytest.fixture
def running(_shared):
    """One process for a whole module. Its `log` and its Discord's `requests` begin afresh."""
    loopback = _shared.loopback
    _shared.clear_log()
    loopback.requests.clear()
    yield _shared
    loopback.deadline, loopback.rate_limits, loopback.troubles = None, None, []
    loopback.token_life, loopback.intercept, loopback.uplink = TOKEN_LIFE, None, None
    _shared.limit_files()
