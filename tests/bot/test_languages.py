"""Each reader has their own language, and no text escapes the catalogue."""

from threading import current_thread

import pytest

from bot.core import moves
from bot.store.times import DAY
from engine.games import GAMES
from render.games import PRESENTERS
from render.text import ENGLISH, _, languages, using
from render.text.commands import CHOICES
from render.text.formats import language_name
from tests.bot.limits import USER_MENU
from tests.bot.playing import make, play_out, sensible
from tests.bot.speaking import Locales, languages_in, locale_of, phrases_in, texts
from tests.bot.test_learning import follow_the_finger
from tests.bot.tournament import events
from tests.render import pseudo

TRANSLATED = languages()[1:]
NAMES = ["ann", "bob", "cat", "dan", "org", "Spring Cup", "Camphost", "UTC", "rich"]
NAMES += [shown.title for shown in PRESENTERS.values()]
NAMES += ["rules: basic", "rules: published", "built-in", *map(language_name, languages())]
COMMANDS = [
    *("help", "rules", "me games", "me settings", "me stats", "me forget", "leaderboard"),
    *("game board", "game hand", "game log", "game orders", "game nudge", "game undo"),
    *("game join", "game resign", "game end", "game export", "game resume", "game extend"),
]

in_each_language = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture
def locales(community, monkeypatch):
    return Locales(community, monkeypatch)


def said(code, message):
    with using(code):
        return _(message)


def spoken(shown):
    return languages_in(shown.words, *shown.buttons)


async def seated(people, game, **options):
    await people[0].slash("game new", game=game, **options)
    for person in people[1:]:
        await person.slash("game join")
    await people[0].slash("game start")


# People of different languages


@pytest.mark.parametrize("game", GAMES)
async def test_each_player_at_one_table_reads_their_own_language(community, locales, game):
    people = {code: locales.person(code, locale_of(code)) for code in languages()[:5]}
    for person in people.values():
        await person.slash("me settings", notify="dm")
    await seated([*people.values()], game)
    for code, person in people.items():
        for command in ("game play", "game hand", "game board", "game undo", "rules"):
            assert spoken(await person.slash(command)) == {code}, command

    await play_out(community)
    await community.wait(minutes=5)
    assert languages_in(*(post.words for post in community.posts())) == {ENGLISH}
    for code, person in people.items():
        assert {dm.is_notice for dm in person.dms()} == {True, False}
        assert languages_in(*(dm.words for dm in person.dms())) == {code}


async def test_the_lessons_and_the_replay_are_in_each_readers_language(community, locales):
    people = {code: locales.person(code, locale_of(code)) for code in languages()}
    host = people[ENGLISH]
    await seated([host], "parks")
    await host.press(await host.slash("game end"), "End the game")
    for code, person in people.items():
        [page] = (await person.slash("game replay")).message.attachments
        assert languages_in((await page.read()).decode()) == {code}
    for code, person in people.items():
        assert spoken(await person.slash("learn", game="parks")) == {code}


@in_each_language
async def test_the_table_has_the_servers_language_and_a_mention_its_readers(
    community, locales, code
):
    locales.set_server(locale_of(code))
    ann, bob = await community.started("ann", "bob", game="parks")
    assert spoken(community.table()) == {code}
    assert spoken(await ann.slash("game play")) == {ENGLISH}

    await play_out(community, until=lambda table: table.waiting() == [1] and table.last_move > 2)
    await community.wait(minutes=5)
    assert "your move" in bob.pushes()[-1].body["content"]


@in_each_language
async def test_server_setup_chooses_the_language_of_public_messages(community, code):
    manager = community.person("org", moderator=True)
    setup = await manager.pick(await manager.slash("server setup"), "Language", language_name(code))
    await community.lobby("ann")
    assert spoken(community.table()) == {code}
    assert spoken(setup) == {ENGLISH}


