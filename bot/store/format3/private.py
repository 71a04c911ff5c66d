"""Private tables, and the daily deals."""

from sqlite3 import Connection


def migrate(db: Connection) -> None:
    db.executescript(
        """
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
        )""",
    )
