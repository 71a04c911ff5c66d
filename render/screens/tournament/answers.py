"""The private answers to what is done in an event, and the questions asked before some of it."""

from collections.abc import Mapping

from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.times import WallTime
from bot.store.tournament.rows import Stage
from render.kit.words import bold, lines, small
from render.screens.names import stamp
from render.screens.screen import Screen, Style, say
from render.screens.tournament import names
from render.screens.tournament.controls import Action, button
from render.screens.tournament.log import entry_line
from render.screens.tournament.signup import absence_rules, stage_line
from render.text import N_, _
from render.text.formats import ordinal

_FORFEIT = N_("A game under way goes to the computer, and ranks last.")
# Each with the button that says yes.
_QUESTIONS = {
    Action.LEAVE: (N_("Leave {event}? You lose your place."), N_("Leave")),
    Action.DROP: (N_("Drop {name} from {event}? Their results stand."), N_("Drop")),
    Action.DISQUALIFY: (N_("Disqualify {name} from {event}? They rank last."), N_("Disqualify")),
    Action.REPLAY: (
        N_("Replay {name} from a new seed? Its present game will count for nothing."),
        N_("Replay the game"),
    ),
    Action.CANCEL: (
        N_("Cancel {event}? Its games end, and it cannot be resumed."),
        N_("Cancel the event"),
    ),
    Action.END: (N_("End the league? No more seasons will start."), N_("End the league")),
}


def created(starts_at: WallTime | None, zone: str) -> Screen:
    if starts_at is None:
        return say(_("Sign-up is open. `/tournament start` starts it, and then it runs itself."))
    return say(
        lines(
            _("Sign-up is open. It starts by itself on {time}.", time=stamp(starts_at, "F")),
            small(_("Times are read in your zone, `{zone}`: see `/me settings`.", zone=zone)),
        )
    )


def joined(tournament: Tournament, person: Person) -> Screen:
    event = tournament.event
    place = (event.number_of(person) or 0) + 1 - event.terms.cap
    text = N_("You are in {event}.")
    if not event.signing_up:
        text = N_("You will play in the season after {event}.")
    elif place > 0:
        text = N_("{event} is full, so you are {place} on its waiting list.")
    elif event.stage is Stage.CHECK_IN:
        text = N_("You are checked in to {event}.")
    state = _(text, event=bold(names.title(tournament)), place=ordinal(max(1, place)))
    return say(lines(state, stage_line(tournament), absence_rules()))


def sitting_out(tournament: Tournament) -> Screen:
    text = _("You will sit out the next season to start, and keep your division.")
    return say(text, button(_("Play after all"), tournament.id, Action.JOIN))


def left() -> Screen:
    return say(_("You have left the event."))


def ruled(tournament: Tournament) -> Screen:
    said = [entry_line(tournament, entry) for entry in tournament.announced]
    return say(lines(*said)) if said else left()


def which_event(titles: Mapping[int, str], action: Action) -> Screen:
    return say(_("Which event?"), *(button(name, n, action) for n, name in titles.items()))


def confirm(tournament: Tournament, action: Action, subject: int = 0) -> Screen:
    """Asks before an action. `subject` is the user or the match that it is about."""
    question, yes = _QUESTIONS[action]
    name = ""
    if action is Action.REPLAY:
        name = f"**{names.match_name(tournament, tournament.event.matches[subject])}**"
    elif member := tournament.member(Person(subject)):
        name = names.named(tournament, member.person)
    text = _(question, event=bold(names.title(tournament)), name=name)
    if action in (Action.LEAVE, Action.DROP, Action.DISQUALIFY) and tournament.unfinished:
        text += f" {_(_FORFEIT)}"
    style = Style.SECONDARY if action is Action.END else Style.DANGER
    keep = button(_("No, go back"), tournament.id, Action.KEEP)
    return say(text, button(_(yes), tournament.id, action, subject, style), keep)