@in_each_language
async def test_a_chosen_language_overrides_discords_until_it_is_automatic(community, locales, code):
    ann, bob = community.person("ann"), locales.person("bob", locale_of(code))
    assert spoken(await ann.slash("me settings", language=code)) == {code}
    assert spoken(await bob.slash("me settings", language=ENGLISH)) == {ENGLISH}
    await community.restart()
    await seated([ann, bob], "camping")
    for person, chosen, discords in ((ann, code, ENGLISH), (bob, ENGLISH, code)):
        assert spoken(await person.slash("game play")) == spoken(person.dms()[0]) == {chosen}
        assert spoken(await person.slash("me settings", language="automatic")) == {discords}
        assert spoken(await person.slash("game play")) == {discords}


@in_each_language
async def test_a_notice_that_a_newcomers_first_command_causes_is_in_their_language(locales, code):
    people = [locales.person(name, locale_of(code)) for name in ("ann", "bob")]
    for person in people:
        await person.slash("find", game="parks", players=2, pace="live")
    assert languages_in(people[1].pushes()[0].body["content"]) == {code}


async def test_a_locale_with_no_catalogue_gets_english(community, locales):
    locales.set_server("th")
    ann = locales.person("ann", "ja")
    await seated([ann], "camping")
    for shown in (await ann.slash("game play"), ann.dms()[0], community.table()):
        assert spoken(shown) == {ENGLISH}


async def test_every_catalogue_is_loaded_in_a_thread_at_start_up(community, monkeypatch):
    loaded = {}
    monkeypatch.setattr("bot.app.catalogue", lambda code: loaded.update({code: current_thread()}))
    await community.restart()
    assert tuple(loaded) == languages()
    assert current_thread() not in loaded.values()


# Typing


@in_each_language
async def test_a_choice_is_typed_in_the_readers_language_or_in_english(community, locales, code):
    ann = locales.person("ann", locale_of(code))
    await seated([ann], "camping")
    await make(ann, sensible(await community.load(), 0))
    offered = [choice["name"] for choice in await ann.suggestions("camp expand", "cabin")]
    assert said(code, "Cabin") in offered[0]
    for typed, kind in ((said(code, "Cabin"), "cabin"), ("tent", "tent")):
        await ann.slash("camp expand", choice=typed)
        assert (await community.load()).state.players[0].camp.tiles[-1].kind == kind
    assert spoken(await ann.slash("camp expand", choice="zzz")) == {code}


@in_each_language
async def test_the_rules_are_searched_in_the_readers_language_or_in_english(locales, code):
    ann = locales.person("ann", locale_of(code))
    for typed in (said(code, "Campfire"), "campfire"):
        answer = await ann.slash("rules", topic=typed)
        assert said(code, "Campfire") in answer.text.splitlines()[0]
        assert spoken(answer) == {code}


# Commands


def described(parts):
    """Each command and option, at any depth."""
    for part in parts:
        yield part
        yield from described(part.get("options", []))


@in_each_language
async def test_descriptions_and_choices_are_translated_in_full_and_names_are_not(community, code):
    """The `community` fixture holds the request to Discord's limits."""
    [tree] = [each.json for each in community.env.http_requests if each.path.endswith("/commands")]
    locale, choices = locale_of(code), set()
    for part in described(command for command in tree if command["type"] != USER_MENU):
        assert not part.get("name_localizations")
        translated = part["description_localizations"][locale]
        assert translated == said(code, part["description"]) != part["description"]
        for choice in part.get("choices", []):
            if choice["name"] in CHOICES:
                assert choice["name_localizations"][locale] == said(code, choice["name"])
                choices.add(choice["name"])
    assert choices == CHOICES
    for menu in (command for command in tree if command["type"] == USER_MENU):
        assert menu["name_localizations"][locale] == said(code, menu["name"])


# Everything in one language. The `community` fixture holds each message to Discord's limits.


@pytest.fixture
def pseudo_language(community):
    """Everyone, and the server, speaks it."""
    with pseudo.everywhere(), pseudo.checking(allowed=NAMES) as check:
        yield pseudo.CODE
        found = list(texts(community))
        assert len(found) > 10
        check(*found)


