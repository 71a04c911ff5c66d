"""Everything that the real process sends and logs, against what each reader may know."""

import json
import re
from collections import defaultdict
from random import Random

import pytest
from simcord.interactions import command_leaves

from bot.discord.handlers.registry import CONTROLS
from engine.games import GAMES
from render.games import PRESENTERS
from render.screens.ids import Id, Verb, encode
from render.screens.tournament.controls import EVENT, LEADERBOARD, Action
from tests.loopback.players import Player, options_of, seeded_game, turns
from tests.loopback.server import TOKEN, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

EVERYONE = None
STRING, INTEGER, BOOLEAN, USER = 3, 4, 5, 6
LOOK_EVERY = 20  # moves


def camping_cards(state):
    """The names of the cards that can be secret, and of those now in sight, by seat."""
    amenities, bonuses = state.cards.amenities, state.cards.bonuses
    sight = {EVERYONE: {amenities[n].name for p in state.players for n in p.camp.built}}
    sight[EVERYONE] |= {bonuses[n].name for final in state.finals for n, _ in final.bonuses}
    for player in state.players:
        sight[player.seat] = {amenities[n].name for n in player.hand}
        sight[player.seat] |= {bonuses[n].name for n in player.bonuses + player.offered}
    sight[EVERYONE] |= {state.cards.new_seasons[n].name for n in state.new_seasons}
    return [card.name for card in (*amenities, *bonuses, *state.cards.new_seasons)], sight


def parks_cards(state):
    years = [year.name for year in state.cards.years]
    sight = {hand.seat: {years[n] for n in hand.dealt} for hand in state.hands}
    return years, {**sight, EVERYONE: {years[final.year] for final in state.finals}}


CARDS = {"camping": camping_cards, "parks": parks_cards}


class Scan:
    """Reads what each seat has seen from the saved state, and not from the game's own views."""

    def __init__(self, bot, game, players):
        self.bot, self.game = bot, GAMES[game]
        self.table_id = bot.table_in(players[0].channel_id)
        [(self.seed,)] = bot.sql("SELECT seed FROM tables WHERE id = ?", self.table_id)
        self.seats = {player.id: seat for seat, player in enumerate(players)}
        self.known, self.offered, self.told = (defaultdict(set) for _ in range(3))
        self.done = 0

    def check(self):
        """To be called after every move."""
        state = self.bot.state(self.table_id)
        self.names, sight = CARDS[self.game.key](state)
        for seat, names in sight.items():
            self.known[seat] |= names
        for seat in self.seats.values():
            self.offered[seat] |= {encode(self.game, a) for a in self.game.legal(state, seat)}
        for request in self.bot.loopback.requests[self.done :]:
            self._check(request, over=not self.game.waiting(state))
            self.done += 1

    def named(self, text):
        return {n for n in self.names if n in text and re.search(rf"\b{re.escape(n)}\b", text)}

    def _check(self, request, *, over):
        seat = self.seats.get(self._reader(request))
        # A card file names every card, and says nothing of where any is.
        files = [
            (name, "" if name.endswith((".png", ".toml", ".xlsx")) else data.decode())
            for name, data in request.files.items()
        ]
        text = json.dumps([request.path, request.body, files], ensure_ascii=False)
        assert over or self.seed not in text
        named = self.named(text.replace("\\\\", "").replace("\\n", " "))
        assert named <= self.known[seat] | self.known[EVERYONE], text
        self.told[seat] |= named
        codes = re.findall(r'(?:move:\d+:\d+:|"value": ")(\[.*?\])"[,}]', text)
        assert {code.replace('\\"', '"') for code in codes} <= self.offered[seat], text

    def _reader(self, request):
        """The one person who can see it, if only one can."""
        backend, parts = self.bot.loopback.backend, request.path.split("/")
        if parts[1] in ("interactions", "webhooks"):
            record = backend.interactions[backend.interaction_tokens[parts[3]]]
            shown = [n for n in (record.message_id, *record.followup_ids) if n]
            messages = [backend.get_message(record.channel_id, n) for n in shown]
            private = not record.guild_id or all(message.is_ephemeral for message in messages)
            return record.user_id if private else EVERYONE
        return next((u for u, dm in backend.dm_channels.items() if str(dm) == parts[2]), EVERYONE)

    def check_log(self):
        log = self.bot.log
        assert not self.named(log)
        assert not any(self.seed[n : n + 8] in log for n in range(len(self.seed) - 7))
        assert TOKEN not in log
        assert "simcord_interaction" not in log  # an interaction's token


async def look_around(player, game, table_id, seats):
    for command in ("game board", "game log", "game hand"):
        shown = await player.slash(command)
    for seat in range(seats):
        await player.use(shown, str(Id(Verb.LOOK, table_id)), str(seat))
    for kind in GAMES[game].action_types:
        command = f"{PRESENTERS[game].command} {kind.kind}"
        if "choice" in options_of(player.loopback, command):
            await player.suggestions(command)


