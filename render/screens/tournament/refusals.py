"""Why a request about an event was refused."""

from bot.core.tournament import refusals as r
from engine.tournament.tables import FEWEST, MOST
from render.games import PRESENTERS
from render.kit.words import bold, lines
from render.screens.names import name, stamp
from render.screens.refusals import explain
from render.screens.tournament.names import result_line
from render.text import N_, _, ngettext
from render.text.formats import listed, ordinal

_MESSAGES: dict[type[r.EventRefusal], str] = {
    r.NoEventHere: N_(
        "There is no such event in this channel. Use this in the event's own, or open one with "
        "`/tournament create`."
    ),
    r.NeedsTextChannel: N_("An event needs a text channel, where I open a thread for each table."),
    r.EventNotStarted: N_("This event has not started."),
    r.EventStarted: N_("This event has started. An organiser can still `/tournament add` someone."),
    r.EventPaused: N_("The event is paused. `/tournament resume` starts it again."),
    r.EventNotPaused: N_("The event is not paused."),
    r.EventAlreadyHere: N_("The event is in this channel already."),
    r.ChannelIsGone: N_("The event's channel is gone. `/tournament move` brings it to another."),
    r.SeasonEndsOnItsDate: N_("A season ends on its date, and has no games after that."),
    r.LeagueOnly: N_("That is only for a league."),
    r.NoKnockout: N_("No knockout round has been drawn. See `/tournament standings`."),
    r.NoRoundLeft: N_("No round is left to join. `/tournament substitute` fills a place."),
    r.MatchUnfinished: N_("That game is not over. Give the `round` to correct an earlier one."),
    r.NothingToCorrect: N_("Give the right `place`, `score` or `forfeit`."),
    r.AlreadyReplayed: N_("That table is already being replayed."),
    r.DrawnFromIt: N_("A knockout round was drawn from that result, so it can only be corrected."),
    r.NoClockRunning: N_("No such clock is running."),
    r.NeedsName: N_("The event needs a `name`."),
    r.NotForFormat: N_("Leave out `{option}` with `format:{format}`."),
    r.SeasonTooShort: N_("That season is too short for these games. The shortest is {days} days."),
    r.NotEntered: N_("{name} is not in this event."),
    r.HadAPlace: N_("{name} has already had a place in this event."),
    r.AlreadyOut: N_("{name} is already out."),
    r.NoSuchMatch: N_("{name} had no such table."),
}


@explain.register
def _explain(refusal: r.EventRefusal) -> str:
    match refusal:
        case r.NotEntered(who) | r.HadAPlace(who) | r.AlreadyOut(who) | r.NoSuchMatch(who):
            return _(_MESSAGES[type(refusal)], name=bold(name(who)))
        case r.SeveralEvents(names):
            events = [f"- `event:{number}` {bold(own)}" for number, own in names.items()]
            return lines(_("Add the `event` option to say which:"), *events)
        case r.NeedsOrganiser(None):
            return _("This needs **Manage Server**, or the role that `/server organiser` names.")
        case r.NeedsOrganiser(role):
            return _("This needs **Manage Server**, or the {role} role.", role=f"<@&{role}>")
        case r.ChannelHasEvent(league=True):
            return _("This channel has a league already. It can hold one league and one cup.")
        case r.ChannelHasEvent():
            return _("This channel has an event already. It can hold one league and one cup.")
        case r.EventOver(cancelled):
            return _("This event is cancelled.") if cancelled else _("This event is finished.")
        case r.RoundUnfinished(tables):
            return ngettext(
                "This round has {count} table still to finish. See `/tournament status`.",
                "This round has {count} tables still to finish. See `/tournament status`.",
                tables,
            )
        case r.EventFull():
            return _("The event is full: it holds at most {most} entrants.", most=MOST)
        case r.TooFewEntrants(ready):
            return too_few(ready)
        case r.WhichMatch(numbers):
            return _(
                "Use this in the table's thread, or give its number as the `round`: {numbers}.",
                numbers=listed(list(map(str, numbers)), "or"),
            )
        case r.NoSuchPlace(place, result):
            return _(
                "That table has no {place} place to give, as it stands: {result}.",
                place=ordinal(place),
                result=result_line(result),
            )
        case r.TableTooLarge(game, most):
            return _("{game} seats at most {most} players.", game=PRESENTERS[game].title, most=most)
        case r.StartOutOfRange(read_as, days):
            return _(
                "I read that as {time}, but the `start` must be in the next {days} days.",
                time=stamp(read_as, "F"),
                days=days,
            )
    return _(_MESSAGES[type(refusal)], **vars(refusal))


def too_few(ready: int) -> str:
    return _("It needs at least {fewest} entrants, and has {ready}.", fewest=FEWEST, ready=ready)
