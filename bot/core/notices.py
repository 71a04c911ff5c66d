"""What a person can be told. `render.screens.notices` words each when it is sent."""

from typing import ClassVar

from bot.core.stored import Stored
from bot.store.notices import NoticeRow
from bot.store.times import BotTime

TURN, SEAT, LOBBY, NEWS, RESULT = "turn", "seat", "lobby", "news", "result"


class Notice(Stored):
    topic: ClassVar[str]  # a newer notice on the same topic replaces it
    lasting: ClassVar[bool] = False  # it stays true, so its message is never removed
    personal: ClassVar[bool] = False  # it goes by DM, to anyone who takes their cards there

    def full_topic(self) -> str:
        """Its topic, narrowed for a kind of which several can be true at once."""
        return self.topic

    def row(
        self,
        user_id: int,
        about: str,
        guild_id: int,
        channel_id: int,
        send_at: BotTime,
        latest: BotTime | None = None,
    ) -> NoticeRow:
        topic, body = self.full_topic(), self.dump()
        return NoticeRow(
            user_id, about, topic, guild_id, channel_id, body, channel_id, send_at, latest
        )


class TableNotice(Notice):
    """A notice about a table, which is worded from the table as it stands."""


class Invited(TableNotice):
    topic = SEAT


class ReadyToStart(TableNotice):
    topic = LOBBY


class Started(TableNotice):
    topic = NEWS


class YourMove(TableNotice):
    topic = TURN
    reminder: bool


class TurnMissed(TableNotice):
    topic = NEWS
    away: bool


class SeatLost(TableNotice):
    topic, lasting = RESULT, True


class VoteOpened(TableNotice):
    motion: str

    def full_topic(self) -> str:
        return f"vote {self.motion}"


class GameShelved(TableNotice):
    topic = NEWS


class GameEnded(TableNotice):
    topic, lasting = RESULT, True


class GameResult(TableNotice):
    topic, lasting = RESULT, True
    corrected: bool = False
