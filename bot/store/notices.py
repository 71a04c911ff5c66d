"""Notices: each is one thing to tell one person, kept until it is no longer true.

A notice waits in a queue, which one task at a time works through. That is its channel's queue or,
once it has been held back, its reader's own, so that all of theirs can go as one message.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from bot.store.base import Store, columns_of, into
from bot.store.database import Writer
from bot.store.times import BotTime


@dataclass(slots=True)
class NoticeRow:
    user_id: int
    about: str  # such as "table 7"
    topic: str  # a person has one notice at a time about each thing and topic
    guild_id: int
    channel_id: int  # where they are mentioned
    body: bytes  # JSON
    queue: int
    send_at: BotTime | None  # None once it has been sent or refused
    latest: BotTime | None = None  # neither quiet hours nor a digest hold it past this
    expired: bool = False
    changes: int = 0  # how many times its message has become outdated
    sent_to: int | None = None  # a channel
    message_id: int | None = None
    sent_at: BotTime | None = None
    id: int = 0


@dataclass(slots=True)
class NoticeChanges:
    """Saved in the transaction that causes them. A key is a user, an `about` and a `topic`."""

    new: list[NoticeRow] = field(default_factory=list)
    expired: set[tuple[int, str, str]] = field(default_factory=set)
    seen: set[tuple[int, str, str]] = field(default_factory=set)  # expired, unless already sent
    reworded: set[tuple[int, str, str]] = field(default_factory=set)
    queues: set[int] = field(default_factory=set)  # once saved, those that now have work


_WRITTEN = columns_of(NoticeRow, "id")
_SELECT = f"SELECT {', '.join(_WRITTEN)}, id FROM notices"
_INSERT = f"INSERT {into('notices', _WRITTEN)}"
_values = attrgetter(*_WRITTEN)
_CHANGE = """
    UPDATE notices SET expired = ?, changes = changes + 1
    WHERE user_id = ? AND about = ? AND topic = ? AND NOT expired {} RETURNING queue"""


def save(writer: Writer, changes: NoticeChanges) -> None:
    new = {(row.user_id, row.about, row.topic): row for row in changes.new}
    for keys, expired, condition in (
        (changes.expired | new.keys(), True, ""),
        (changes.seen, True, "AND send_at IS NOT NULL"),
        (changes.reworded, False, ""),
    ):
        for key in keys:
            changed = writer.execute(_CHANGE.format(condition), (expired, *key))
            changes.queues.update(queue for (queue,) in changed)
    if new:
        writer.executemany(_INSERT, map(_values, new.values()))
        changes.queues.update(row.queue for row in new.values())


class Notices(Store):
    async def queues_owed(self, now: BotTime) -> list[int]:
        """The queues that have a notice to send, or a message to change."""
        sql = """SELECT queue FROM notices WHERE send_at <= ?
            UNION SELECT queue FROM notices WHERE changes > 0"""
        return await self._column(sql, now)

    async def next_alarm(self, after: BotTime) -> BotTime | None:
        return await self._value("SELECT min(send_at) FROM notices WHERE send_at > ?", after)

    async def in_queue(self, queue: int) -> list[NoticeRow]:
        """Those that are unsent, and all that share a message with one that has changed."""
        rows = await self._db.find(
            f"""{_SELECT} WHERE queue = ?1 AND message_id IS NULL
            UNION ALL {_SELECT} WHERE queue = ?1 AND message_id IN (
                SELECT message_id FROM notices INDEXED BY notices_changed
                WHERE queue = ?1 AND changes > 0)
            ORDER BY id""",
            queue,
        )
        return [NoticeRow(*row) for row in rows]

    async def current(self, user_id: int, about: str, topic: str) -> NoticeRow | None:
        sql = f"{_SELECT} WHERE user_id = ? AND about = ? AND topic = ? AND NOT expired"
        return await self._row(NoticeRow, sql, user_id, about, topic)

    async def settle(self, kept: Sequence[NoticeRow], done: Sequence[NoticeRow] = ()) -> None:
        """Saves where some notices now stand. A change made since they were read stays owed."""
        values = attrgetter("queue", "send_at", "sent_to", "message_id", "sent_at", "changes", "id")

        def write(writer: Writer) -> None:
            writer.executemany(
                """UPDATE notices SET queue = ?, send_at = ?, sent_to = ?, message_id = ?,
                sent_at = ?, changes = changes - ? WHERE id = ?""",
                map(values, kept),
            )
            writer.executemany("DELETE FROM notices WHERE id = ?", [(row.id,) for row in done])

        await self._db.transact(write)

    async def reschedule(self, user_id: int, due: BotTime) -> None:
        """Makes all that is held back for someone due then, or at its `latest` if sooner."""
        await self._db.write(
            """UPDATE notices SET send_at = min(?1, coalesce(latest, ?1))
            WHERE queue = ?2 AND send_at IS NOT NULL""",
            due,
            user_id,
        )
