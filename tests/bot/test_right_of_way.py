import asyncio

from bot.ui import rightofway
from bot.ui.rightofway import RightOfWay, give_way


async def chore(clicks):
    clicks.begin_chore()
    await give_way()


async def test_a_chore_waits_until_the_clicks_are_answered_and_a_click_never_waits(monkeypatch):
    monkeypatch.setattr(rightofway, "PATIENCE", 60)
    clicks = RightOfWay()
    with clicks.click():
        waiting = asyncio.create_task(chore(clicks))
        with clicks.click():
            await give_way()
        await asyncio.sleep(0.01)
        assert not waiting.done()
    await asyncio.wait_for(waiting, 30)


async def test_chores_go_on_though_the_clicks_never_let_up():
    clicks = RightOfWay()
    with clicks.click():
        chores = [asyncio.create_task(chore(clicks)) for _ in range(500)]
        _, starved = await asyncio.wait(chores, timeout=30)
    assert not starved
