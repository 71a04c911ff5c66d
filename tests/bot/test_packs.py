import re

from engine.games import GAMES
from engine.record import Record, verify

CAMPING = GAMES["camping"].card_source
RICH = CAMPING.replace("money = 100", "money = 250")


async def upload(person, source, game="camping"):
    return await person.slash("server cards", game=game, file=("cards.toml", source.encode()))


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
