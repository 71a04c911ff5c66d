"""Names move out of events and results, logs get a table, and breaks move to the bot's clock."""

import json
from sqlite3 import Connection
from typing import Any

from bot.store.format3.common import ERASED, compact, old_note, organisers_of

_BEFORE = """
    CREATE TABLE event_log (
        event_id INTEGER NOT NULL REFERENCES events,
        number INTEGER NOT NULL,
        at INTEGER NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (event_id, number)
    ) WITHOUT ROWID;

    ALTER TABLE events ADD COLUMN guild_id INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE events ADD COLUMN league INTEGER NOT NULL DEFAULT 0;
    DROP INDEX one_open_event;
    CREATE UNIQUE INDEX one_open_event ON events (channel_id, league) WHERE open;
    CREATE INDEX events_by_server ON events (guild_id);

    ALTER TABLE tables ADD COLUMN playing_out INTEGER NOT NULL DEFAULT 0;

    INSERT OR IGNORE INTO names (user_id, guild_id, name)
        SELECT user_id, guild_id, name FROM finishes JOIN results ON id = result_id
        WHERE user_id < 1 << 62 ORDER BY id DESC;
    ALTER TABLE finishes DROP COLUMN name;
    ALTER TABLE leaders DROP COLUMN name
"""


def migrate(db: Connection) -> None:
    db.executescript(_BEFORE)
    [(seen_at, downtime)] = db.execute("SELECT seen_at, downtime FROM uptime")
    for event_id, body in db.execute("SELECT id, body FROM events ORDER BY id DESC").fetchall():
        event = json.loads(body)
        names = _names(db, event)
        db.executemany(
            "INSERT OR IGNORE INTO names (user_id, guild_id, name) VALUES (?, ?, ?)",
            [(user, event["guild_id"], name) for user, name in names if user < ERASED],
        )
        _log(db, event_id, event, names)
        _clocks(event, seen_at, downtime)
        event.pop("organisers", None)
        for entrant in event["entrants"]:
            entrant["person"] = {"user": entrant.pop("user_id")}
            del entrant["name"]
        event["former"] = [{"user": user} for user in event["former"]]
        db.execute(
            "UPDATE events SET guild_id = ?, body = ?, alarm = NULL, due = due + open WHERE id = ?",
            (event["guild_id"], compact(event), event_id),
        )


def _names(db: Connection, event: dict[str, Any]) -> list[tuple[int, str]]:
    """The id and name of everyone whom the log may name."""
    found = [(entrant["user_id"], entrant["name"]) for entrant in event["entrants"]]
    found += organisers_of(event)
    sql = "SELECT user_id, name FROM names WHERE guild_id = ?"
    known = db.execute(sql, (event["guild_id"],)).fetchall()
    said = "".join(entry["text"] for entry in event["log"]).replace("\\", "")
    return found + [(user, name) for user, name in known if f"**{name}**" in said]


def _log(
    db: Connection, event_id: int, event: dict[str, Any], names: list[tuple[int, str]]
) -> None:
    """Moves the log to its table. A call to many people was several entries, and becomes one."""
    log, announced = event.pop("log"), event.pop("announced")
    kept = [
        (n, entry)
        for n, entry in enumerate(log)
        if not (n and len(log[n - 1]["pings"]) == 50 and log[n - 1]["text"] == entry["text"])
    ]
    db.executemany(
        "INSERT INTO event_log VALUES (?, ?, ?, ?)",
        [
            (event_id, number, entry["at"], compact(old_note(entry["text"], reversed(names))))
            for number, (_, entry) in enumerate(kept)
        ],
    )
    event["entries"] = len(kept)
    event["posted"] = {
        "message_id": event.pop("message_id"),
        "digest": event.pop("digest"),
        "entries": sum(n < announced for n, _ in kept),
    }


def _clocks(event: dict[str, Any], seen_at: int, downtime: int) -> None:
    """Moves the ends of check-in and breaks, and any pause, from wall time to bot time."""
    ends = event.pop("next_round_at")
    if event["stage"] != "sign-up":
        ends = event["starts_at"] if event["stage"] == "check-in" else ends
        event["starts_at"] = None
    event["next_at"] = ends and ends - downtime
    event["paused_at"] = seen_at - downtime if event.pop("paused") else None
    event["next_tables_at"] = event["trouble"] = None
