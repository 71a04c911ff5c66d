"""A large install, whose servers are spread over several gateway connections."""

from tests.loopback.players import Player
from tests.loopback.server import TOKEN

UNKNOWN_ERROR = 4000


async def test_games_are_played_on_both_of_two_shards_and_through_a_drop(loopback, bot):
    loopback.gateway.shards = 2
    guilds = [loopback.new_guild("Server", shard_id=n, shard_count=2) for n in range(2)]
    players = [Player(loopback, loopback.new_channel("games", guild), "ann") for guild in guilds]
    await bot.start(CAMPHOST_SHARDS="2")
    assert [loopback.gateway.shard_of(guild.id) for guild in guilds] == [0, 1]

    for player in players:
        await player.slash("game new", game="camping")
        player.panel = await player.slash("game start")
    await loopback.gateway.hang_up(UNKNOWN_ERROR, shard=1)
    for player in players:
        await player.make(next(iter(player.moves)))
        table_id = bot.table_in(player.channel_id)
        await bot.posted(table_id)
        assert len(bot.moves(table_id, 0)) == 1
        assert player.called
    assert loopback.gateway.sessions == 2
    assert await bot.stop() == 0
    bot.assert_no_errors()


async def test_too_few_shards_name_the_setting(loopback, bot):
    loopback.gateway.shards = 2
    await bot.launch(DISCORD_TOKEN=TOKEN)
    assert await bot.exit_code() == 1
    assert "Set CAMPHOST_SHARDS" in bot.log
