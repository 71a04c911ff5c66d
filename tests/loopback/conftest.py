import pytest

from tests.loopback.process import Process
from tests.loopback.server import serving


@pytest.fixture
async def loopback():
    async with serving() as server:
        yield server


@pytest.fixture
async def bot(loopback, tmp_path):
    async with Process(loopback, tmp_path) as process:
        yield process
