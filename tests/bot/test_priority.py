import asyncio

import pytest

from bot.discord import priority

NEVER = 3600  # seconds


@pytest.fixture
def clicks(monkeypatch):
    monkeypatch.setattr(priority, "PATIENCE", NEVER)
    monkeypatch.setattr(priority, "QUICK", NEVER)
    return priority.ClickPriority()


async def test_a_job_waits_until_the_click_is_answered(clicks):
    with clicks.click():
        job = asyncio.create_task(clicks.gap())
        for _ in range(10 * priority.SENDING):
            await asyncio.sleep(0)
        assert not job.done()
    await asyncio.wait_for(job, 60)


@pytest.mark.parametrize("limit", ["QUICK", "PATIENCE"])
async def test_a_job_goes_ahead_of_a_slow_click_and_where_no_gap_comes(clicks, monkeypatch, limit):
    monkeypatch.setattr(priority, limit, 0.001)
    with clicks.click():
        done, _ = await asyncio.wait([asyncio.create_task(clicks.gap())], timeout=60)
        assert done
