"""The migration to format 3, in which nothing is stored in English and each name once."""

from sqlite3 import Connection

from bot.store.format3 import additions, events, tables


def migrate(db: Connection) -> None:
    tables.migrate(db)
    events.migrate(db)
    for script in (additions.PACKS, additions.PRIVATE_TABLES, additions.FINDING_GAMES):
        db.executescript(script)
