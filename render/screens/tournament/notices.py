"""An event's notices, as a lock screen shows them."""

from bot.core.tournament import notices as n
from render.kit.words import clip, escape
from render.screens.notices import LONGEST_EVENT_NAME, Line, Reader, line
from render.screens.screen import Style
from render.screens.tournament.controls import Action, button, view
from render.screens.tournament.names import event_title
from render.text import N_, _
from render.text.formats import ordinal

_PLAIN: dict[type[n.EventNotice], tuple[str, Action | None]] = {
    n.HasPlace: (N_("{event}: you have a place."), Action.STATUS),
    n.HasBye: (N_("{event}: you have a bye this round."), Action.STATUS),
    n.NotStarting: (N_("{event} has started without you."), None),
    n.KnockedOut: (N_("{event}: you are out. Thanks for playing!"), Action.STANDINGS),
    n.EventCancelled: (N_("{event} has been called off."), None),
}


@line.register
def _about_an_event(notice: n.EventNotice, _reader: Reader) -> Line:
    subject = event_title(clip(notice.name, LONGEST_EVENT_NAME), notice.season)
    event, standings = escape(subject), view(notice.event, Action.STANDINGS)
    match notice:
        case n.CheckIn():
            text = _("{event}: check in now to play.", event=event)
            join = button(_("Check in"), notice.event, Action.JOIN, style=Style.SUCCESS)
            return Line(subject, text, join)
        case n.Removed(disqualified=True):
            return Line(subject, _("{event}: an organiser has disqualified you.", event=event))
        case n.Removed():
            return Line(subject, _("{event}: an organiser has taken you out.", event=event))
        case n.InDivision(division):
            text = N_("{event}: you play in division {number}, since the field has changed.")
            return Line(subject, _(text, event=event, number=division + 1), standings)
        case n.FinalPlace():
            stay = button(_("Stay in the league"), notice.event, Action.JOIN, style=Style.SUCCESS)
            text = f"{_place(notice, event)} {_next_season(notice)}".strip()
            return Line(subject, text, stay if notice.left_out else standings)
    text, action = _PLAIN[type(notice)]
    return Line(subject, _(text, event=event), view(notice.event, action) if action else None)


def _place(notice: n.FinalPlace, event: str) -> str:
    if notice.champion:
        return _("{event}: you are the champion!", event=event)
    text = N_("{event} is over: you came {place}.")
    if notice.season:
        text = N_("{event}: you came {place} in division {number}.")
    return _(text, event=event, place=ordinal(notice.rank), number=notice.division + 1)


def _next_season(notice: n.FinalPlace) -> str:
    if notice.next_division is None:
        return ""
    if notice.left_out:
        return _("Ask to stay, or you are left out: you forfeited most of your games.")
    text = N_("You stay in division {number}.")
    if notice.next_division < notice.division:
        text = N_("You go up to division {number}.")
    elif notice.next_division > notice.division:
        text = N_("You go down to division {number}.")
    return _(text, number=notice.next_division + 1)
