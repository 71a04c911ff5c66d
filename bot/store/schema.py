"""The migrations, oldest first. `PRAGMA user_version` counts those applied."""

from collections.abc import Callable
from sqlite3 import Connection

from bot.store import format3

MIGRATIONS: list[str | Callable[[Connection], None]] = [
    """
    CREATE TABLE card_sets (
        hash TEXT PRIMARY KEY,
        source TEXT NOT NULL
    );

    CREATE TABLE server_cards (
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        hash TEXT NOT NULL REFERENCES card_sets,
        PRIMARY KEY (guild_id, game)
    );

    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        host_id INTEGER NOT NULL,
        options TEXT NOT NULL,
        seed TEXT NOT NULL,
        pace TEXT NOT NULL,
        allowance INTEGER,
        rated INTEGER NOT NULL,
        event_id INTEGER REFERENCES events,
        match INTEGER,
        status TEXT NOT NULL,
        cards TEXT REFERENCES card_sets,
        rules_version INTEGER,
        last_move INTEGER NOT NULL,
        wait INTEGER NOT NULL,
        wait_opened INTEGER NOT NULL,
        thinking INTEGER NOT NULL,
        alarm INTEGER,
        active_at INTEGER NOT NULL,
        last_mover INTEGER,
        paused_at INTEGER,
        paused_for INTEGER NOT NULL,
        stranded INTEGER NOT NULL,
        former TEXT NOT NULL,
        ended_by TEXT,
        state BLOB
    );
    CREATE UNIQUE INDEX one_open_table ON tables (channel_id) WHERE status IN ('lobby', 'playing');
    CREATE UNIQUE INDEX one_table_a_match ON tables (event_id, match) WHERE event_id IS NOT NULL;
    CREATE INDEX open_tables ON tables (guild_id) WHERE status IN ('lobby', 'playing');
    CREATE INDEX tables_with_former ON tables (former) WHERE former != '{}';
    CREATE INDEX tables_by_channel ON tables (channel_id);
    CREATE INDEX tables_thinking ON tables (id) WHERE thinking;
    CREATE INDEX tables_by_alarm ON tables (alarm) WHERE alarm IS NOT NULL;

    CREATE TABLE seats (
        table_id INTEGER NOT NULL REFERENCES tables,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        user_id INTEGER,
        level TEXT,
        invited INTEGER NOT NULL,
        vacant INTEGER NOT NULL,
        offered_to INTEGER,
        owner_id INTEGER,
        resigned INTEGER NOT NULL,
        decision INTEGER NOT NULL,
        decided_at INTEGER NOT NULL,
        can_undo INTEGER NOT NULL,
        votes TEXT NOT NULL,
        dms TEXT NOT NULL,
        orders TEXT,
        memo TEXT,
        seen_move INTEGER NOT NULL,
        waited INTEGER NOT NULL,
        wait_key INTEGER,
        called_at INTEGER NOT NULL,
        deadline INTEGER,
        held_until INTEGER NOT NULL,
        reserve INTEGER NOT NULL,
        standin INTEGER NOT NULL,
        notice_at INTEGER,
        pings INTEGER NOT NULL,
        pinged_at INTEGER NOT NULL,
        nudged_at INTEGER,
        turns INTEGER NOT NULL,
        missed INTEGER NOT NULL,
        missed_in_a_row INTEGER NOT NULL,
        away INTEGER NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_user ON seats (user_id);
    CREATE INDEX seats_on_offer ON seats (offered_to) WHERE offered_to IS NOT NULL;

    CREATE TABLE moves (
        table_id INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        seat INTEGER,
        action BLOB,
        events BLOB NOT NULL,
        made_by TEXT,
        note TEXT,
        scores BLOB,
        PRIMARY KEY (table_id, number)
    );

    CREATE TABLE checkpoints (
        table_id INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        state BLOB NOT NULL,
        PRIMARY KEY (table_id, number)
    );

    CREATE TABLE posts (
        table_id INTEGER NOT NULL REFERENCES tables,
        kind TEXT NOT NULL,
        recipient INTEGER NOT NULL,
        due INTEGER NOT NULL DEFAULT 1,
        done INTEGER NOT NULL DEFAULT 0,
        channel_id INTEGER,
        message_id INTEGER,
        digest TEXT,
        wait INTEGER NOT NULL DEFAULT 0,
        recap_after INTEGER NOT NULL DEFAULT 0,
        recap_through INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, kind, recipient)
    ) WITHOUT ROWID;
    CREATE INDEX posts_due ON posts (table_id) WHERE due > done;

    CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id INTEGER NOT NULL UNIQUE REFERENCES tables,
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        rated INTEGER NOT NULL,
        void INTEGER NOT NULL DEFAULT 0,
        due INTEGER NOT NULL DEFAULT 1,
        done INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX results_by_server ON results (guild_id, game);
    CREATE INDEX results_to_rate ON results (guild_id, game) WHERE rated AND due > done;

    CREATE TABLE finishes (
        result_id INTEGER NOT NULL REFERENCES results,
        seat INTEGER NOT NULL,
        user_id INTEGER,
        name TEXT NOT NULL,
        rank INTEGER NOT NULL,
        score INTEGER NOT NULL,
        forfeit INTEGER NOT NULL,
        mu REAL,
        sigma REAL,
        PRIMARY KEY (result_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX finishes_by_user ON finishes (user_id);

    CREATE TABLE events (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        channel_id INTEGER NOT NULL,
        open INTEGER NOT NULL,
        body BLOB NOT NULL,
        alarm INTEGER,
        due INTEGER NOT NULL DEFAULT 1,
        done INTEGER NOT NULL DEFAULT 0
    );
    CREATE UNIQUE INDEX one_open_event ON events (channel_id) WHERE open;
    CREATE INDEX events_by_channel ON events (channel_id);
    CREATE INDEX events_due ON events (id) WHERE due > done;
    CREATE INDEX events_by_alarm ON events (alarm) WHERE alarm IS NOT NULL;

    CREATE TABLE organiser_roles (
        guild_id INTEGER PRIMARY KEY,
        role_id INTEGER NOT NULL
    );

    CREATE TABLE dm_channels (
        user INTEGER PRIMARY KEY,
        channel_id INTEGER NOT NULL
    );

    CREATE TABLE preferences (
        user INTEGER PRIMARY KEY,
        by_dm INTEGER NOT NULL,
        zone TEXT NOT NULL,
        quiet_from INTEGER,
        quiet_until INTEGER,
        vacation_until INTEGER NOT NULL,
        text_only INTEGER NOT NULL
    );

    CREATE TABLE uptime (
        seen_at INTEGER NOT NULL,
        downtime INTEGER NOT NULL
    );
    INSERT INTO uptime VALUES (0, 0);
    """,
    """
    CREATE TABLE leaders (
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        rating INTEGER NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (user_id, guild_id, game)
    ) WITHOUT ROWID;
    CREATE INDEX leaders_by_rating ON leaders (guild_id, game, rating DESC, user_id);

    ALTER TABLE finishes ADD COLUMN rating INTEGER;
    UPDATE results SET due = due + 1 WHERE rated; -- the next look fills both in
    """,
    format3.migrate,
]
