"""A game that has only its rules plays through the bot."""

from typing import Literal

import pytest

from engine.game import Options
from engine.games import GAMES
from engine.record import Record, verify
from tests.bot.playing import Clicker, Typist, play
from tests.example import PIG, registered


@pytest.fixture
async def community(community):
    with registered():
        await community.restart()
        yield community


@pytest.mark.parametrize("way", [Clicker, Typist])
async def test_it_is_played_to_the_end_against_a_computer(community, way):
    people = await community.lobby("ann", "bob", game=PIG.key)
    await people[0].slash("game addbot", level="hard")
    panel = await people[0].slash("game start")
    assert "Hint" not in panel.buttons
    table = await play(community, people, way)

    [file] = (await people[0].slash("game export")).message.attachments
    assert verify(Record.model_validate_json(await file.read())) == table.state
    assert (await people[0].slash("game log")).text
    assert people[0].dms() == []


async def test_two_games_can_have_an_option_of_the_same_name(community, monkeypatch):
    class Rules(Options):
        rules: Literal["short", "long"] = "short"

    monkeypatch.setattr(GAMES[PIG.key], "options_type", Rules)
    await community.restart()
    ann = community.person("ann")
    assert (
        "no option `rules:long`" in (await ann.slash("game new", game="parks", rules="long")).text
    )
    await ann.slash("game new", game=PIG.key, rules="long")
    await ann.slash("game new", game="parks", rules="published")
    assert [(await community.load(n)).options.rules for n in (1, 2)] == ["long", "published"]
