"""The numbers behind a computer player's judgement, which `scripts/tune.py` fits by self-play."""

import tomllib
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field


def between(least: float, most: float, **options: Any) -> Any:
    """A weight, with the range in which it is fitted."""
    return Field(ge=least, le=most, **options)


class BaseWeights(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def load(cls, file: Path, level: str) -> Self:
        """A level has `normal`'s weights, except for those in its own table of the file."""
        tables = tomllib.loads(file.read_text(encoding="utf-8"))
        return cls.model_validate(tables["normal"] | tables[level])

    def __hash__(self) -> int:
        # Each set is made once, so identity makes a cheap key for caches.
        return id(self)
