"""Every slash command and autocomplete through the real process, on small and large inputs.

    python -m tests.bench.commands

Small is two players, four entrants and 1,000 games stored. Large is a full table, 512 entrants and
10,000 games on one server. Each game is played to its end by slash commands, and the rest are asked
near that end. A figure is a median, or the only call where a command cannot be repeated.
"""

import asyncio
import json
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median

from engine.games import GAMES
from render import cardfiles
from render.games import PRESENTERS
from render.text.commands import CHALLENGE
from tests.bench import stored, variants
from tests.bench.rig import move, open_panels, rig, timed
from tests.loopback.players import SUBCOMMAND, Player, options_of, turns
from tests.loopback.server import until

REPEATS = 5
# Few games come to these moves, so games are stored at those points.
RARE = [
    ("camping", "exchange-bonus"),
    ("camping", "extra-capacity"),
    ("parks", "discard"),
    ("parks", "gather"),
    ("parks", "tent"),
    ("parks", "trade"),
]


class Session:
    def __init__(self, bot, *, large):
        self.bot, self.loopback, self.large = bot, bot.loopback, large
        self.times = defaultdict(list)

    def people(self, count):
        channel_id = self.loopback.new_channel("games")
        return [Player(self.loopback, channel_id, f"Player {n}", admin=not n) for n in range(count)]

    async def slash(self, user, command, repeats=1, note="", **options):
        for _ in range(repeats):
            shown = await timed(self.times[f"/{command}{note}"], user.slash(command, **options))
        assert "ERROR" not in self.bot.log, (command, shown.text, self.bot.log)
        return shown

    async def suggest(self, player, command, typed="", option="choice"):
        work = player.suggestions(command, typed, option)
        return await timed(self.times[f"/{command}, autocomplete"], work)

    async def whole_game(self, key, *, first=False):
        host, *guests = players = self.people(GAMES[key].players[-1] if self.large else 2)
        await self.slash(host, "game new", game=key, rated=True)
        for guest in guests:
            await self.slash(guest, "game join")
        await self.slash(host, "game start")
        await open_panels(players)
        rng, note = Random(0), f" ({key})"
        async for player in turns(players):
            await self.by_slash(player, key, player.choose(rng))
            if player.finished:
                break
            if "Undo" in player.panel.buttons and rng.random() < 0.03:
                player.panel = await self.slash(player, "game undo", note=note)
            if "Hint" in player.panel.buttons and rng.random() < 0.03:
                hint = player.click(player.panel.buttons["Hint"]["custom_id"])
                await timed(self.times[f"Hint{note}"], hint)
            if rng.random() < 0.03:
                for name in ("play", "board", "hand", "orders"):
                    await self.slash(player, f"game {name}", note=note)
        for name in ("log", "export"):
            await self.slash(host, f"game {name}", REPEATS, note)
        await self.slash(host, "game replay", note=" (it starts its process)" if first else note)
        await self.slash(host, "game review", note=note)
        return host

    async def manage(self):
        ann, bob, cat, dan = self.people(4)
        await self.slash(ann, "game new", game="camping", pace="daily")
        for name in ("invite", "remove"):
            await self.slash(ann, f"game {name}", player=str(cat.id))
        await self.slash(ann, "game addbot", level="easy")
        for player, name in ((bob, "join"), (bob, "leave"), (bob, "join"), (cat, "join")):
            await self.slash(player, f"game {name}")
        for name in ("start", "nudge", "extend", "pause", "resume", "resign"):
            await self.slash(ann, f"game {name}")
        await self.slash(bob, "game substitute", player=str(dan.id))
        number = str(self.bot.table_in(ann.channel_id))
        ann = ann.at(self.loopback.new_channel("elsewhere"))
        await self.slash(ann, "game move", game=number)
        await self.slash(ann, "game end")

    async def replace(self):
        ann, bob, cat = self.people(3)
        await self.slash(ann, "game new", game="camping")
        for player, name in ((bob, "join"), (cat, "join"), (ann, "start")):
            await self.slash(player, f"game {name}")
        await self.bot.posted(table_id := self.bot.table_in(ann.channel_id))
        self.bot.sql("UPDATE seats SET called_at = 0, decided_at = 0 WHERE table_id = ?", table_id)
        await self.slash(ann, "game replace", REPEATS, player=str(bob.id))

    async def rare(self, key, kind, players):
        await open_panels(players)
        player, code = next((p, code) for p in players for code in p.moves if f'["{kind}"' in code)
        await self.by_slash(player, key, code)

    async def by_slash(self, player, key, code):
        command, options = f"{PRESENTERS[key].command} {json.loads(code)[0]}", {}
        if "choice" in options_of(self.loopback, command):
            values = [choice["value"] for choice in await self.suggest(player, command)]
            options["choice"] = next((v for v in values if v.endswith(code)), values[0])
        player.panel = await self.slash(player, command, **options)

    async def own(self, player):
        stored.adopt_server(self.bot, player)
        for command in ("me games", "me stats", "me forget", "leaderboard", "rules", "help"):
            await self.slash(player, command, REPEATS)
        for command in ("play", "me history", "server setup", "server organiser", "server check"):
            await self.slash(player, command, REPEATS)
        await self.slash(player, "server cards", REPEATS, game="camping")
        for key, game in GAMES.items():
            upload = {"game": key, "file": game.card_source.encode()}
            await self.slash(player, "server cards", REPEATS, f" FILE ({key})", **upload)
            upload["file"] = cardfiles.workbook(game, game.card_source)
            await self.slash(player, "server cards", REPEATS, f" WORKBOOK ({key})", **upload)
            for command in ("learn", "daily"):
                await self.slash(player, command, note=f" ({key})", game=key)
        await self.slash(player, "me settings", zone="Europe/Paris")
        await self.slash(player, "me vacation", until="3 days")
        for typed in ("", "a", "par", "camp", "tent"):
            await self.suggest(player, "game play", typed, "game")
            await self.suggest(player, "me settings", typed, "zone")
            topics = await self.suggest(player, "rules", typed, "topic")
            await self.slash(player, "rules", note=" TOPIC", topic=topics[0]["value"])

    async def search(self):
        for player in self.people(40 if self.large else 4):
            await self.slash(player, "find", game="parks", players=4, pace="daily")

    async def digest(self):
        """From the moment that it is due, for someone who is waited on in 50 games, or in two."""
        [reader] = self.people(1)
        await reader.slash("me settings", digest=f"{datetime.now(UTC) + timedelta(hours=2):%H:%M}")
        for _ in range(games := 50 if self.large else 2):
            [host] = self.people(1)
            await host.slash("game new", game="parks", pace="daily")
            await reader.at(host.channel_id).slash("game join")
            await host.slash("game start")
        held = "SELECT count(*) FROM notices WHERE queue = ? AND send_at"
        await until(lambda: self.bot.sql(held, reader.id) == [(games,)])
        for command in ("play", "me games"):
            await self.slash(reader, command, REPEATS, " (in many games)")

        async def released():
            await reader.slash("me settings", digest="off")
            await until(lambda: self.bot.sql(held, reader.id) == [(0,)])

        await timed(self.times["a digest"], released())

    async def event(self):
        organiser, spare, *entrants = self.people(2 + (512 if self.large else 4))

        def run(command, repeats=1, **options):
            return self.slash(organiser, f"tournament {command}", repeats, **options)

        await run("create", name="Cup", game="camping", cut=2)
        for entrant in entrants:
            await self.slash(entrant, "tournament join")
        await self.slash(entrants[0], "tournament leave")
        await run("add", player=str(entrants[0].id))
        await run("start")

        opened = until(lambda: self.bot.sql("SELECT 1 FROM tables WHERE event_id"))
        await timed(self.times["a round paired, to its first table"], opened)
        for command in ("status", "standings", "log", "export"):
            await run(command, REPEATS)
        await run("extend", time="1 hour")
        for command in ("pause", "resume"):
            await run(command)
        await run("substitute", player=str(entrants[0].id), substitute=str(spare.id))
        for command, entrant in zip(("drop", "disqualify"), entrants[1:], strict=False):
            await run(command, player=str(entrant.id))
        await run("cancel")

    async def league(self):
        organiser, *entrants = self.people(1 + (512 if self.large else 4))
        await organiser.slash("tournament create", name="League", game="camping", format="league")
        for entrant in entrants:
            await entrant.slash("tournament join")
        await self.slash(organiser, "tournament start", note=" (league)")
        sql = "SELECT 1 FROM tables WHERE event_id = (SELECT max(id) FROM events)"
        await timed(self.times["a season, to its first table"], until(lambda: self.bot.sql(sql)))
        for command in ("status", "standings", "seasons"):
            await self.slash(organiser, f"tournament {command}", REPEATS, " (league)")
        [(event_id,)] = self.bot.sql("SELECT max(id) FROM events")
        organiser = organiser.at(self.loopback.new_channel("elsewhere"))
        await self.slash(organiser, "tournament move", event=event_id)
        await self.confirm(organiser, "tournament end")
        await self.confirm(organiser, "tournament cancel")

    async def confirm(self, user, command):
        question = await self.slash(user, command)
        yes, _no = question.buttons.values()
        await timed(self.times[f"/{command} (confirmed)"], user.use(question, yes["custom_id"]))

    async def challenge(self):
        ann, bob = self.people(2)
        question = await timed(self.times[f"/{CHALLENGE}"], ann.user_menu(CHALLENGE, bob))
        game = question.buttons["PARKS"]["custom_id"]
        await timed(self.times[f"/{CHALLENGE} (its game)"], ann.use(question, game))

    async def knockout(self):
        """Two tables are played out. Only in the small event is that a round, with a next."""
        organiser, *entrants = self.people(1 + (512 if self.large else 4))

        def run(command, repeats=1, **options):
            return self.slash(organiser, f"tournament {command}", repeats, **options)

        await run(
            "create", name="Cup", game="camping", format="knockout", table_size=2, manual=True
        )
        for entrant in entrants:
            await entrant.slash("tournament join")
        await run("start")
        sql = """SELECT channel_id, group_concat(user_id) FROM tables JOIN seats ON table_id = id
            WHERE event_id = (SELECT max(id) FROM events) GROUP BY id"""
        await until(lambda: len(self.bot.sql(sql)) >= 2)
        for thread, users in self.bot.sql(sql)[:2]:
            players = [each.at(thread) for each in entrants if str(each.id) in users]
            await open_panels(players)
            async for player in turns(players):
                await move(player, Random(len(self.loopback.requests)))
        await run("bracket", REPEATS)
        await run("correct", player=str(players[0].id), place=1)
        await run("replay", player=str(players[0].id))
        if not self.large:
            await run("next")


