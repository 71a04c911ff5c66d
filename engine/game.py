"""What every game must do.

Seats are numbers from 0. A state is changed in place and never leaves the engine's caller:
everything shown to anyone comes from a view or an event.
"""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar, dataclass_transform

from pydantic import BaseModel, ConfigDict, TypeAdapter

from engine.cardfile import CardSet
from engine.codec import Codec
from engine.orders import Orders

if TYPE_CHECKING:
    from engine.strategy import Strategy

T = TypeVar("T")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


@dataclass_transform()
def value(cls: type[T]) -> type[T]:
    """An action, event or refusal. Never changed once made; `frozen` would double their cost."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


class Tagged:
    """Knows its kind: `BuyAmenity` is "buy-amenity" in records and slash commands."""

    __slots__ = ()
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()


class Action(Tagged):
    """One decision by one seat."""

    __slots__ = ()


class Event(Tagged):
    """Something that happened. Everyone may see it, unless it is a `Secret`."""

    __slots__ = ()
    reveals: ClassVar[bool] = False  # it shows something that was hidden, which rules out undo

    def visible_to(self, viewer: int | None) -> bool:
        return True


@value
class Secret(Event):
    seat: int

    def visible_to(self, viewer: int | None) -> bool:
        return viewer == self.seat


def subclasses_in(base: type[T], module: Mapping[str, Any]) -> tuple[type[T], ...]:
    """The subclasses of `base` that a module defines, from its `globals()` or `vars()`."""
    return tuple(
        cls
        for cls in module.values()
        if isinstance(cls, type) and issubclass(cls, base) and cls.__module__ == module["__name__"]
    )


class Refusal(Tagged):
    """Why an action is not allowed. The presenter puts it into words."""

    __slots__ = ()


@value
class GameOver(Refusal):
    pass


@value
class NotNow(Refusal):
    """The seat has no action of this kind at this step."""


@value
class NoSuchChoice(Refusal):
    """The kind of action is open, but not with these values."""


class Refused(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


# An action that belongs to a seat's present step, and what stands in its way, if anything.
Offer: TypeAlias = tuple[Action, Refusal | None]

# Whatever plays for a seat: from its view and its legal actions to an action, or None to stop.
Policy: TypeAlias = Callable[[ViewT, Sequence[Action]], Action | None]


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...]
    ranks: tuple[int, ...]  # 1 is first; tied seats share a rank

    @classmethod
    def ranked(cls, standings: Sequence[tuple[int, ...]]) -> "Result":
        """From each seat's score followed by its tie-breaks."""
        ranks = (1 + sum(other > own for other in standings) for own in standings)
        return cls(tuple(own[0] for own in standings), tuple(ranks))

    @property
    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1]


@dataclass(frozen=True, slots=True)
class Length:
    """How long a game runs, for the lobby's estimate and the live clock."""

    waits: int  # about how many times play waits for someone, one after another
    live_minutes: int  # a fair allowance for each
    together: bool = False  # every seat plays in each of them


