from bot.core import packs
from engine import owncards
from engine.games import GAMES


async def test_suggestions_lead_with_the_channels_game_and_a_card_shows_its_picture(community):
    [ann] = await community.lobby("ann", game="parks")
    assert "PARKS" in (await ann.suggestions("rules", "", "topic"))[0]["name"]
    gear, guest = (await ann.suggestions("rules", "tent", "topic"))[:2]

    card = await ann.slash("rules", topic=gear["value"])
    assert "It costs 3 Sun" in card.text
    assert card.alts[0].startswith("Tent (Gear)")
    assert "pay $5k on their own kind" in (await ann.slash("rules", topic=guest["value"])).text


async def test_the_rules_can_be_browsed_with_no_game_and_in_a_dm(community):
    ann = community.person("ann")
    page = await ann.pick(await ann.slash("rules"), "PARKS topics", "Campfire")
    assert "you must spend your Campfire" in page.text
    page = await ann.pick(await ann.slash_in_dm("rules", topic="solo"), "Other", "Solo · PARKS")
    assert "Two Rangers" in page.text


async def test_no_match_says_what_to_try(community):
    answer = await community.person("ann").slash("rules", topic="@everyone **xyzzy** qqq" * 200)
    assert "Try one word" in answer.text
    assert "@everyone" not in answer.text


async def test_a_running_game_keeps_its_values_and_elsewhere_the_servers_apply(community):
    [ann] = await community.started("ann")
    own = GAMES["camping"].card_source.replace("money = 100", "money = 135")
    await packs.save(community.env.bot.core, community.guild.id, "", owncards.check(own.encode()))

    assert "$100k" in (await ann.slash("rules", topic="setup")).text
    assert "$100k" in (await ann.slash_in_dm("rules", topic="setup")).text
    elsewhere = community.new_channel("other")
    assert "$135k" in (await ann.slash("rules", elsewhere, topic="camping setup")).text
