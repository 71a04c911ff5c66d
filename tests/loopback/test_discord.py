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


async def test_a_servers_channels_share_one_limit_on_new_threads(loopback):
    loopback.rate_limits = RateLimits(threads=Limit(2, 300))
    channels = [loopback.new_channel(name) for name in "abc"]
    channels.append(loopback.new_channel("d", loopback.new_guild("Other")))
    seen = []
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        for channel_id in channels:
            url = f"http://{HOST}:{loopback.port}/api/v10/channels/{channel_id}/threads"
            async with session.post(url, json={"name": "table", "type": 11}) as response:
                assert float(response.headers["X-RateLimit-Reset-After"]) > 200
                seen.append((response.status, response.headers["X-RateLimit-Remaining"]))
    assert seen == [(200, "1"), (200, "0"), (429, "0"), (200, "1")]


async def test_each_condition_gives_discords_error(loopback, client):
    rules, ann = loopback.rules, Player(loopback, loopback.new_channel("games"), "ann")
    channel = client.get_partial_messageable(ann.channel_id)
    dm = await client.create_dm(discord.Object(ann.id))

    async def error(request):
        with pytest.raises(discord.HTTPException) as raised:
            await request
        return raised.value.code or raised.value.status

    rules.dm_limit = 1, 60
    assert await error(client.http.start_private_message(ann.id)) == 40003
    rules.closed_dms.add(ann.id)
    assert await error(dm.send()) == 50007
    rules.quarantined = True
    assert await error(dm.send()) == 20026
    rules.uploads_refused = True
    assert await error(channel.send(file=discord.File(BytesIO(b"data"), "a.txt"))) == 400001
    rules.delete_channel(gone := loopback.new_channel("gone"))
    assert await error(client.fetch_channel(gone)) == 10003
    rules.remove_bot(loopback.guild.id)
    assert await error(channel.send()) == 50001
    assert await error(client.http.get_member(loopback.guild.id, ann.id)) == 10004
    rules.outage = True
    assert await error(client.fetch_user(ann.id)) == 503


async def test_an_edit_keeps_an_attachment_by_its_id_and_uploads_nothing(loopback, client):
    def view(words):
        layout = discord.ui.LayoutView()
        layout.add_item(discord.ui.TextDisplay(words))
        return layout.add_item(discord.ui.File("attachment://a.txt"))

    channel = client.get_partial_messageable(loopback.new_channel("games"))
    nobody, file = discord.AllowedMentions.none(), discord.File(BytesIO(b"data"), "a.txt")
    sent = await channel.send(view=view("first"), file=file, allowed_mentions=nobody)
    edited = await sent.edit(
        view=view("second"), attachments=sent.attachments, allowed_mentions=nobody
    )
    assert edited.attachments[0].id == sent.attachments[0].id
    assert loopback.rules.uploaded == len(b"data")
