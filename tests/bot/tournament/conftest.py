import pytest

from engine.chance import derive_seed


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    seeds = (derive_seed("event", n) for n in range(1000))
    for module in ("signup", "tables"):
        monkeypatch.setattr(f"bot.core.tournament.{module}.new_seed", lambda: next(seeds))
