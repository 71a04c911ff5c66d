"""The decorators that make a function a slash command, or the handler of a control."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from inspect import Parameter, signature
from typing import Any, NewType, TypeAlias, TypeVar

from bot.discord.handlers.request import Request
from render.screens.screen import Screen

Handler: TypeAlias = Callable[..., Awaitable[Screen]]
# From a request and what has been typed so far to the choices' names, by value.
Suggest: TypeAlias = Callable[[Request, str], Awaitable[Mapping[Any, str]]]
H = TypeVar("H", bound=Handler)

GameKey = NewType("GameKey", str)  # as an option's type: a choice of the games


class Answer(Enum):
    NEW = auto()
    IN_PLACE = auto()  # replaces the clicked message, if that is private
    SILENT = auto()  # the clicked message will show the outcome by itself


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    annotation: Any
    default: Any = Parameter.empty
    description: str = ""  # if `render.text.commands` has none
    suggest: Suggest | None = None
    choices: Mapping[str, str] | None = None  # names that are shown as they are, by value


@dataclass(frozen=True, slots=True)
class Command:
    path: str
    handler: Handler
    options: list[Option] = field(default_factory=list)
    description: str = ""  # if `render.text.commands` has none
    at_table: bool = False  # its `game` option names a table, and goes to the request


# Each gives its commands when the bot starts, since some depend on which games there are.
COMMANDS: list[Callable[[], Iterable[Command]]] = []
CONTROLS: dict[str, tuple[Handler, Answer]] = {}
USER_MENUS: dict[str, Handler] = {}  # by name


def user_menu(name: str) -> Callable[[H], H]:
    """An entry in a server member's context menu. Its handler is also given the member."""

    def register(handler: H) -> H:
        USER_MENUS[name] = handler
        return handler

    return register


def command(
    path: str,
    *,
    at_table: bool = False,
    more: Callable[[], Iterable[Option]] = list,
    **suggest: Suggest,
) -> Callable[[H], H]:
    """The handler's parameters after the request are its options, followed by `more`."""

    def register(handler: H) -> H:
        _, *parameters = signature(handler).parameters.values()
        own = [
            Option(each.name, each.annotation, each.default, suggest=suggest.get(each.name))
            for each in parameters
            if each.kind is not Parameter.VAR_KEYWORD
        ]
        COMMANDS.append(lambda: [Command(path, handler, [*own, *more()], at_table=at_table)])
        return handler

    return register


def control(*verbs: str, answer: Answer = Answer.IN_PLACE) -> Callable[[H], H]:
    def register(handler: H) -> H:
        for verb in verbs:
            assert verb not in CONTROLS, f"two handlers for {verb}"
            CONTROLS[verb] = handler, answer
        return handler

    return register
