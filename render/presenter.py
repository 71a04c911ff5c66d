"""The one interface through which a game is shown.

A presenter gets views, events and players' names, never a state. Text called markdown goes into a
message as it is, so every name in it, of a player or a card, passes through `words.escape`. Labels,
placeholders and alt text are plain. The bot adds who is waited on, Play, Undo and Refresh, pages
long menus, and clips whatever would pass Discord's limits.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from engine.game import Action, Event, Game, Offer, Refusal, ViewT

Names: TypeAlias = Sequence[str]  # by seat


@dataclass(frozen=True, slots=True)
class Limit:
    """The most that one part of a message holds, leaving the bot room for its own lines."""

    text: int  # characters, in UTF-16 units
    pictures: int


PANEL = Limit(2200, 3)
RECAP = Limit(1800, 3)
TABLE = Limit(1400, 2)
BOARD = Limit(2500, 3)
SECRETS = Limit(3300, 8)


@dataclass(frozen=True, slots=True)
class Picture:
    alt: str
    draw: Callable[[], bytes]  # a PNG; called on a worker thread, and only if it is sent


@dataclass(frozen=True, slots=True)
class Scene:
    """Markdown, with pictures under it. The text says all that the pictures show."""

    text: str
    pictures: Sequence[Picture] = ()


@dataclass(frozen=True, slots=True)
class Label:
    """An action in a button, menu or autocomplete. No two legal actions share a `text`."""

    text: str  # what and its price; best under 35 characters
    detail: str = ""  # its effect; at most 100 characters
    emoji: str | None = None


@dataclass(frozen=True, slots=True)
class Buttons:
    """One row of up to five."""

    actions: Sequence[Action]
    suggested: Action | None = None  # stands out


@dataclass(frozen=True, slots=True)
class Menu:
    placeholder: str
    actions: Sequence[Action]


@dataclass(frozen=True, slots=True)
class Panel:
    """A seat's private message. Its controls hold every legal action once; empty ones are dropped.

    To fit Discord's 40 components it has at most three pictures, and eight controls of which
    at most two are rows of buttons.
    """

    scenes: Sequence[Scene]  # the shared board, the seat's own, and its secrets
    prompt: str  # markdown, right above the controls: what this step is for
    controls: Sequence[Buttons | Menu]


@dataclass(frozen=True, slots=True)
class Edits:
    """Ways to change one's orders: a menu of up to 25, or with no placeholder up to five buttons."""

    placeholder: str | None
    codes: Mapping[str, Label]  # each of at most 70 characters, for `Orders.amended`


@dataclass(frozen=True, slots=True)
class OrderSheet:
    scene: Scene  # the orders as they stand, and what they do; within `PANEL`
    controls: Sequence[Edits]  # at most eight, of which at most two are rows of buttons


@dataclass(frozen=True, slots=True)
class Length:
    """How long a game runs, for the lobby's estimate and the live clock."""

    waits: int  # about how many, one after another
    live_minutes: int  # a fair allowance for each


class Presenter(ABC, Generic[ViewT]):
    game: Game[Any, ViewT]
    title: str
    command: str  # the slash command that holds its actions
    blurb: str  # markdown for the lobby: the game in two or three sentences
    commands: Mapping[type[Action], str]  # each subcommand's description, at most 100 characters
    orders_name = "Orders"  # on the button that opens the order sheet

    def length(self, players: int) -> Length:
        return Length(12, 5)

    def orders(self, view: ViewT, orders: Any, names: Names) -> OrderSheet:
        return OrderSheet(Scene(""), [])

    def options(self, options: Any) -> str:
        """Markdown for the lobby: what this table's options mean."""
        return ""

    @abstractmethod
    def label(self, view: ViewT, action: Action, names: Names) -> Label:
        """For any action on offer to the viewer, legal or not."""

    @abstractmethod
    def refusal(self, view: ViewT, reason: Refusal) -> str:
        """Markdown: why not, in a sentence."""

    @abstractmethod
    def narrate(self, view: ViewT, event: Event, names: Names) -> str | None:
        """A line of markdown for the log, or None. `view` is of now, not of the event's time."""

    @abstractmethod
    def recap(self, view: ViewT, events: Sequence[Event], names: Names) -> list[Scene]:
        """What the table is shown of the public events of the wait that has just closed.

        Its scenes together keep within `RECAP`, as they share a message with `table`.
        """

    @abstractmethod
    def table(self, view: ViewT, names: Names) -> Scene:
        """The shared board now, or the final scores. It opens with a heading; within `TABLE`."""

    @abstractmethod
    def board(self, view: ViewT, seat: int, names: Names) -> Scene:
        """All that everyone can see of one seat, within `BOARD`."""

    @abstractmethod
    def secrets(self, view: ViewT) -> Scene:
        """The viewer's hidden cards, within `SECRETS`.

        It changes only along with a `Secret` event of theirs.
        """

    @abstractmethod
    def panel(self, view: ViewT, offers: Sequence[Offer], names: Names) -> Panel:
        """Its scenes and prompt together keep within `PANEL`."""


AnyPresenter: TypeAlias = Presenter[Any]
