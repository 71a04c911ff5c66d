"""Servers' settings, searches for a game, and lobbies that start by themselves."""

from sqlite3 import Connection

_SCRIPT = """
    CREATE TABLE setups (
        guild_id INTEGER PRIMARY KEY,
        settings BLOB NOT NULL DEFAULT '{}',
        welcomed INTEGER NOT NULL DEFAULT 0,
        called_at INTEGER,
        last_result INTEGER,
        home_channel INTEGER,
        home_message INTEGER,
        home_digest TEXT
    );

    CREATE TABLE searches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        user_id INTEGER NOT NULL,
        guild_id INTEGER NOT NULL,
        channel_id INTEGER NOT NULL,
        visible TEXT NOT NULL,
        game TEXT NOT NULL,
        players INTEGER,
        pace TEXT,
        rated INTEGER,
        keep INTEGER,
        since INTEGER NOT NULL,
        expires INTEGER NOT NULL,
        offer_at INTEGER,
        fewer INTEGER NOT NULL,
        computers INTEGER NOT NULL,
        never_live INTEGER NOT NULL,
        asked_until INTEGER,
        ready INTEGER NOT NULL,
        missed INTEGER NOT NULL,
        UNIQUE (user_id, guild_id, game)
    );
    CREATE INDEX searches_by_server ON searches (guild_id, since);

    ALTER TABLE tables ADD COLUMN players INTEGER;
    ALTER TABLE tables ADD COLUMN rematch_of INTEGER;
    ALTER TABLE tables ADD COLUMN started_at INTEGER;
    ALTER TABLE tables ADD COLUMN role_called INTEGER NOT NULL DEFAULT 0;
    CREATE UNIQUE INDEX one_open_rematch ON tables (rematch_of)
        WHERE rematch_of IS NOT NULL AND status IN ('lobby', 'playing')
"""


def migrate(db: Connection) -> None:
    db.executescript(_SCRIPT)
