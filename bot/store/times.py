"""The clocks. Moments and lengths are whole milliseconds.

Wall time is Unix time. Bot time leaves out all the time in which nobody could play, so no deadline
runs then. Table time is bot time less one table's pauses.
"""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Self, overload

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

if TYPE_CHECKING:  # plain integers when run, but mypy refuses to mix them

    class _Moment:
        def __init__(self, milliseconds: int) -> None: ...
        def __int__(self) -> int: ...
        def __lt__(self, other: Self) -> bool: ...
        def __le__(self, other: Self) -> bool: ...
        def __gt__(self, other: Self) -> bool: ...
        def __ge__(self, other: Self) -> bool: ...
        def __add__(self, length: int) -> Self: ...
        @overload
        def __sub__(self, length: int, /) -> Self: ...
        @overload
        def __sub__(self, earlier: Self, /) -> int: ...
        def __sub__(self, other: int | Self, /) -> Self | int: ...

    class WallTime(_Moment): ...

    class BotTime(_Moment): ...

    class TableTime(_Moment): ...

    class DiscordTime(_Moment):
        """By Discord's clock, which the host's may not agree with."""

else:
    WallTime = BotTime = TableTime = DiscordTime = int


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * SECOND)


def moment(wall: WallTime) -> datetime:
    return datetime.fromtimestamp(int(wall) / SECOND, UTC)
