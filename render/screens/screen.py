"""A message as plain data. `bot.discord.message` fits it into Discord's limits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from render.presenter import Scene
from render.screens.ids import Id

MOST_OPTIONS = 25


class Style(IntEnum):
    PRIMARY = 1
    SECONDARY = 2
    SUCCESS = 3
    DANGER = 4  # only for what ends a game or gives up a seat


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: Id
    style: Style = Style.SECONDARY
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    detail: str = ""
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    """It is left out if it has no options."""

    placeholder: str
    id: Id
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class UserSelect:
    placeholder: str
    id: Id
    most: int = 1


@dataclass(frozen=True, slots=True)
class RoleSelect:
    """It can be emptied."""

    placeholder: str
    id: Id
    chosen: Sequence[int]
    most: int = 1


@dataclass(frozen=True, slots=True)
class ChannelSelect(RoleSelect):
    """Of text channels."""


@dataclass(frozen=True, slots=True)
class Text:
    """Markdown among the controls."""

    text: str


Row: TypeAlias = Sequence[Button] | Select | UserSelect | RoleSelect | Text


class Waiting(NamedTuple):
    """Marks a panel that waits for other players."""

    table_id: int
    decision: int
    news_after: int  # the number of the last move that is not among its news


@dataclass(slots=True)
class Screen:
    """It never notifies anyone."""

    scenes: list[Scene]
    rows: list[Row] = field(default_factory=list)
    file: tuple[str, bytes] | None = None
    waiting: Waiting | None = None
    more_files: Sequence[tuple[str, bytes]] = ()  # other forms of `file`

    @property
    def files(self) -> dict[str, bytes]:
        return dict([self.file, *self.more_files] if self.file else [])

    @property
    def digest(self) -> str:
        content = [scene.in_words for scene in self.scenes], self.rows
        return sha256(repr(content).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Push:
    """A plain message, the only kind that notifies: a phone shows its first 100 characters."""

    content: str
    buttons: Sequence[Button] = ()
    users: Sequence[int] = ()  # the only ones whom its mentions notify
    roles: Sequence[int] = ()


def say(text: str, *buttons: Button) -> Screen:
    return Screen([Scene(text)], [buttons])
