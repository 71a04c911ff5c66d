"""The migrations, oldest first. `PRAGMA user_version` counts those applied."""

MIGRATIONS = [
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
        status TEXT NOT NULL,
        cards TEXT REFERENCES card_sets,
        rules_version INTEGER,
        last_move INTEGER NOT NULL,
        wait INTEGER NOT NULL,
        wait_opened INTEGER NOT NULL,
        thinking INTEGER NOT NULL,
        ended_by TEXT,
        state BLOB
    );
    CREATE UNIQUE INDEX one_open_table ON tables (channel_id) WHERE status IN ('lobby', 'playing');
    CREATE INDEX tables_by_channel ON tables (channel_id);
    CREATE INDEX tables_thinking ON tables (id) WHERE thinking;

    CREATE TABLE seats (
        table_id INTEGER NOT NULL REFERENCES tables,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        user_id INTEGER,
        level TEXT,
        invited INTEGER NOT NULL,
        decision INTEGER NOT NULL,
        decided_at INTEGER NOT NULL,
        can_undo INTEGER NOT NULL,
        votes_to_end INTEGER NOT NULL,
        dms TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_user ON seats (user_id);

    CREATE TABLE moves (
        table_id INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        seat INTEGER,
        action BLOB,
        events BLOB NOT NULL,
        routine INTEGER NOT NULL,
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
        recipient INTEGER NOT NULL,
        due INTEGER NOT NULL DEFAULT 1,
        done INTEGER NOT NULL DEFAULT 0,
        message_id INTEGER,
        digest TEXT,
        wait INTEGER NOT NULL DEFAULT 0,
        recap_after INTEGER NOT NULL DEFAULT 0,
        recap_through INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, recipient)
    ) WITHOUT ROWID;
    CREATE INDEX posts_due ON posts (table_id) WHERE due > done;

    CREATE TABLE users (
        id INTEGER PRIMARY KEY,
        dm_channel_id INTEGER NOT NULL
    );
    """,
]