def registered(loopback):
    for (name, _), command in loopback.backend.commands[None].items():
        inner = [each for each in command.get("options", []) if each["type"] == SUBCOMMAND]
        yield from [f"/{name} {each['name']}" for each in inner] or [f"/{name}"]


async def reach(bot, key, kind, *, large):
    game = GAMES[key]
    players = game.players[-1] if large else 2
    for _ in range(250):
        [table_id] = await stored.originals(bot.database, [(key, players, kind)])
        if game.waiting(bot.state(table_id)):
            return table_id
    raise LookupError(f"No game came to {kind}")


async def measure(*, large):
    async with rig() as bot:
        games, servers = (10_000, 1) if large else (1000, 10)
        reached = {each: await reach(bot, *each, large=large) for each in RARE}
        await stored.build(bot.database, games, open_games=games // 50, servers=servers)
        stopped = {each: stored.adopt(bot, table_id) for each, table_id in reached.items()}
        await bot.start(variants.loud_refusals)
        session = Session(bot, large=large)
        await session.manage()
        await session.replace()
        await session.search()
        await session.digest()
        await session.challenge()
        await session.event()
        await session.whole_game("parks", first=True)
        hosts = [await session.whole_game(key) for key in GAMES]
        for each, players in stopped.items():
            await session.rare(*each, players)
        await session.own(hosts[0])
        await session.league()
        await session.knockout()
        return session.times, list(registered(bot.loopback))


async def main():
    (small, commands), (large, _) = await measure(large=False), await measure(large=True)
    names = sorted({*small, *large})
    print(f"{'ms':44}{'small':>9}{'large':>9}")
    for name in names:
        cells = [f"{median(each[name]):9.0f}" if each[name] else " " * 9 for each in (small, large)]
        print(f"{name:44}", *cells, sep="")
    reached = {name.partition(" (")[0] for name in names}
    print("Not reached:", ", ".join(name for name in commands if name not in reached))


if __name__ == "__main__":
    asyncio.run(main())
