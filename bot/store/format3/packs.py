"""A server's one card file becomes its unnamed pack, and a lobby's cards are fixed as it opens."""

from sqlite3 import Connection

_SCRIPT = """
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


def migrate(db: Connection) -> None:
    db.executescript(_SCRIPT)