class Options(BaseModel):
    """A table's options. Each field is a `Literal` of strings with a default and a description."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Game(ABC, Generic[StateT, ViewT]):
    """The rules of one game."""

    key: str
    players: range
    state_type: type[StateT]
    action_types: tuple[type[Action], ...]
    event_types: tuple[type[Event], ...]

    # The rest is optional.
    # Raised when a rule changes. The state then has a `rules_version` of its own, which `setup`
    # sets and the rules obey, so that running games and old records keep their rules.
    rules_version = 1
    refusal_types: tuple[type[Refusal], ...] = ()  # besides the three above
    has_secrets = False  # whether a seat holds anything that only it may see
    cards_type: type[CardSet] | None = None  # read from the `cards.toml` beside the game's module
    options_type: type[Options] = Options
    orders_type: type[Orders] | None = None
    strategy: "Strategy[StateT, ViewT] | None" = None  # without one, computers play at random
    take_backs: tuple[type[Action], ...] = ()  # only cancel a choice; no computer plays them

    @abstractmethod
    def setup(
        self, cards: Any, options: Any, players: int, seed: str
    ) -> tuple[StateT, list[Event]]: ...

    @abstractmethod
    def waiting(self, state: StateT) -> list[int]:
        """The seats that must act before play goes on: none once the game is over."""

    @abstractmethod
    def wait_number(self, state: StateT) -> int:
        """A number that changes exactly when seats are newly called on, or the game ends."""

    @abstractmethod
    def offers(self, state: StateT, seat: int) -> list[Offer]:
        """The only statement of what is legal. A seat not waited on may still have offers."""

    @abstractmethod
    def perform(self, state: StateT, seat: int, action: Action) -> list[Event]:
        """Carry out an action that came from `legal`. Anything else goes through `apply`."""

    @abstractmethod
    def view(self, state: StateT, viewer: int | None) -> ViewT:
        """What a seat, or a spectator, may know. Good until the state next changes."""

    @abstractmethod
    def scores(self, state: StateT) -> list[int]:
        """The running scores that everyone can see, or the final ones."""

    def result(self, state: StateT) -> Result | None:
        """None until the game is over. By default, equal scores share a rank."""
        if self.waiting(state):
            return None
        return Result.ranked([(score,) for score in self.scores(state)])

    def length(self, players: int) -> Length:
        return Length(waits=10 * players, live_minutes=2)

    def routine(self, view: ViewT, legal: Sequence[Action]) -> Action | None:
        """The policy that makes a person's dull moves for them, after each of their own."""
        return None

    def legal(self, state: StateT, seat: int) -> list[Action]:
        return [action for action, refusal in self.offers(state, seat) if refusal is None]

    def without_take_backs(self, legal: Sequence[Action]) -> list[Action]:
        return [action for action in legal if type(action) not in self.take_backs]

    def forward_moves(self, state: StateT, seat: int) -> list[Action]:
        """The legal actions without the take-backs."""
        offers, skip = self.offers(state, seat), self.take_backs
        return [action for action, why in offers if why is None and type(action) not in skip]

    def apply(self, state: StateT, seat: int, action: Action) -> list[Event]:
        """Check an action and carry it out, or raise `Refused` and change nothing."""
        reason: Refusal = NotNow() if self.waiting(state) else GameOver()
        for offered, refusal in self.offers(state, seat):
            if offered == action:
                if refusal:
                    raise Refused(refusal)
                return self.perform(state, seat, offered)
            if type(offered) is type(action):
                reason = NoSuchChoice()
        raise Refused(reason)

    def save(self, state: StateT) -> bytes:
        return self._states.dump_json(state)

    def load(self, saved: bytes, cards: CardSet | None) -> StateT:
        return self._states.validate_json(saved, context=cards)

    def parse_cards(self, source: str) -> CardSet | None:
        return self.cards_type.parse(source) if self.cards_type else None

    @cached_property
    def card_source(self) -> str:
        if not self.cards_type:
            return ""
        return Path(inspect.getfile(type(self))).with_name("cards.toml").read_text("utf-8")

    @cached_property
    def cards(self) -> CardSet | None:
        return self.parse_cards(self.card_source)

    @cached_property
    def actions(self) -> Codec[Action]:
        return Codec({cls.kind: cls for cls in self.action_types})

    @cached_property
    def events(self) -> Codec[Event]:
        return Codec({cls.kind: cls for cls in self.event_types})

    @cached_property
    def refusals(self) -> Codec[Refusal]:
        types: tuple[type[Refusal], ...] = (GameOver, NotNow, NoSuchChoice, *self.refusal_types)
        return Codec({cls.kind: cls for cls in types})

    @cached_property
    def _states(self) -> TypeAdapter[StateT]:
        return TypeAdapter(self.state_type)


AnyGame: TypeAlias = Game[Any, Any]
