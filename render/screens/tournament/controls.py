"""An event's buttons. They share one verb, and say the rest in their id's last part."""

from enum import StrEnum
from typing import Any

from bot.core.tournament.tournament import Tournament
from bot.store.tournament.rows import Stage
from render.screens.ids import Id
from render.screens.screen import Button, Style
from render.text import N_, _, pgettext
from render.tournament.pages import Page

EVENT, LEADERBOARD = "event", "leaders"


class Action(StrEnum):
    JOIN = "join"
    SIT_OUT = "sit-out"
    ASK_TO_LEAVE = "ask-leave"
    LEAVE = "leave"
    ENTRANTS = "entrants"
    STATUS = "status"
    STANDINGS = "standings"
    BRACKET = "bracket"
    SEASONS = "seasons"
    LOG = "log"
    EXPORT = "export"
    DROP = "drop"
    DISQUALIFY = "disqualify"
    REPLAY = "replay"
    CANCEL = "cancel"
    END = "end"
    KEEP = "keep"


_VIEWS = {
    Action.STATUS: N_("Status"),
    Action.STANDINGS: N_("Standings"),
    Action.BRACKET: N_("Bracket"),
    Action.SEASONS: N_("Seasons"),
    Action.LOG: N_("Log"),
    Action.EXPORT: N_("Export"),
}


def button(
    label: str, event_id: int, action: Action, subject: int = 0, style: Style = Style.SECONDARY
) -> Button:
    """An event's button. `subject` is a page, a user or a match."""
    return Button(label, Id(EVENT, event_id, rest=f"{action} {subject}"), style)


def view(event_id: int, action: Action) -> Button:
    return button(_(_VIEWS[action]), event_id, action)


def views(tournament: Tournament, besides: Action | None = None) -> list[Button]:
    event, season = tournament.event, tournament.season
    offered = {
        Action.STATUS: event.open,
        Action.STANDINGS: bool(event.matches),
        Action.BRACKET: tournament.is_knockout(event.round),
        Action.SEASONS: bool(season and season.earlier),
        Action.LOG: True,
        Action.EXPORT: event.stage is Stage.FINISHED,
    }
    return [view(tournament.id, each) for each in offered if offered[each] and each is not besides]


def page_turns(page: Page[Any]) -> dict[str, int]:
    """The pages that can be turned to, by their buttons' labels."""
    number, last = page.number, page.pages - 1
    ways = [
        (pgettext("page", "First"), 0, number > 1),
        (pgettext("page", "Previous"), number - 1, number > 0),
        (pgettext("page", "Next"), number + 1, number < last),
        (pgettext("page", "Last"), last, number < last - 1),
    ]
    return {label: n for label, n, offered in ways if offered}
