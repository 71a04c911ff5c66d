"""What a replay page holds. tests/demo/test_replay.py opens one in a browser."""

import json
import re
import zlib
from base64 import b64decode
from functools import cache
from html import unescape

import pytest

from engine.games import GAMES
from engine.record import replay
from engine.simulate import Match, play, record_of
from render.games import PRESENTERS
from render.replay.page import page
from render.replay.steps import steps
from render.text.cache import clear_all
from tests.example import registered
from tests.render import pseudo

NAMES = ["Ann", "Bob"]


@cache
def record(key):
    game = GAMES[key]
    match = Match(game, ["normal", "easy"], 1, game.options_type())
    return record_of(match, play(match, 0)).model_copy(update={"players": NAMES})


def contents(made):
    packed = re.search(rb'id="game">([^<]+)', made)[1]
    return json.loads(zlib.decompress(b64decode(packed)))


def text_of(html):
    return unescape(re.sub("<[^>]+>", " ", html))


@pytest.mark.parametrize("key", ["camping", "parks"])
@pytest.mark.parametrize(
    ("places", "verdict"), [(None, "Ann wins!"), ((2, 1), "Bob wins!"), ((2, 2), "Nobody wins")]
)
def test_the_winner_is_whoever_the_places_say(key, places, verdict, monkeypatch):
    assert record(key).scores[0] > record(key).scores[1]
    drawn = []
    monkeypatch.setattr(
        "render.kit.canvas.Canvas.text", lambda _, text, *a, **k: drawn.append(text)
    )
    game = contents(page(record(key).model_copy(update={"places": places})))
    clear_all()  # of pictures without their text
    assert [text for text in drawn if text.endswith((" wins!", " wins"))] == [verdict]
    final = game["scenes"][game["steps"][-1]["tabs"][0][0]]
    said = re.findall(r"(Ann|Bob)\s+wins", text_of(final["html"]))
    assert said == [name for name in NAMES if name in verdict]


def test_a_game_that_was_won_early_names_its_winner():
    whole = record("parks")
    state = next(state for n, (state, _) in enumerate(replay(whole)) if n == 20)
    early = {"moves": whole.moves[:20], "finished": False, "scores": GAMES["parks"].scores(state)}
    story = contents(page(whole.model_copy(update=early | {"places": (2, 1)})))["steps"][-1][
        "story"
    ]
    assert story.endswith("<p>This game was ended early.</p><p>🏆 <b>Bob</b></p>")


@pytest.mark.parametrize("key", ["camping", "parks"])
def test_each_step_shows_the_secrets_of_its_moment(key, monkeypatch):
    """They are worded again only after a secret event."""
    game, latest = GAMES[key], []
    view = game.view
    monkeypatch.setattr(game, "view", lambda state, seat: latest.append(state) or view(state, seat))
    for step in steps(record(key)):
        for seat, (_, hand) in enumerate(step.seats):
            assert hand.in_words.endswith(PRESENTERS[key].secrets(view(latest[-1], seat)).in_words)


@registered()
def test_a_game_with_no_secrets_has_a_replay():
    game = contents(page(record("pig")))
    assert game["steps"][-1]["scores"] == record("pig").scores
    assert [len(tab) for tab in game["steps"][-1]["tabs"][1:]] == [1, 1]


@pytest.mark.parametrize("key", ["camping", "parks"])
def test_the_page_is_in_the_readers_language(key):
    with pseudo.checking([*NAMES, PRESENTERS[key].title, record(key).seed]) as check:
        made = page(record(key))
        html, game = made.decode(), contents(made)
        assert f'<html lang="{pseudo.CODE}">' in html
        check(*re.findall(r'(?:aria-label|data-on|data-off)="([^"]+)', unescape(html)))
        check(text_of(re.sub(r"(?s)<(script|style).*?</\1>", "", html)))
        check(*[text_of(step["story"]) + " " + step["heading"] for step in game["steps"]])
        for scene in game["scenes"]:
            check(text_of(scene["html"]), *[alt for _, alt in scene["pictures"]])
