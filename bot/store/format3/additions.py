"""The parts of the migration that need only SQL."""

# A server's one card file becomes its unnamed pack, and a lobby's cards are fixed as it opens.
PACKS = """
    ALTER TABLE server_cards RENAME TO old_server_cards;
    CREATE TABLE server_cards (
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        hash TEXT NOT NULL REFERENCES card_sets,
        source TEXT NOT NULL,
        PRIMARY KEY (guild_id, game, key)
    );
    INSERT INTO server_cards
        SELECT guild_id, game, '', '', hash, source
        FROM old_server_cards JOIN card_sets USING (hash);
    DROP TABLE old_server_cards;

    ALTER TABLE tables ADD COLUMN pack TEXT;
    UPDATE tables SET pack = '', cards = own.hash FROM server_cards AS own
    WHERE (own.guild_id, own.game) = (tables.guild_id, tables.game)
        AND (status = 'lobby' OR cards = own.hash);

    UPDATE events SET body = CAST(
        json_set(CAST(body AS TEXT), '$.terms.pack', '', '$.terms.pack_hash', own.hash) AS BLOB)
    FROM server_cards AS own
    WHERE own.guild_id = events.guild_id
        AND own.game = json_extract(CAST(body AS TEXT), '$.terms.game')
        AND own.hash = coalesce(json_extract(CAST(body AS TEXT), '$.cards'), own.hash)
"""

PRIVATE_TABLES = """
    ALTER TABLE tables ADD COLUMN purpose TEXT;
    ALTER TABLE tables ADD COLUMN lessons TEXT;
    ALTER TABLE tables ADD COLUMN day INTEGER;
    CREATE UNIQUE INDEX one_attempt_a_day ON tables (day, game, host_id) WHERE day IS NOT NULL;

    CREATE TABLE deals (
        id INTEGER PRIMARY KEY,
        day INTEGER NOT NULL,
        game TEXT NOT NULL,
        seed TEXT NOT NULL,
        cards TEXT REFERENCES card_sets,
        hard_score INTEGER,
        former TEXT NOT NULL DEFAULT '',
        UNIQUE (day, game)
    )
"""

# Servers' settings, searches for a game, and lobbies that start by themselves.
FINDING_GAMES = """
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
