"""One queued move: where a hiker goes, and what it does there."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from engine.codec import Codec
from engine.game import Action
from engine.parks import actions as act
from engine.parks.cards import Site

_AT_SITES = (act.Gather, act.DrawCanteen, act.Photo, act.Swap, act.Copy)
_AT_LOOKOUT_OR_END = (act.Visit, act.Buy, act.Reserve)
ERRANDS: Codec[Action] = Codec({cls.kind: cls for cls in (*_AT_SITES, *_AT_LOOKOUT_OR_END)})

# What to do on arrival, at a site that leaves a decision.
Errand: TypeAlias = Annotated[Action, PlainValidator(ERRANDS.load), PlainSerializer(ERRANDS.dump)]
Places: TypeAlias = tuple[int, ...]  # by hiker; unlike `Player.hikers`, they never change places


class Extras(StrEnum):
    """What a queued turn does about Canteens and a Lens's Photo."""

    FILL = "fill"  # the Canteens that give tokens
    SKIP = "skip"
    ASK = "ask"


@dataclass(frozen=True, slots=True)
class Cost:
    tokens: int = 0
    wildlife: int = 0  # how many of them

    def exceeds(self, other: "Cost") -> bool:
        return self.tokens > other.tokens or self.wildlife > other.wildlife


@dataclass(frozen=True, slots=True)
class Choice:
    hiker: int
    to: Site
    campfire: bool = False  # it may be spent
    errand: Errand | None = None
    cost: Cost = Cost()  # as it stood when queued
