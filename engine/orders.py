"""What a player leaves behind to be played for them: standing orders, or queued moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ConfigDict

if TYPE_CHECKING:
    from engine.game import Action, Refusal


@dataclass(frozen=True, slots=True)
class Followed:
    action: "Action | None"  # None if the player must decide
    orders: "Orders"  # what is left of them
    dropped: "Sequence[Refusal]" = ()  # why any were given up; the presenter words each


class Orders(BaseModel):
    """One seat's secret orders. With every field at its default there are none."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def edits(self, view: Any) -> Mapping[str, Self]:
        """The only statement of how they may be changed now: each code, and what it makes of them.

        A code says when it was offered, so that a late click never sets orders for a later phase.
        """
        return {}

    def amended(self, view: Any, code: str) -> Self | None:
        """With one edit from the presenter's sheet, or None if that edit is no longer open."""
        return self.edits(view).get(code)

    def follow(self, view: Any, legal: "Sequence[Action]") -> Followed:
        """Asked again and again while the seat is waited on, until it gives no action."""
        return Followed(None, self)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