@pytest.mark.parametrize("game", GAMES)
async def test_in_a_whole_game_no_one_is_sent_a_secret_that_is_not_theirs(running, game):
    players, rng = await seeded_game(running, 2, game=game), Random(1)
    scan, moves = Scan(running, game, players), 0
    watchers = [*players, Player(running.loopback, players[0].channel_id, "eve")]
    await players[1].slash("me settings", notify="dm", text_only=True)
    async for player in turns(players):
        scan.check()
        if moves % LOOK_EVERY == 0:
            await look_around(watchers[moves // LOOK_EVERY % 3], game, scan.table_id, 2)
        await player.make(player.choose(rng))
        moves += 1
    await running.posted(scan.table_id)
    scan.check()
    for seat in range(2):  # the scan does see secrets, where they belong
        assert scan.told[seat] - scan.known[EVERYONE]
    scan.check_log()
    running.assert_no_errors()


@pytest.mark.parametrize("game", GAMES)
async def test_an_error_over_a_damaged_game_quotes_none_of_it(running, game):
    [ann] = await seeded_game(running, 1, game=game)
    scan = Scan(running, game, [ann])
    await running.posted(scan.table_id)
    scan.check()
    [(saved,)] = running.sql("SELECT state FROM tables WHERE id = ?", scan.table_id)
    misshapen = json.loads(saved) | {"chance": scan.seed, "players": min(scan.known[0])}
    for damaged in (saved[: saved.index(scan.seed.encode()) + 64], json.dumps(misshapen).encode()):
        running.sql("UPDATE tables SET state = ? WHERE id = ?", damaged, scan.table_id)
        assert "Reference" in (await ann.slash("game play")).text
    running.sql("UPDATE tables SET state = ? WHERE id = ?", saved, scan.table_id)
    assert "ValidationError" in running.log
    scan.check()
    scan.check_log()


def every_command(victim, game, table_id, move):
    """Each as a name and a way to try it, aimed at the victim and their table where it can be."""
    others = {shown.command for key, shown in PRESENTERS.items() if key != game}
    for root in victim.loopback.backend.commands[None].values():
        slash = root.get("type", 1) == 1 and root["name"] not in others
        for path, spec in command_leaves(root) if slash else ():
            options = {}
            for option in spec.get("options", []):
                name, choices = option["name"], [c["value"] for c in option.get("choices", [])]
                if name in ("game", "choice") and not choices:
                    options[name] = str(table_id if name == "game" else move)
                elif option.get("required") or option["type"] == USER:
                    plain = {STRING: "1 day", INTEGER: 1, BOOLEAN: True, USER: str(victim.id)}
                    options[name] = choices[0] if choices else plain[option["type"]]
            yield " ".join(path), options


def every_click(victim, game, table_id, event_id, move):
    """As if copied from the victim's own screen."""
    values = {
        Verb.MOVE: [move.rest],
        Verb.MENU: [move.rest],
        Verb.LOOK: ["secrets", "0", "options"],
        Verb.ADD_COMPUTER: ["easy"],
        Verb.REMOVE: [str(victim.id)],
        Verb.REPLACE: [str(victim.id)],
        LEADERBOARD: [game],
    }
    for verb in CONTROLS:
        if verb == EVENT:
            actions = (action for action in Action if action is not Action.JOIN)
            yield from (Id(verb, event_id, 0, f"{action} {victim.id}") for action in actions)
        else:
            yield from (Id(verb, table_id, move.number, rest) for rest in values.get(verb, [""]))


@pytest.mark.parametrize("game", GAMES)
async def test_no_command_or_button_acts_for_another_seat_or_shows_its_secrets(running, game):
    loopback = running.loopback
    players = await seeded_game(running, 4, game=game, pace="daily")
    victim, channel_id = players[0], players[0].channel_id
    scan = Scan(running, game, players)
    table_id, (custom_id, code) = scan.table_id, next(iter(victim.moves.values()))
    move = Id.parse(custom_id)
    move = Id(Verb.MOVE, table_id, move.number, code or move.rest)
    await Player(loopback, channel_id, "mod", admin=True).slash(
        "tournament create", name="Cup", game=game
    )
    await victim.slash("tournament join")
    [(event_id,)] = running.sql("SELECT id FROM events WHERE channel_id = ?", channel_id)
    await until(lambda: not running.sql("SELECT 1 FROM events WHERE due > done"))
    await running.posted(table_id)
    abroad = loopback.new_guild("Elsewhere")

    async def command(player, name, options):
        if "choice" in options:
            await player.suggestions(name, game=options["game"])
        return await player.slash(name, **options)

    async def click(player, target):
        users = [str(player.id)] * (target.verb == Verb.INVITE)
        player.panel = player.panel or await player.slash("help")
        return await player.use(player.panel, str(target), users=users, silent=True)

    tries = [
        (name, lambda player, name=name, options=options: command(player, name, options))
        for name, options in every_command(victim, game, table_id, move)
        # Anyone may enter an event, or open a private table and see its cards.
        if name not in ("tournament join", "learn", "daily")
    ]
    commands = len(tries)
    tries += [
        (target.verb, lambda player, target=target: click(player, target))
        for target in every_click(victim, game, table_id, event_id, move)
    ]

    def event():
        return running.sql("SELECT body FROM events WHERE id = ?", event_id)

    async def attempt(name, ask, player):
        answer = await ask(player)
        assert not answer or not re.search("Reference|in a minute", answer.text), answer.text
        scan.check()
        assert event() == entered, name

    entered, before = event(), running.rows(table_id)
    for name, ask in tries:
        for outsider in (
            Player(loopback, channel_id, "eve"),
            Player(loopback, loopback.new_channel("games", abroad), "mal", admin=True),
        ):
            await attempt(name, ask, outsider)
            assert running.rows(table_id) == before, name

    # Other seats may move, vote and resign for themselves, so they give up their seats last.
    own = "SELECT user_id, orders, votes, resigned FROM seats WHERE table_id = ? AND seat = 0"
    seat = running.sql(own, table_id)
    for rival, some in ((players[1], tries[:commands]), (players[2], tries[commands:])):
        for name, ask in sorted(some, key=lambda each: each[0] in ("resign", "forget")):
            await attempt(name, ask, rival)
            assert running.sql(own, table_id) == seat, name
    assert running.sql("SELECT 1 FROM moves WHERE table_id = ? AND seat = 0", table_id) == []
    await victim.make(move.rest)
    running.assert_no_errors()