@pytest.fixture(params=[pseudo.CODE, *TRANSLATED])
def code_of_all(request, community, locales):
    """Everyone, and the server, speaks it, and nothing may be said in another language."""
    if request.param == pseudo.CODE:
        yield request.getfixturevalue("pseudo_language")
        return
    locales.usual = locale_of(request.param)
    locales.set_server(locales.usual)
    yield request.param
    found = phrases_in(*texts(community))
    assert found.keys() == {request.param}, found


async def play_sampled(community, people):
    """Through the core, but for the first move of each kind, which is clicked."""
    clicked = set()

    def is_new(table):
        seat = table.waiting()[0]
        return seat < len(people) and sensible(table, seat).kind not in clicked

    while (table := await play_out(community, until=is_new)).open:
        seat = table.waiting()[0]
        await make(people[seat], action := sensible(table, seat))
        clicked.add(action.kind)


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game(community, code_of_all, game):
    people = await community.lobby("ann", "bob", game=game, pace="daily", rated=True)
    await people[0].slash("game addbot", level="easy")
    await people[0].slash("game start")
    await community.wait(hours=20)
    for command in COMMANDS:
        await people[1].slash(command)
    await play_sampled(community, people)
    for command in [*COMMANDS, "me history"]:
        await people[0].slash(command)
    assert (await community.load()).finishes


@pytest.mark.parametrize(
    "terms", [{"rounds": 1, "cut": 2}, {"format": "league", "days": 14}], ids=["cup", "league"]
)
async def test_a_whole_event(community, code_of_all, terms, monkeypatch):
    monkeypatch.setattr("bot.jobs.scheduler.LONGEST_SLEEP", 7 * DAY)
    organiser = community.person("org", moderator=True)
    event = events.Event(community, organiser, [community.person(name) for name in NAMES[:4]])
    await event.organise("create", name="Spring Cup", game="parks", table_size=2, **terms)
    for person in event.people:
        await person.slash("tournament join")
    for command in ("start", "pause", "status", "resume", "status"):
        await event.organise(command)
    for _round in range(2):
        await event.play_round()
        await community.wait(minutes=5)
    if "days" in terms:
        await community.wait(days=terms["days"])
    assert (await event.load(1)).event.stage == "finished"
    for command in ("status", "standings", "bracket", "seasons", "log", "export", "leave"):
        await event.people[0].slash(f"tournament {command}")


async def test_the_ways_to_a_game(community, code_of_all):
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


async def test_packs(community, pseudo_language):
    org = community.person("org", moderator=True)
    rich = GAMES["camping"].card_source.replace("money = 100", "money = 250")
    await org.slash("server cards", game="camping", file=("a.toml", rich.encode()), name="rich")
    for name in ("rich", "cat"):
        await org.slash("server cards", game="camping", name=name)
    await org.slash("game new", game="camping", cards="rich")
    await org.slash("server cards", game="camping", name="rich", reset=True)
    assert "rich" in community.table().text


@pytest.mark.parametrize("game", GAMES)
async def test_the_lessons_and_the_daily_deal(community, pseudo_language, game):
    ann = community.person("ann")
    panel = await ann.slash("learn", game=game)
    for _lesson in PRESENTERS[game].tutorial().lessons:
        panel = await follow_the_finger(ann, panel)
    assert said(pseudo_language, "Play on") in panel.buttons
    await ann.slash("daily", game=game)
    await events.play_out(community, 2)
    assert not (await ann.slash("daily", game=game)).moves()


async def test_a_review(community, pseudo_language):
    [ann] = await community.started("ann", game="parks")
    await rush(community)
    assert (await ann.slash("game review")).alts


async def rush(community):
    """Straight to Trail End each season, which a review finds fault with."""
    async with community.changing() as table:
        while table.waiting():
            hikes = [each for each in table.game.legal(table.state, 0) if each.kind == "move"]
            moves.play(table, 0, hikes[-1] if hikes else sensible(table, 0))
