"""Each reader has their own language, and no text escapes the catalogue."""

import pytest

from engine.games import GAMES
from render.games import PRESENTERS
from render.text import languages
from render.text.formats import language_name
from tests.bot.limits import walk
from tests.bot.playing import Clicker, play, play_out
from tests.render import pseudo

NAMES = ["ann", "bob", "cat", "dan", "org", "Spring Cup", "Camphost", "UTC"]
NAMES += [shown.title for shown in PRESENTERS.values()]
NAMES += ["rules: basic", "rules: published", *map(language_name, languages())]
SHOWN = ("content", "label", "placeholder", "description")
COMMANDS = [
    *("help", "rules", "me games", "me settings", "me stats", "me forget", "leaderboard"),
    *("game board", "game hand", "game log", "game orders", "game nudge", "game undo"),
    *("game join", "game resign", "game end", "game export", "game resume", "game extend"),
]


def texts(community):
    """Of every message and thread that the bot has asked Discord for."""
    for request in community.env.http_requests:
        if isinstance(request.json, dict):
            body = request.json.get("data") or request.json
            parts = [body, *walk(body.get("components") or [])]
            parts += [each for part in parts for each in part.get("options", part.get("items", []))]
            yield from (part.get(key) for part in parts for key in SHOWN)
            yield body.get("name")


class ByIds(Clicker):
    async def arrive(self):
        self.panel = await self.person.slash("game play")


@pytest.fixture
def pseudo_language(community):
    """Everyone, and the server, speaks it."""
    with pseudo.everywhere(), pseudo.checking(allowed=NAMES) as check:
        yield
        found = list(texts(community))
        assert len(found) > 200
        check(*found)


@pytest.mark.parametrize("game", GAMES)
async def test_no_text_of_a_whole_game_escapes_the_catalogue(community, pseudo_language, game):
    people = await community.lobby("ann", "bob", game=game, pace="daily", rated=True)
    await people[0].slash("game addbot", level="easy")
    await people[0].slash("game start")
    await community.wait(hours=20)
    for command in COMMANDS:
        await people[1].slash(command)
    await play(community, people, ByIds)
    for command in COMMANDS:
        await people[0].slash(command)


async def test_no_text_of_an_event_escapes_the_catalogue(community, pseudo_language):
    organiser = community.person("org", moderator=True)
    people = [community.person(name) for name in NAMES[:4]]
    options = {"game": "parks", "table_size": 2, "rounds": 1, "cut": 2}
    await organiser.slash("tournament create", name="Spring Cup", **options)
    for person in people:
        await person.slash("tournament join")
    for command in ("start", "pause", "status", "resume", "status"):
        await organiser.slash(f"tournament {command}")
    for table_id in (1, 2, 3):
        await community.wait(minutes=5)
        await play_out(community, table_id)
    for command in ("status", "standings", "bracket", "log", "export", "leave"):
        await people[0].slash(f"tournament {command}")


async def test_no_text_on_the_way_to_a_game_escapes_the_catalogue(community, pseudo_language):
    org = community.person("org", moderator=True)
    ann, bob = community.person("ann"), community.person("bob")
    await org.slash("game new", game="parks", players=4, rated=True)
    await org.use(await org.slash("server setup"), "post-home:0:0:")
    await ann.slash("find", game="parks", players=3, keep=2, rated=False, pace="daily")
    for person in (ann, bob):
        await person.slash("find", game="camping", pace="live")
    for control in ("host:0:0:parks", "settings:0:0:", "help:0:0:"):
        await ann.use(await ann.slash("play"), control)
    await ann.slash_in_dm("game new", game="parks")
    await community.wait(minutes=5)
