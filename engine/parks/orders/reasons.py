"""Why a queued move, or the whole queue, was given up."""

from enum import StrEnum
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from engine.codec import Codec
from engine.game import Refusal, subclasses_in, value
from engine.parks import actions as act
from engine.parks.orders.choices import Choice, Cost


@value
class Passed(Refusal):
    """A fallback has taken the hiker to the site, or beyond it."""


@value
class TakesCampfire(Refusal):
    pass


@value
class Dearer(Refusal):
    was: Cost
    now: Cost


@value
class Gone(Refusal):
    """The errand's card, token or site is not there to be had."""


class QueueEnded(StrEnum):
    NO_CHOICE_LEFT = "no choice left"
    HIKERS_MOVED = "hikers moved"
    CALLED_IN = "called in"
    SEASON_OVER = "season over"


@value
class Abandoned(Refusal):
    turns: int
    why: QueueEnded


_OBSTACLES: tuple[type[Refusal], ...] = (
    *subclasses_in(Refusal, vars(act)),
    Passed,
    TakesCampfire,
    Dearer,
    Gone,
)
_CODEC: Codec[Refusal] = Codec({cls.kind: cls for cls in _OBSTACLES})


@value
class Dropped(Refusal):
    choice: Choice
    why: Annotated[Refusal, PlainValidator(_CODEC.load), PlainSerializer(_CODEC.dump)]
