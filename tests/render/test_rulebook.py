import re

import pytest

from render.games import PRESENTERS
from render.kit.words import size
from render.presenter import RULE
from render.rulebook import BOT, of_bot, of_game, search
from render.text import using
from tests.render import pseudo


def whole_book():
    games = [of_game(key, shown.game.cards) for key, shown in PRESENTERS.items()]
    return [entry for part in (*games, of_bot()) for entry in part]


BOOK = whole_book()


def changed(game, *changes):
    rules = PRESENTERS[game].game
    source = rules.card_source
    for old, new in changes:
        assert old in source
        source = source.replace(old, new)
    return of_game(game, rules.parse_cards(source))


@pytest.mark.parametrize("game", [key for key, shown in PRESENTERS.items() if shown.game.cards])
def test_every_name_in_the_card_file_finds_an_entry_that_has_it(game):
    for name in re.findall(r'name = "(.+?)"', PRESENTERS[game].game.card_source):
        best = search(BOOK, name.lower(), game)[0]
        assert best.game == game
        assert name == best.topic.title or f"**{name}**" in best.topic.text, name


def test_every_entry_fits_discord_and_can_be_picked():
    for entry in BOOK:
        assert size(entry.label) <= 100
        assert size(entry.topic.text) <= 3000
        assert search(BOOK, entry.label) == [entry]
    for game in PRESENTERS:
        assert sum(entry.game == game and entry.topic.kind == RULE for entry in BOOK) <= 25


def test_every_card_has_its_own_picture():
    without = {entry.topic.kind for entry in BOOK if not entry.topic.picture}
    assert without == {RULE, "guest", "small project"}
    for kind in {entry.topic.kind for entry in BOOK} - without:
        first, *_, last = (entry.topic.picture for entry in BOOK if entry.topic.kind == kind)
        assert first.draw() != last.draw()


@pytest.mark.parametrize(
    ("here", "typed", "title", "game"),
    [
        ("camping", "tent", "Tent", "camping"),
        ("parks", "tent", "Tent", "parks"),
        ("camping", "yellowstone", "Yellowstone", "parks"),
        ("camping", "How do ties work?", "End of the game", "camping"),
        ("parks", "who wins a tie", "Scoring", "parks"),
        ("parks", "how many tokens can I hold", "Tokens", "parks"),
        ("camping", "re-roll", "Reliable Wifi", "camping"),
        ("camping", "amenity", "Amenities", "camping"),
        ("camping", "PARKS", "How to play", "parks"),
        (None, "campfier", "Campfire", "parks"),
        (None, "  HALEAKALĀ ", "Haleakala", "parks"),
        (None, "swim", "Swimming Pool", "camping"),
    ],
)
def test_typed_words_find_what_they_mean(here, typed, title, game):
    best = search(BOOK, typed, here)[0]
    assert (best.topic.title, best.game) == (title, game)


@pytest.mark.parametrize("typed", ["xyzzy", "???", "🎲"])
def test_nonsense_finds_nothing(typed):
    assert search(BOOK, typed) == []


@pytest.mark.parametrize(
    ("game", "change", "title", "says"),
    [
        ("camping", ("money = 100", "money = 135"), "What you start with", "$135k"),
        ("camping", ("tent = [20, 30", "tent = [21, 32"), "Expanding", "$21k → $32k"),
        ("camping", ("camper = 10", "camper = 13"), "Placing guests", "$13k on their own kind"),
        ("camping", ("uses = 1", "uses = 4"), "Pet Friendly", "4 tokens back"),
        ("camping", ("staff = 4", "staff = 6"), "Hire Staff", "6 Project tokens"),
        ("camping", ('"Trash"', '"*Bins*"'), "Maintenance", "\\*Bins\\*"),
        ("parks", ("photos = 28", "photos = 9"), "Tokens", "9 Photos"),
        ("parks", ('"Denali", mountain = 4', '"Denali", sun = 7'), "Denali", "for 7 Sun"),
    ],
)
def test_values_come_from_the_card_file(game, change, title, says):
    assert says in next(e.topic for e in changed(game, change) if e.topic.title == title).text


def test_cards_that_share_a_name_can_each_be_picked():
    book = changed("camping", ("Sauna", "Hot Tubs"))
    one, other = search(book, "hot tubs")[:2]
    assert one.topic.title == other.topic.title == "Hot Tubs"
    assert search(book, other.label) == [other]


@pytest.mark.parametrize("here", [None, "camping", "parks"])
@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("undo", "/game undo"),
        ("can I take back a move?", "/game undo"),
        ("queue", "queue"),
        ("orders", "orders"),
        ("shield", "A shield shows points"),
        ("hint", "**Hint**"),
        ("pace", "`relaxed`"),
        ("deadline", "`relaxed`"),
        ("resign", "/game resign"),
        ("quiet hours", "/me settings"),
        ("replay", "/game replay"),
        ("elo", "/leaderboard"),
    ],
)
def test_questions_about_the_bot_are_answered(here, typed, says):
    assert says in search(BOOK, typed, here)[0].topic.text


def test_a_search_works_in_the_readers_language_and_in_english():
    with using(pseudo.CODE):
        book, title = whole_book(), pseudo.translated("Undo")
        question = " ".join(pseudo.translated("a about an and are").split()[1:])
        for typed in (title, f"{question} {title}", "undo", "how do I undo"):
            assert search(book, typed)[0].topic.title == title
        assert search(book, "swimming pool")[0].topic.title == pseudo.translated("Swimming Pool")


def test_the_topics_about_the_bot_are_translated():
    with pseudo.checking() as check:
        for entry in of_bot():
            assert entry.game == BOT
            check(entry.topic.title, entry.topic.text, entry.topic.also)
