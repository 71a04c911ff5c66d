"""The migration to format 3, in which nothing is stored in English and each name once."""

from sqlite3 import Connection

from bot.store.format3 import events, finding, packs, private, tables

# Each has `migrate(connection)`. They run in this order, in one transaction.
PARTS = [tables, events, packs, private, finding]


def migrate(db: Connection) -> None:
    for part in PARTS:
        part.migrate(db)
