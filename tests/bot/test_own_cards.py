import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import owncards
from engine.cardfile import BadCards
from engine.games import GAMES
from engine.record import Record, verify

CAMPING = GAMES["camping"].card_source
RICH = CAMPING.replace("money = 100", "money = 250")


def mistakes(source):
    with pytest.raises(BadCards) as caught:
        owncards.check(source if isinstance(source, bytes) else source.encode())
    return str(caught.value).splitlines()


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
        f"{card}, starz: no such field; the fields are name, season, needs, stars",
        f"{card}, adds, yurt: should be one of tent, camper, premium, cabin, maintenance",
        f"{card}, ability: should be one of capacity, camper income",
    ):
        assert any(line.startswith(start) for line in found), start


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (CAMPING.replace('"camping"', '"chess"'), 'game = "camping" or game = "parks"'),
        (CAMPING.replace('"Swimming Pool"', "“Swimming Pool”"), "at line"),
        (CAMPING.replace("money = 100", "money = 100\nMoney = 5"), "given twice"),
        (CAMPING.replace('"Swimming Pool"', '"\u200b"'), "something to read"),
        (CAMPING.replace("\ncabin = 15", ""), "4 of tent, camper, premium, cabin, but has 3"),
        (CAMPING.replace("[20, 20, 30, 40]", "[1, 2, 3, 4, 5]"), "1 to 4 entries, but has 5"),
        (CAMPING.encode("utf-16"), "UTF-8"),
        (CAMPING + "#" * owncards.MOST_BYTES, "100 KB"),
        ("a = " + "[" * 5000, "TOML"),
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


async def upload(person, source, game="camping"):
    return await person.slash("server cards", game=game, file=("cards.toml", source.encode()))


async def attached(shown):
    return (await shown.message.attachments[0].read()).decode()


async def test_new_games_use_a_servers_cards_and_running_games_keep_their_own(club):
    [ann], manager = await club.started("ann"), club.person("manager", moderator=True)
    await upload(manager, RICH)
    assert await attached(await manager.slash("server cards", game="camping")) == RICH
    other = club.new_channel("other")
    await ann.slash("game new", other, game="camping")
    await ann.slash("game start", other)

    assert await attached(await manager.slash("server cards", game="camping", reset=True)) == RICH
    assert await attached(await manager.slash("server cards", game="camping")) == CAMPING
    await club.restart()
    assert "$100k" in (await ann.slash("game play")).text
    assert "$250k" in (await ann.slash("game play", other)).text

    await ann.press(await ann.slash("game end", other), "End the game")
    record = Record.model_validate_json(await attached(await ann.slash("game export", other)))
    assert verify(record).players[0].camp.money == 250


async def test_a_bad_upload_changes_nothing(club):
    manager = club.person("manager", moderator=True)
    await upload(manager, RICH)
    refusal = await upload(manager, re.sub(r'name = "(?=.*stars)', 'x = 1, name = "@here', CAMPING))
    assert "60 mistakes" in refusal.text
    assert "@here" not in refusal.text
    assert len((await attached(refusal)).splitlines()) == 60
    assert 'game = "parks"' in (await upload(manager, CAMPING, game="parks")).text
    assert "100 KB" in (await upload(manager, "#" * 200_000)).text
    assert await attached(await manager.slash("server cards", game="camping")) == RICH


async def test_changing_cards_needs_manage_server(club):
    ann = club.person("ann")
    assert "server cards" not in ann.member.available_commands(club.channel)
    # Even where an admin has shown the command to others.
    [server] = [c for c in await club.env.bot.tree.fetch_commands() if c.name == "server"]
    club.guild.set_command_permissions(server, {ann.member: True})
    assert "Manage Server" in (await upload(ann, RICH)).text
