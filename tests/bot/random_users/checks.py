"""What must hold whatever people do, judged from what Discord was sent."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from datetime import timedelta
from itertools import product

from bot.core import absence, turns
from render.games import PRESENTERS
from tests.bot.community import Shown

LEAST_SHARE = 0.24  # of a turn's length, which someone who is told late still gets


class Checks:
    def __init__(self, community, monkeypatch):
        self.community, self.env, self.backend = community, community.env, community.env.backend
        self.database = self.env.bot.settings.database
        self.tally = Counter()
        self.down = []  # each span in which nobody could play
        self.forgotten = []  # users
        self._called = {}  # when each turn was opened
        self._panels = defaultdict(list)  # when each user saw their panel of each table
        self._owners = defaultdict(set)  # the seats that have held each set of secret cards
        self._sat = defaultdict(set)  # who has been in each seat
        self._lost = []
        self._requests = 0
        self._watch_turns(monkeypatch)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(statement, values).fetchall()

    def playing(self):
        return [row[0] for row in self.sql("SELECT id FROM tables WHERE status = 'playing'")]

    def _watch_turns(self, monkeypatch):
        open_turn, miss = turns.open_turn, absence.miss

        def key(table, seat):
            return table.seed, table.seats.index(seat), seat.attendance.turns

        def opened(table, seat):
            self._called.setdefault(key(table, seat), self.env.now())
            open_turn(table, seat)

        def missed(table, seat):
            span = self._called[key(table, seat)], self.env.now()
            self._lost.append((table, seat.user_id, seat.turn.length, *span))
            miss(table, seat)

        monkeypatch.setattr(turns, "open_turn", opened)
        monkeypatch.setattr(absence, "miss", missed)

    def answered(self, record, shown):
        self.tally["interactions"] += 1
        assert record.responded
        assert not record.loading
        if shown and record.guild_id and shown.message.id != record.source_message_id:
            assert shown.message.is_ephemeral, shown.text
        for table_id in _panel_of(shown) if shown else ():
            self._panels[record.user_id, table_id].append(self.env.now())

    async def after_step(self):
        tables = [await self.community.load(table_id) for table_id in self.playing()]
        self._check_lost_turns()
        self._check_requests(tables)
        self._check_secrets(tables)

    def _check_lost_turns(self):
        while self._lost:
            table, user_id, length, called, lost = self._lost.pop()
            self.tally["turns lost"] += 1
            closed = user_id in self.community.rules.closed_dms
            if table.event_id and closed and table.channel_id not in self.backend.channels:
                continue  # an event does not wait for someone who cannot be reached at all
            times = [*self._pushes(user_id, table), *self._panels[user_id, table.id]]
            told = min((time for time in times if called <= time <= lost), default=None)
            assert told, f"{user_id} lost a turn at table {table.id}, and was never told of it"
            down = (max(timedelta(), min(lost, end) - max(told, start)) for start, end in self.down)
            had = lost - told - sum(down, timedelta())
            assert had >= LEAST_SHARE * timedelta(milliseconds=length), (table.id, user_id, had)

    def _pushes(self, user_id, table):
        dm = self.backend.dm_channels.get(user_id)
        for sent in self.community.sent:
            pinged = map(int, sent.body["allowed_mentions"].get("users", []))
            about = re.search(rf"#{table.id}\b", sent.body.get("content") or "")
            if about and (sent.channel_id == dm or user_id in pinged):
                yield sent.at

    def skip_requests(self):
        self._requests = len(self.env.http_requests)

    def _check_requests(self, tables):
        requests = self.env.http_requests
        for request in requests[self._requests :]:
            text = json.dumps(request.json, ensure_ascii=False)
            assert not any(table.seed in text for table in tables), text
            assert not any(user.name in text for user in self.forgotten), text
        self._requests = len(requests)

    def _check_secrets(self, tables):
        """A seat's cards, as its DM words them, are in no message that someone else can see."""
        owners = self._owners
        for table in tables:
            for number, seat in enumerate(table.seats):
                self._sat[table.id, number].add(seat.person and seat.person.id)
                for picture in PRESENTERS[table.game_key].secrets(table.view(number)).pictures:
                    owners[table.id, picture.alt].add(number)
        dms = {channel_id: user_id for user_id, channel_id in self.backend.dm_channels.items()}
        for channel_id, messages in self.backend.messages.items():
            for message in list(messages.values())[-5:]:
                shown, private = Shown(message), channel_id in dms or message.is_ephemeral
                assert private or not shown.moves(), shown.text
                for key in product(_tables_named(shown), shown.alts):
                    if key in owners:
                        self.tally["secrets seen"] += 1
                        assert private, key
                        reader = dms.get(channel_id) or message.interaction_metadata["user"]["id"]
                        assert any(int(reader) in self._sat[key[0], n] for n in owners[key]), key

    def _owed(self):
        with self.env.time_context():
            now = self.env.bot.core.clock.bot_time()
        conditions = (
            "posts WHERE due > done",
            f"events WHERE due > done OR alarm < {now}",
            f"notices WHERE changes > 0 OR send_at < {now}",
            f"tables WHERE thinking OR alarm < {now}",
        )
        return {row for each in conditions for row in self.sql(f"SELECT * FROM {each}")}

    async def check_nothing_stays_owed(self):
        """A DM may be held back for a minute."""
        await self.community.wait(minutes=8)
        owed = self._owed()
        await self.community.wait(minutes=2)
        assert not owed & self._owed()

    def check_the_forgotten_are_gone(self):
        files = [path for path in self.database.parent.iterdir() if path.is_file()]
        # Through SQLite: closing a file of its own would release the process's locks on it.
        with closing(sqlite3.connect(self.database)) as db:
            pages, dump = db.serialize(), "\n".join(db.iterdump())
        log = b"".join(path.read_bytes() for path in files if path.name.endswith("-wal"))
        for user in self.forgotten:
            assert user.name.encode() not in pages + log
            for written in (str(user.id), str(user.id).encode().hex().upper()):
                assert written not in dump, [line for line in dump.split("\n") if written in line]


def _ids(shown):
    return re.findall(r'"custom_id": "([a-z-]+):(\d+):', json.dumps(shown.message.components))


def _tables_named(shown):
    return {int(number) for _, number in _ids(shown)}


def _panel_of(shown):
    return {int(number) for verb, number in _ids(shown) if verb in ("move", "menu", "amend")}
