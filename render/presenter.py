"""The one interface through which a game is shown.

A presenter gets views, events and players' names, never a state. Text called markdown goes into a
message as it is, so every name in it, of a player or a card, passes through `words.escape`. Labels
and placeholders are plain. The bot adds who is waited on, Play, Undo and Refresh, pages
long menus, and clips whatever would pass Discord's limits.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from engine.game import Action, Event, Game, GameOver, Offer, Refusal, ViewT
from render.kit.words import clip, lines, plain, within
from render.text import N_, _

Names: TypeAlias = Sequence[str]  # by seat


@dataclass(frozen=True, slots=True)
class Limit:
    """The most that one part of a message holds, leaving the bot room for its own lines."""

    text: int  # characters, in UTF-16 units, the pictures' descriptions included
    pictures: int


PANEL = Limit(3200, 3)
RECAP = Limit(1700, 3)
TABLE = Limit(1900, 2)
BOARD = Limit(3300, 3)
SECRETS = Limit(3300, 8)
MOST_ALT = 1024
MOST_BUTTONS = 5


@dataclass(frozen=True, slots=True)
class Picture:
    description: str  # markdown: all that it shows, for whoever goes without it
    draw: Callable[[], bytes]  # a PNG; called only if it is sent
    lasting: bool = True  # a recap that has such a picture stays in the channel

    @property
    def alt(self) -> str:
        return clip(plain(self.description), MOST_ALT)


@dataclass(frozen=True, slots=True)
class Scene:
    """Markdown, with pictures under it. The text is only what everyone needs in words."""

    text: str
    pictures: Sequence[Picture] = ()

    @property
    def in_words(self) -> str:
        """The scene as a text-only reader gets it."""
        return lines(self.text, *[picture.description for picture in self.pictures])


@dataclass(frozen=True, slots=True)
class Label:
    """An action in a button, menu or autocomplete. No two legal actions share a `text`."""

    text: str  # what and its price; best under 35 characters
    detail: str = ""  # its effect; at most 100 characters
    emoji: str | None = None
    number: int | None = None  # the only number that picks it when typed: the one on the board
    aliases: Sequence[str] = ()  # other ways to type it, such as the bare name of its card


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
    """Ways to change one's orders: a menu of up to 25, or with no placeholder up to 5 buttons."""

    placeholder: str | None
    codes: Mapping[str, Label]  # each of at most 70 characters, for `Orders.amended`


@dataclass(frozen=True, slots=True)
class OrderSheet:
    scene: Scene  # the orders as they stand, and what they do; within `PANEL`
    controls: Sequence[Edits]  # at most eight, of which at most two are rows of buttons


@dataclass(frozen=True, slots=True)
class Lesson:
    """One tap of a guided game."""

    text: str  # markdown: one idea, and what to press
    action: Action  # what the learner is asked to do


@dataclass(frozen=True, slots=True)
class Tutorial:
    """A game with the built-in cards and default options, in which the learner has seat 0.

    After each lesson's move and its routine ones, `normal` plays every other seat that is waited
    on, until seat 0 is.
    """

    players: int
    seed: str
    lessons: Sequence[Lesson]
    summary: str  # markdown: how the game goes on from here, and how it is won


RULE = "rules"


@dataclass(frozen=True, slots=True)
class Topic:
    """An entry in `/rules`."""

    title: str  # plain
    text: str  # markdown, of at most 3,000 characters
    also: str = ""  # other words that someone might look for it by
    kind: str = RULE  # a game has at most 25 of this kind, since one menu lists them all
    picture: Picture | None = None


class Presenter(ABC, Generic[ViewT]):
    """A game needs a `title`, a `blurb`, `label`, `narrate` and `table`. The rest have defaults.

    The text attributes but `title` are marked with `N_`, to be translated where they are shown.
    """

    title: str
    blurb: str  # markdown for the lobby: the game in two or three sentences
    command: str  # the slash command that holds its actions; by default the game's key
    commands: Mapping[type[Action], str]  # each subcommand's description, at most 100 characters
    orders_name = ""  # on the button that opens the order sheet
    option_help: Mapping[str, str] = {}  # each table option's description, at most 100 characters

    def __init__(self, game: Game[Any, ViewT]) -> None:
        self.game = game
        self.command = getattr(self, "command", game.key)
        self.commands = getattr(
            self, "commands", dict.fromkeys(game.action_types, N_("Make this move"))
        )

    @abstractmethod
    def label(self, view: ViewT, action: Action, names: Names) -> Label:
        """For any action on offer to the viewer, legal or not."""

    @abstractmethod
    def narrate(self, view: ViewT, event: Event, names: Names) -> str | None:
        """A line of markdown for the log, or None. `view` is of now, not of the event's time."""

    @abstractmethod
    def table(self, view: ViewT, names: Names, places: Sequence[int] | None = None) -> Scene:
        """The shared board now, or the final scores. It opens with a heading; within `TABLE`.

        `places` are the final places by seat, in which a forfeit is last whatever its score. They
        overrule the ranks that the scores give, and nobody need be first.
        """

    def panel(self, view: ViewT, offers: Sequence[Offer], names: Names) -> Panel:
        """Its scenes and prompt together keep within `PANEL`."""
        legal = [action for action, refusal in offers if refusal is None]
        control = Buttons(legal) if len(legal) <= MOST_BUTTONS else Menu(_("Choose a move"), legal)
        prompt = _("Choose a move") if legal else _("You have no move to make now.")
        return Panel([self.table(view, names)], prompt, [control])

    def refusal(self, view: ViewT, reason: Refusal) -> str:
        """Markdown: why not, in a sentence."""
        if isinstance(reason, GameOver):
            return _("The game is over.")
        return _("You can't do that now.")

    def recap(self, view: ViewT, events: Sequence[Event], names: Names) -> list[Scene]:
        """What the table is shown of the public events of the wait that has just closed.

        Its scenes together keep within `RECAP`, as they share a message with `table`.
        """
        told = [line for event in events if (line := self.narrate(view, event, names))]
        return [Scene(within(told, RECAP.text))] if told else []

    def catch_up(self, view: ViewT, events: Sequence[Event], names: Names) -> list[str]:
        """Short lines of markdown on what the viewer missed, with what concerns them first."""
        return [line for event in reversed(events) if (line := self.narrate(view, event, names))]

    def board(self, view: ViewT, seat: int, names: Names) -> Scene:
        """All that everyone can see of one seat, within `BOARD`."""
        return self.table(view, names)

    def secrets(self, view: ViewT) -> Scene:
        """The viewer's hidden cards, within `SECRETS`. Only for a game that `has_secrets`.

        It changes only along with a `Secret` event of theirs.
        """
        return Scene("")

    def orders(self, view: ViewT, orders: Any, names: Names) -> OrderSheet:
        """For any seat at any moment, waited on or not. Only for a game with an `orders_type`."""
        return OrderSheet(Scene(""), [])

    def topics(self, cards: Any) -> list[Topic]:
        """Every rule and card, with this card file's values. The first is an overview."""
        return [Topic(self.title, _(self.blurb))]

    def phase(self, view: ViewT) -> str:
        """Where the game stands, in two or three plain words for a notice, such as "season 2"."""
        return ""

    def reason(self, view: ViewT, legal: Sequence[Action], action: Action) -> str:
        """Markdown: why `normal` chooses `action`, in one sentence from the figures it used."""
        return ""

    def tutorial(self) -> Tutorial | None:
        """The guided first game."""
        return None

    def options(self, options: Any) -> str:
        """Markdown for the lobby: what this table's options mean."""
        return ""


AnyPresenter: TypeAlias = Presenter[Any]
