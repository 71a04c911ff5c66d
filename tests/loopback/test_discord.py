"""The loopback Discord itself: the rules that no other test shows it to have."""

import asyncio
from io import BytesIO

import aiohttp
import discord
import pytest
import yarl
from discord import InteractionType

from tests.loopback.launcher import HOST
from tests.loopback.players import Player
from tests.loopback.ratelimits import Limit, RateLimits
from tests.loopback.server import TOKEN, until


@pytest.fixture
async def client(loopback, monkeypatch):
    class Sharded(discord.AutoShardedClient):
        async def before_identify_hook(self, shard_id, *, initial=False):
            """By default, five seconds' sleep between shards."""

    here = f"{HOST}:{loopback.port}"
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{here}/api/v10")
    gateway = yarl.URL(f"ws://{here}/gateway")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    async with Sharded(intents=discord.Intents(guilds=True)) as client:
        await client.login(TOKEN)
        yield client


async def test_each_of_two_shards_gets_its_own_servers_and_shard_0_the_dms(loopback, client):
    loopback.gateway.shards, heard = 2, []
    guilds = [loopback.new_guild("Server", shard_id=n, shard_count=2) for n in range(2)]
    players = [Player(loopback, loopback.new_channel("games", guild), "ann") for guild in guilds]
    players.append(players[1].at(loopback.backend.get_dm_channel(players[1].id).id))

    @client.event
    async def on_interaction(interaction):
        heard.append(interaction.channel_id)

    connected = asyncio.create_task(client.connect())
    await until(loopback.gateway.ready.is_set)
    assert list(client.shards) == [0, 1]
    for player, shard in zip(players, (0, 1, 0), strict=True):
        data = {"custom_id": "x", "component_type": 2}
        await until(lambda: all(client.get_guild(guild.id) for guild in guilds))
        before = client.shards[shard]._parent.ws.sequence
        loopback.interact(InteractionType.component, player.id, player.channel_id, data)
        await until(lambda player=player: player.channel_id in heard)
        assert client.shards[shard]._parent.ws.sequence == before + 1
    await client.close()
    await connected


async def test_a_file_needs_its_permission(loopback, client):
    for role in loopback.guild.roles.values():
        role.permissions &= ~discord.Permissions(attach_files=True).value
    channel = client.get_partial_messageable(loopback.new_channel("games"))
    with pytest.raises(discord.Forbidden):
        await channel.send(file=discord.File(BytesIO(b"data"), "a.txt"))


async def test_rate_limits_hold_for_each_channel_and_overall(loopback):
    loopback.rate_limits = RateLimits(everything=Limit(4, 60), route=Limit(2, 60))
    first, second = (loopback.new_channel(name) for name in "ab")
    seen = []
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        for channel_id in (first, first, first, second, second):
            url = f"http://{HOST}:{loopback.port}/api/v10/channels/{channel_id}/messages"
            async with session.get(url) as response:
                limits = (response.headers.get(f"X-RateLimit-{h}") for h in ("Remaining", "Scope"))
                seen.append((response.status, *limits))
    assert seen == [
        (200, "1", None),
        (200, "0", None),
        (429, "0", "user"),
        (200, "1", None),
        (429, None, "global"),
    ]
