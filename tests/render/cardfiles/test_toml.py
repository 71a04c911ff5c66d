import json
import re
import tomllib

import pytest
import tomli_w
from typer.testing import CliRunner

from bot.cli import app
from engine import owncards
from engine.games import GAMES
from engine.mistakes import BadCards
from render.cardfiles.wording import describe

CAMPING = GAMES["camping"].card_source


def mistakes(source):
    with pytest.raises(BadCards) as caught:
        owncards.check(source if isinstance(source, bytes) else source.encode())
    return [describe(mistake) for mistake in caught.value.mistakes]


def shouted(source):
    """Every key and keyword in capitals, and every string padded with spaces."""
    source = re.sub(r'(?<!name = )"([a-z][a-z0-9 ]*)"', lambda m: m[0].upper(), source)
    source = re.sub(r"\b[a-z_]+(?= = )|(?m:^\[\w+\])", lambda m: m[0].upper(), source)
    return re.sub(r'"([^"\n]+)"', lambda m: f'" {m[1].replace(" ", "  ")} "', source)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize(
    "save",
    [lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), lambda t: shouted(t).encode()],
    ids=["notepad", "case and spaces"],
)
def test_a_file_as_people_save_it_reads_the_same(game, save):
    own = owncards.check(save(game.card_source))
    assert own.game is game
    assert game.cards_type.parse(own.source) == game.cards


def test_every_mistake_is_named_at_once_with_its_card_field_and_allowed_values():
    pool = next(line for line in CAMPING.splitlines() if 'name = "Swimming Pool"' in line)
    number = 1 + [card.name for card in GAMES["camping"].cards.amenities].index("Swimming Pool")
    wrong = '{ name = "Pool", season = 7, starz = 1, adds = { yurt = 1 }, ability = "fly" },'
    found = mistakes(CAMPING.replace(pool, wrong).replace("money = 100", 'money = "$100k"'))

    card = f'amenities #{number} "Pool"'
    assert len(found) == 6
    assert 'start, money: should be a whole number from 0 to 500, not "$100k"' in found
    assert f"{card}, season: should be a whole number from 1 to 6, not 7" in found
    assert f"{card}, stars: missing; it should be a whole number from 0 to 9" in found
    for start in (
        f"{card}, starz: no such field; expected: name, season, needs, stars",
        f"{card}, adds, yurt: should be one of tent, camper, premium, cabin, maintenance",
        f"{card}, ability: should be one of capacity, camper income",
    ):
        assert any(line.startswith(start) for line in found), start


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (CAMPING.replace('"camping"', '"chess"'), "one of camping, parks"),
        (CAMPING.replace('"Swimming Pool"', "“Swimming Pool”"), "at line"),
        (CAMPING.replace("money = 100", "money = 100\nMoney = 5"), "given twice"),
        (CAMPING.replace('"Swimming Pool"', '"\u200b"'), "readable text"),
        (CAMPING.replace("\ncabin = 15", ""), "tent, camper, premium, cabin, but has 3"),
        (CAMPING.replace("[20, 20, 30, 40]", "[1, 2, 3, 4, 5]"), "1 to 4 entries, but has 5"),
        (CAMPING.encode("utf-16"), "UTF-8"),
        (CAMPING + "#" * owncards.MOST_BYTES, "100 KB"),
        ("a = " + "[" * 5000, "TOML"),
        ("a" + ".a" * 49_000 + " = 1", "Line 1 has a key"),
        ("[" + '"a".' * 24_000 + "a]", "Line 1 has a key"),
        ("\nx = " + "9" * 5000, "Line 2 has a key or a number"),
        ("game = 0x" + "f" * 5000, "far too long"),
        ("game = " + "[" * 100 + "]" * 100, "nested too deeply"),
        ("", "game"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_a_bad_file_gets_a_message_that_names_the_cause(source, says):
    [line] = mistakes(source)
    assert says in line


def test_the_command_line_exports_a_file_that_passes_its_own_check(tmp_path):
    runner, file = CliRunner(), tmp_path / "cards.toml"
    file.write_bytes(runner.invoke(app, ["cards", "export", "PARKS"]).stdout_bytes)
    assert file.read_text("utf-8").startswith("# PARKS")
    assert runner.invoke(app, ["cards", "check", str(file)]).exit_code == 0

    file.write_text(file.read_text("utf-8").replace("photos = 28", "photos = -1"), "utf-8")
    checked = runner.invoke(app, ["cards", "check", str(file)])
    assert checked.exit_code == 1
    assert "photos: should be a whole number from 0 to 99, not -1" in checked.stderr


def test_dots_and_long_words_in_names_and_comments_are_no_mistake():
    source = CAMPING.replace("Swimming Pool", "a.b.c.d.e.f.g.h.i.j") + "# " + "." * 50 + "x" * 200
    assert owncards.check(source.encode())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_files_that_differ_only_in_layout_are_one_card_set(game):
    data = tomllib.loads(game.card_source)
    backwards = json.loads(json.dumps(data), object_pairs_hook=lambda pairs: dict(pairs[::-1]))
    assert game.parse_cards(tomli_w.dumps(backwards)).digest == game.cards.digest
    renamed = game.card_source.replace('name = "', 'name = "X', 1)
    assert game.parse_cards(renamed).digest != game.cards.digest
