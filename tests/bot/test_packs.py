import re
from io import BytesIO

from openpyxl import load_workbook

from engine.games import GAMES
from engine.record import Record, verify
from tests.bot.tournament.events import Event

CAMPING = GAMES["camping"].card_source
RICH = CAMPING.replace("money = 100", "money = 250")


async def upload(person, source, game="camping", **options):
    file = "cards.toml", source.encode()
    return await person.slash("server cards", game=game, file=file, **options)


async def attached(shown):
    return (await shown.message.attachments[0].read()).decode()


async def test_new_games_use_a_servers_cards_and_running_games_keep_their_own(community):
    [ann], manager = await community.started("ann"), community.person("manager", moderator=True)
    await upload(manager, RICH)
    assert await attached(await manager.slash("server cards", game="camping")) == RICH
    other = community.new_channel("other")
    await ann.slash("game new", other, game="camping")
    await ann.slash("game start", other)

    assert await attached(await manager.slash("server cards", game="camping", reset=True)) == RICH
    assert await attached(await manager.slash("server cards", game="camping")) == CAMPING
    await community.restart()
    assert "$100k" in (await ann.slash("game play")).alts[0]
    assert "$250k" in (await ann.slash("game play", other)).alts[0]

    await ann.press(await ann.slash("game end", other), "End the game")
    record = Record.model_validate_json(await attached(await ann.slash("game export", other)))
    assert verify(record).players[0].camp.money == 250


async def test_a_bad_upload_changes_nothing(community):
    manager = community.person("manager", moderator=True)
    await upload(manager, RICH)
    refusal = await upload(manager, re.sub(r'name = "(?=.*stars)', 'x = 1, name = "@here', CAMPING))
    assert "60 mistakes" in refusal.text
    assert "@here" not in refusal.text
    assert len((await attached(refusal)).splitlines()) == 60
    assert "one of parks" in (await upload(manager, CAMPING, game="parks")).text
    assert "100 KB" in (await upload(manager, "#" * 200_000)).text
    assert await attached(await manager.slash("server cards", game="camping")) == RICH


async def test_changing_cards_needs_manage_server(community):
    ann = community.person("ann")
    assert "server cards" not in ann.member.available_commands(community.channel)
    # Even where an admin has shown the command to others.
    [server] = [c for c in await community.env.bot.tree.fetch_commands() if c.name == "server"]
    community.guild.set_command_permissions(server, {ann.member: True})
    assert "Manage Server" in (await upload(ann, RICH)).text


async def test_a_workbook_is_given_and_taken_back_as_a_pack(community):
    manager, ann = community.person("manager", moderator=True), community.person("ann")
    given = await manager.slash("server cards", game="camping")
    assert [file.filename for file in given.message.attachments] == ["camping.toml", "camping.xlsx"]
    book = load_workbook(BytesIO(await given.message.attachments[1].read()))

    async def hand_in(money):
        book["Settings"]["B3"] = money
        book.save(file := BytesIO())
        attachment = "mine.xlsx", file.getvalue()
        return await manager.slash("server cards", game="camping", file=attachment, name="Our Box")

    assert "Sheet Settings, cell B3" in (await hand_in("lots")).text
    assert "**Our Box** is saved" in (await hand_in(250)).text
    await ann.slash("game new", game="camping", cards="our box")
    assert "pack **Our Box**" in community.table().text
    assert "not the built-in" not in community.table().text
    await ann.slash("game start")
    assert (await community.load()).cards.start.money == 250


async def test_a_table_gets_the_default_unless_it_picks_other_cards(community):
    manager, ann = community.person("manager", moderator=True), community.person("ann")
    await upload(manager, RICH)
    await upload(manager, CAMPING.replace("money = 100", "money = 70"), name="Poor")
    await upload(manager, CAMPING + "# only a comment", name="Same")
    cases = [({}, 250), ({"cards": "Poor"}, 70), ({"cards": "Built in"}, 100)]
    for number, (options, money) in enumerate([*cases, ({"cards": "Same"}, 100)], 1):
        channel = community.new_channel(f"table-{number}")
        await ann.slash("game new", channel, game="camping", rated=True, **options)
        assert ("not the built-in cards" in community.table(channel).text) == (money != 100)
        await manager.slash("game join", channel)
        await ann.slash("game start", channel)
        assert (await community.load(number)).cards.start.money == money


async def test_a_lobby_keeps_the_cards_that_it_announced(community):
    manager, ann = community.person("manager", moderator=True), community.person("ann")
    await ann.slash("game new", game="camping")
    await upload(manager, RICH)
    await ann.slash("game start")
    assert (await community.load()).cards.start.money == 100


async def test_a_rematch_uses_the_pack_as_it_is_now(community):
    manager = community.person("manager", moderator=True)
    await upload(manager, RICH, name="Box")
    await manager.slash("game new", game="camping", cards="Box")
    await manager.slash("game start")
    await manager.press(await manager.slash("game end"), "End the game")
    assert (
        await attached(await upload(manager, RICH.replace("y = 250", "y = 9"), name="BOX")) == RICH
    )
    await manager.press(community.table(), "Rematch")
    assert (await community.load(2)).cards.start.money == 9


async def test_packs_are_listed_suggested_and_deleted(community):
    manager, ann = community.person("manager", moderator=True), community.person("ann")
    await upload(manager, RICH, name="@everyone: *rich*")
    assert [c["value"] for c in await ann.suggestions("game new", "RIC", "cards")] == [
        "@everyone: *rich*"
    ]
    listing = await manager.slash("server cards", game="camping")
    assert "1 of 10" in listing.text
    assert "@everyone" not in listing.text
    shown = await manager.pick(listing, "Show other", "rich")
    assert await attached(shown) == RICH
    assert await attached(await manager.press(shown, "Delete this pack")) == RICH
    assert "no pack" in (await ann.slash("game new", game="camping", cards="everyone rich")).text
    assert not community.posts()


async def test_a_server_keeps_ten_packs_and_no_pack_is_called_built_in(community):
    manager = community.person("manager", moderator=True)
    for number in range(10):
        assert "is saved" in (await upload(manager, RICH, name=f"Pack {number}")).text
    assert "up to 10 packs" in (await upload(manager, RICH, name="One more")).text
    assert "is saved" in (await upload(manager, CAMPING, name="pack 3")).text
    assert "will use your cards" in (await upload(manager, RICH)).text
    assert "cannot be a pack" in (await upload(manager, RICH, name="Built-In")).text


async def test_files_that_differ_in_layout_share_a_card_set_but_not_their_comments(community):
    manager = community.person("manager", moderator=True)
    await upload(manager, RICH + "# a private note", name="One")
    await upload(manager, RICH.replace(" = ", "="), name="Two")
    files = community.env.bot.core.card_files
    one, two = [await files.pack(community.guild.id, "camping", key) for key in ("one", "two")]
    assert one.hash == two.hash
    assert "private" in one.source
    assert "private" not in await files.source(two.hash)


async def test_an_event_announces_its_pack_and_keeps_it_when_that_is_deleted(community):
    manager = community.person("manager", moderator=True)
    await upload(manager, RICH, name="Box")
    assert "Box" in [
        c["value"] for c in await manager.suggestions("tournament create", "", "cards")
    ]
    event = await Event.signed_up(community, 4, cards="box")
    assert "pack **Box**" in event.post.text
    assert "not the built-in cards" in event.post.text
    await manager.slash("server cards", game="camping", name="Box", reset=True)
    await event.organise("start")
    assert (await community.load(1)).cards.start.money == 250
