"""Names move out of seats and logs into `names`, and notices get a table of their own."""

import json
from sqlite3 import Connection

from bot.store.format3.common import ERASED, compact, old_note, organisers_of
from engine.chance import derive_seed

_ENDINGS = {
    "its host": "host",
    "a moderator": "moderator",
    "a vote of the players": "vote",
    "its last player leaving": "last-left",
    "3 days of silence": "idle",
    "the event's organiser": "organiser",
}
_BEFORE = """
    CREATE TABLE names (
        user_id INTEGER NOT NULL,
        guild_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        username TEXT NOT NULL DEFAULT '',
        locale TEXT,
        PRIMARY KEY (user_id, guild_id)
    ) WITHOUT ROWID;

    CREATE TABLE notices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        user_id INTEGER NOT NULL,
        about TEXT NOT NULL,
        topic TEXT NOT NULL,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        body BLOB NOT NULL,
        queue INTEGER NOT NULL,
        send_at INTEGER,
        latest INTEGER,
        expired INTEGER NOT NULL,
        changes INTEGER NOT NULL,
        sent_to INTEGER,
        message_id INTEGER,
        sent_at INTEGER
    );
    CREATE INDEX notices_by_user ON notices (user_id, about, topic);
    CREATE INDEX notices_by_queue ON notices (queue, message_id);
    CREATE INDEX notices_by_time ON notices (send_at) WHERE send_at IS NOT NULL;
    CREATE INDEX notices_changed ON notices (queue) WHERE changes > 0;

    CREATE TABLE gone_servers (
        guild_id INTEGER PRIMARY KEY,
        stopped INTEGER NOT NULL,
        due INTEGER NOT NULL
    );

    ALTER TABLE preferences ADD COLUMN cards_dm INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE preferences ADD COLUMN digest_at INTEGER;
    ALTER TABLE preferences ADD COLUMN language TEXT;

    ALTER TABLE posts ADD COLUMN replaced TEXT;

    ALTER TABLE moves RENAME COLUMN note TO entry;

    DROP INDEX tables_with_former;
    ALTER TABLE tables RENAME COLUMN stranded TO unreachable;
    ALTER TABLE tables ADD COLUMN decided INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tables ADD COLUMN last_starter INTEGER;
    UPDATE tables SET decided = 1 WHERE id IN (SELECT table_id FROM results);

    ALTER TABLE seats ADD COLUMN person_id INTEGER;
    ALTER TABLE seats ADD COLUMN length INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN moved_at INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN taken_back_at INTEGER;
    UPDATE seats SET decided_at = 0,
        length = coalesce((SELECT allowance FROM tables WHERE id = table_id), 0);

    -- A turn whose notice was still owed is called again.
    UPDATE seats SET notice_at = called_at WHERE waited AND (table_id, user_id) IN (
        SELECT table_id, recipient FROM posts WHERE kind = 'notice' AND due > done);
    UPDATE tables SET alarm = 0 WHERE status = 'playing' AND id IN (
        SELECT table_id FROM posts WHERE kind = 'notice' AND due > done);
    DELETE FROM posts WHERE kind IN ('notice', 'warning')
"""
_AFTER = """
    ALTER TABLE seats DROP COLUMN name;
    ALTER TABLE seats DROP COLUMN memo;
    CREATE INDEX seats_by_person ON seats (person_id);
    CREATE INDEX moves_with_entries ON moves (table_id) WHERE entry IS NOT NULL
"""


def migrate(db: Connection) -> None:
    db.executescript(_BEFORE)
    organisers = {
        event_id: organisers_of(json.loads(body))
        for event_id, body in db.execute("SELECT id, body FROM events")
    }
    sql = "SELECT id, guild_id, event_id, seed, former, ended_by, status FROM tables ORDER BY id"
    for table_id, guild_id, event_id, seed, former, ended_by, status in db.execute(sql).fetchall():
        # `former` held names by user id, and a hash with no name for anyone erased.
        left = json.loads(former)
        people = {int(user): name for user, name in left.items() if name}
        hashes = [derive_seed(seed, int(user)) if name else user for user, name in left.items()]
        people |= _seats(db, table_id, people)
        db.executemany(
            "REPLACE INTO names (user_id, guild_id, name) VALUES (?, ?, ?)",
            [(user, guild_id, name) for user, name in people.items() if user < ERASED],
        )
        _log(db, table_id, [*organisers.get(event_id, []), *people.items()])
        kept = "" if status in ("finished", "ended") else " ".join(hashes)
        sql = "UPDATE tables SET former = ?, ended_by = ? WHERE id = ?"
        db.execute(sql, (kept, ended_by and _ENDINGS.get(ended_by, "host"), table_id))
    db.executescript(_AFTER)


def _seats(db: Connection, table_id: int, left: dict[int, str]) -> dict[int, str]:
    """Gives each seat its person, and returns their names."""
    ids, people = {name: user for user, name in left.items()}, {}
    sql = "SELECT seat, name, user_id, owner_id, vacant OR resigned FROM seats WHERE table_id = ?"
    for seat, name, user_id, owner_id, given_up in db.execute(sql, (table_id,)).fetchall():
        if person := user_id or owner_id or (given_up and ids.get(name, ERASED)):
            people[person] = name
            sql = "UPDATE seats SET person_id = ? WHERE table_id = ? AND seat = ?"
            db.execute(sql, (person, table_id, seat))
    return people


def _log(db: Connection, table_id: int, people: list[tuple[int, str]]) -> None:
    """A seat's memo becomes an entry that only that seat sees."""
    sql = "SELECT number, entry FROM moves WHERE table_id = ? AND entry IS NOT NULL"
    for number, note in db.execute(sql, (table_id,)).fetchall():
        sql = "UPDATE moves SET entry = ? WHERE table_id = ? AND number = ?"
        db.execute(sql, (compact(old_note(note, people)), table_id, number))
    sql = "SELECT seat, memo FROM seats WHERE table_id = ? AND memo IS NOT NULL"
    for seat, memo in db.execute(sql, (table_id,)).fetchall():
        sql = "UPDATE tables SET last_move = last_move + 1 WHERE id = ? RETURNING last_move"
        [(number,)] = db.execute(sql, (table_id,))
        db.execute(
            "INSERT INTO moves (table_id, number, seat, events, entry) VALUES (?, ?, ?, ?, ?)",
            (table_id, number, seat, b"[]", compact(old_note(memo, people))),
        )
