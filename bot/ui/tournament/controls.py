"""An event's buttons. They share one verb, and say the rest in their id's last part."""

from enum import StrEnum
from typing import Any

from discord import ButtonStyle, ui

from bot.ui.ids import Id, Verb
from bot.ui.screen import button
from render.tournament.words import Page


class Deed(StrEnum):
    JOIN = "join"
    ASK_TO_LEAVE = "ask-leave"
    LEAVE = "leave"
    ENTRANTS = "entrants"
    STATUS = "status"
    STANDINGS = "standings"
    BRACKET = "bracket"
    LOG = "log"
    EXPORT = "export"
    DROP = "drop"
    DISQUALIFY = "disqualify"
    REPLAY = "replay"
    CANCEL = "cancel"
    KEEP = "keep"


def control(
    label: str,
    event_id: int,
    deed: Deed,
    subject: int = 0,
    style: ButtonStyle = ButtonStyle.secondary,
) -> ui.Item[Any]:
    """`subject` is a page, a user or a match."""
    return button(label, Id(Verb.EVENT, event_id, rest=f"{deed} {subject}"), style)


def turns(page: Page[Any]) -> dict[str, int]:
    """The pages that can be turned to, by their buttons' labels."""
    ways = {
        "First": 0,
        "Previous": page.number - 1,
        "Next": page.number + 1,
        "Last": page.pages - 1,
    }
    ends = {"First": page.number > 1, "Last": page.number < page.pages - 2}
    return {label: n for label, n in ways.items() if ends.get(label, 0 <= n < page.pages)}
