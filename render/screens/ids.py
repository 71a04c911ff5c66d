"""Controls' ids. Each holds all that a click needs, so a button outlives its process."""

import json
import re
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import lru_cache
from typing import Any

from engine.game import Action, AnyGame


class Verb(StrEnum):
    """What a table's controls do. Other screens have verbs of their own."""

    JOIN = "join"
    TAKE_SEAT = "take"
    JOIN_FROM_AFAR = "sit"  # from outside the table's channel
    CALL_ROLE = "call"
    ADD_OPPONENT = "opponent"  # a computer player, in a DM
    LEAVE = "leave"
    START = "start"
    INVITE = "invite"
    ADD_COMPUTER = "bot"
    REMOVE = "remove"
    PLAY = "play"  # opens a new panel
    PANEL = "panel"  # turns this message into the panel
    MOVE = "move"
    MENU = "menu"
    UNDO = "undo"
    HINT = "hint"
    LOOK = "look"
    LOG = "log"
    END = "end"
    WITHDRAW_VOTE = "withdraw"
    CANCEL = "cancel"
    EXPORT = "export"
    REPLAY = "replay"
    REMATCH = "rematch"
    RULES = "rules"  # belongs to no table
    ORDERS = "orders"
    AMEND = "amend"
    NEXT_GAME = "next"
    NUDGE = "nudge"
    EXTEND = "extend"
    PAUSE = "pause"
    RESUME = "resume"
    ASK_TO_END = "ask-end"
    ASK_TO_RESIGN = "ask-resign"
    ASK_TO_REPLACE = "ask-replace"
    RESIGN = "resign"
    REPLACE = "replace"
    FORGET = "forget"
    LEARN = "learn"
    LEARN_AGAIN = "relearn"
    SKIP_LESSONS = "skip"
    DAILY = "daily"
    REVIEW = "review"
    RETRY = "retry"
    HISTORY = "history"


_ID = re.compile(r"([a-z-]+):([0-9]{1,15}):([0-9]{1,15}):(.*)")


@dataclass(frozen=True, slots=True)
class Id:
    verb: str
    subject: int = 0  # a table, or whatever else the verb acts on
    number: int = 0  # the seat's decision, or a page
    rest: str = ""

    def __str__(self) -> str:
        return f"{self.verb}:{self.subject}:{self.number}:{self.rest}"

    @classmethod
    def parse(cls, text: str) -> "Id | None":
        match = _ID.fullmatch(text)
        return cls(match[1], int(match[2]), int(match[3]), match[4]) if match else None


def field_names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


@lru_cache(maxsize=4096)
def encode(game: AnyGame, action: Action) -> str:
    return json.dumps(list(game.actions.dump(action).values()), separators=(",", ":"))


def decode(game: AnyGame, code: str) -> Action | None:
    try:
        kind, *values = json.loads(code)
        [names] = (field_names(cls) for cls in game.action_types if cls.kind == kind)
        return game.actions.load({"kind": kind, **dict(zip(names, values, strict=True))})
    except (ValueError, TypeError, RecursionError):
        return None
