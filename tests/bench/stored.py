"""Large databases, made by playing a few games through the core and copying their rows."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from itertools import count
from random import Random

from bot.core import lobby, moves, turns
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.user import User
from bot.store.database import Database
from bot.store.rows import Pace
from engine.chance import derive_seed
from engine.computer import computer
from engine.games import GAMES
from tests.loopback.players import Player

LENGTHS = {"camping": 1000, "parks": 280}  # a little under the moves that four players make
FIRST_SERVER = 1000
KEPT_MOVES = 10  # of each copy's log; whole logs would make 100,000 games many gigabytes


async def played(core, key, players, length, number):
    """A game among `normal` computer players' choices, after `length` moves or at its end.

    `length` can also be a kind of action, and random play then stops where that is first legal.
    """
    game = GAMES[key]
    users = [User(10 * number + n + 1, f"Player {n}", "", 1, number) for n in range(players)]
    terms = lobby.Terms(game, game.options_type(), Pace.DAILY, rated=players > 1)
    table = await lobby.open_table(core, users[0], terms, number)
    for user in users[1:]:
        await lobby.join(core, table.id, user)
    level = "random" if isinstance(length, str) else "normal"
    policy, rng = computer(game, level, derive_seed(number)), Random(number)
    async with core.changing(table.id) as table:
        table.seed = derive_seed("stored", number)
        await lobby.begin(core, table)
        for made in count():
            if made == length or not table.waiting():
                break
            seat = rng.choice(table.waiting())
            legal = game.legal(table.state, seat)
            if any(action.kind == length for action in legal):
                break
            moves.play(table, seat, policy(table.view(seat), legal))
        for seat in table.seats:
            turns.arrive(table, seat)
    return table.id


async def originals(path, games):
    """Plays each (game, players, length) into a database, and gives the tables' ids."""
    db = await Database.open(path)
    try:
        core = Core(db, Clock(lambda: datetime.now(UTC)))
        [(first,)] = await db.read("SELECT count(*) + 1 FROM tables")
        return [await played(core, *game, n) for n, game in enumerate(games, first)]
    finally:
        await db.close()


def _copy(db, table, source, **changed):
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(column, f"{table}.{column}") for column in columns)
    db.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} ON {source}")


async def build(path, games, *, open_games, servers, stages=8):
    """Four-player games of both kinds. Each server has a member for every five of its games.

    The open ones are copies of games at `stages` even stages of each kind. A tenth or more are new.
    """
    running = await originals(
        path, [(key, 4, LENGTHS[key] * n // stages) for n in range(stages) for key in GAMES]
    )
    running += running[: len(GAMES)] * (stages // 10)
    over = await originals(path, [(key, 4, None) for key in GAMES])
    each, every = games // servers, games // open_games
    user = f"copies.guild * 1000000 + (copies.id * 7 + seat) % {max(20, each // 5)}"
    person = dict.fromkeys(("user_id", "person_id", "owner_id"), user)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM posts")
        db.execute("DELETE FROM notices")
        db.execute("CREATE TEMP TABLE copies (id INTEGER PRIMARY KEY, original, guild)")
        db.executemany(
            "INSERT INTO copies VALUES (?, ?, ?)",
            [
                (1000 + n, kinds[n // every % len(kinds)], FIRST_SERVER + n // each)
                for n in range(games)
                for kinds in [over if n % every else running]
            ],
        )
        own = {"id": "copies.id", "table_id": "copies.id", "guild_id": "copies.guild"}
        _copy(db, "tables", "tables.id = original", **own, channel_id="copies.id")
        _copy(db, "seats", "table_id = original", **own, **person)
        _copy(db, "checkpoints", "table_id = original", **own)
        last = "(SELECT last_move FROM tables WHERE tables.id = original)"
        _copy(db, "moves", f"table_id = original AND number > {last} - {KEPT_MOVES}", **own)
        _copy(db, "results", "table_id = original", **own)  # the first look rates them
        result = "result_id = (SELECT results.id FROM results WHERE table_id = original)"
        _copy(db, "finishes", result, result_id="copies.id", **person)
        db.execute(
            """INSERT OR IGNORE INTO names (user_id, guild_id, name)
            SELECT user_id, guild_id, 'Player ' || (user_id % 100000)
            FROM seats JOIN tables ON id = table_id"""
        )


def open_tables(bot, limit, game="%", *, new=False):
    """Copies, at every stage in turn or else `new`."""
    sql = """SELECT id FROM tables WHERE status = 'playing' AND channel_id = id AND id >= 1000
        AND game LIKE ? AND (last_move = 1 OR NOT ?) ORDER BY id LIMIT ?"""
    return [table_id for (table_id,) in bot.sql(sql, game, new, limit)]


def adopt(bot, table_id, level=None):
    """Moves a stored table to a new channel, and gives its seats to new people.

    With a `level`, computers take them, but for one person who is away: a table needs one.
    """
    loopback, players = bot.loopback, []
    channel_id = loopback.new_channel("games")
    with closing(sqlite3.connect(bot.database)) as db, db:
        seats = db.execute("SELECT seat FROM seats WHERE table_id = ?", (table_id,))
        for (seat,) in seats.fetchall():
            name = f"Player {table_id}-{seat}"  # or copies would share their pictures
            players.append(Player(loopback, channel_id, name, admin=True))
            db.execute(
                """UPDATE seats SET user_id = ?1, person_id = ?1, owner_id = ?1, level = ?2,
                away = ?5, standin = ?5 WHERE table_id = ?3 AND seat = ?4""",
                (
                    None if level and seat else players[-1].id,
                    level if seat else None,
                    table_id,
                    seat,
                    bool(level and not seat),
                ),
            )
            sql = "INSERT INTO names VALUES (?, ?, ?, ?3, 'en-US')"
            db.execute(sql, (players[-1].id, loopback.guild.id, name))
            dm = loopback.backend.get_dm_channel(players[-1].id)
            db.execute("INSERT INTO dm_channels VALUES (?, ?)", (players[-1].id, dm.id))
        db.execute(
            """UPDATE tables SET guild_id = ?, channel_id = ?, host_id = ?, thinking = ?,
            rated = rated AND NOT ?4 WHERE id = ?""",
            (loopback.guild.id, channel_id, players[0].id, bool(level), table_id),
        )
        # As in a game that is under way, its table's message is already told up to this wait.
        db.execute(
            """INSERT INTO posts (table_id, kind, recipient, done, recap_through)
            SELECT id, 'table', 0, 1, wait_opened FROM tables WHERE id = ?""",
            (table_id,),
        )
    return players


def adopt_server(bot, player):
    """The first stored server's results become the loopback's, and one of its members `player`."""
    bot.sql(
        "UPDATE results SET guild_id = ? WHERE guild_id = ?", bot.loopback.guild.id, FIRST_SERVER
    )
    bot.sql("UPDATE names SET guild_id = ? WHERE guild_id = ?", bot.loopback.guild.id, FIRST_SERVER)
    for table in ("seats", "finishes", "names"):
        sql = f"UPDATE OR IGNORE {table} SET user_id = ? WHERE user_id = ?"
        bot.sql(sql, player.id, FIRST_SERVER * 1000000 + 1)
