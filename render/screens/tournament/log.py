"""An event's log in words."""

from bot.core.tournament import entries as e
from bot.core.tournament import terms
from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.tournament.rows import Trouble
from render.kit.words import bold, within
from render.screens.log import old_note
from render.screens.names import stamp
from render.screens.refusals import permissions
from render.screens.tournament.names import match_name, named, result_line, round_name, title
from render.screens.tournament.refusals import too_few
from render.text import N_, _, ngettext
from render.text.formats import exactly, listed, roughly

NAMES_ROOM = 400


def entry_line(tournament: Tournament, entry: e.EventEntry) -> str:
    if isinstance(entry, e.Ruling):
        return _ruling(tournament, entry)
    return " ".join(filter(None, _sentences(tournament, entry)))


def _ruling(tournament: Tournament, entry: e.Ruling) -> str:
    values = {key: named(tournament, v) for key, v in vars(entry).items() if isinstance(v, Person)}
    values["event"] = bold(title(tournament))
    if isinstance(entry, e.Extended):
        values["length"] = exactly(entry.length)
    if isinstance(entry, e.Corrected | e.Replayed):
        values["table"] = match_name(tournament, tournament.event.matches[entry.match])
    if isinstance(entry, e.Corrected):
        values["result"] = result_line(entry.result)
    return _(_ruling_message(entry, league=tournament.season is not None), **values)


def _ruling_message(entry: e.Ruling, *, league: bool) -> str:
    match entry:
        case e.Added(later=True) if league:
            return N_("{by} added {who}, from the next season.")
        case e.Added(later=True):
            return N_("{by} added {who}, from the next round.")
        case e.Dropped(by, who) if by.id == who.id:
            return N_("{who} dropped out.")
        case e.Extended(who=None):
            return N_("{by} gave everyone now playing another {length}.")
        case e.Paused() if league:
            return N_("⏸️ {by} paused the league. No clock runs, but a season keeps its end date.")
        case e.EndedLeague(at_once=True):
            return N_("{by} ended the league.")
    return {
        e.Added: N_("{by} added {who}."),
        e.Dropped: N_("{by} dropped {who}."),
        e.Disqualified: N_("{by} disqualified {who}."),
        e.Substituted: N_("{by} gave the place of {who} to {newcomer}."),
        e.Extended: N_("{by} gave {who} another {length}."),
        e.Corrected: N_("{by} corrected **{table}** to: {result}. Tables already drawn stand."),
        e.Replayed: N_("{by} ordered **{table}** to be replayed. Its first game does not count."),
        e.CalledNext: N_("{by} said to start now."),
        e.Paused: N_("⏸️ {by} paused the event. No clock runs."),
        e.Resumed: N_("▶️ {by} resumed the event."),
        e.Moved: N_("{by} moved {event} to this channel."),
        e.Cancelled: N_("{by} cancelled {event}."),
        e.EndedLeague: N_("{by} made this season the league's last."),
    }[type(entry)]


def _sentences(tournament: Tournament, entry: e.EventEntry) -> list[str]:
    event = bold(title(tournament))
    match entry:
        case e.CheckInOpened(closes):
            return [_("**Check-in is open**, and closes {time}.", time=stamp(closes))]
        case e.Postponed(entrants, missing):
            why = _lacking(missing) if missing else too_few(entrants)
            return [_("The event cannot start yet."), why, _("Then `/tournament start` starts it.")]
        case e.LeaguePaused(players):
            return [_("⏸️ The league is paused until more people join."), too_few(players)]
        case e.Began(entrants, left_out):
            waiting = N_("Left out, for not checking in or for want of a place: {count}.")
            return [
                _("{event} begins, with {count} entrants.", event=event, count=entrants),
                _(waiting, count=left_out) if left_out else "",
            ]
        case e.SeasonBegan(players, divisions, ends):
            begins = ngettext(
                "{event} begins, with {players} players in {count} division. It ends on {time}.",
                "{event} begins, with {players} players in {count} divisions. It ends on {time}.",
                divisions,
                event=event,
                players=players,
                time=stamp(ends, "F"),
            )
            return [begins]
        case e.RoundBegan(number, tables, byes):
            return [
                ngettext(
                    "**{round}** has {count} table, in a thread where you will be called.",
                    "**{round}** has {count} tables, each in a thread where you will be called.",
                    tables,
                    round=round_name(tournament, number),
                ),
                usual_length(
                    terms.typical_round(tournament.terms), terms.longest_round(tournament.terms)
                ),
                *(_("{name} has a bye.", name=named(tournament, person)) for person in byes),
            ]
        case e.RoundEnded(number, next_at):
            ended = _("**{round}**: every result is in.", round=round_name(tournament, number))
            waits = tournament.terms.rest != 0
            return [ended, next_round(None if next_at is None else stamp(next_at)) if waits else ""]
        case e.PlayingOut():
            return [_("The season's time is up, so the computer is finishing the games left.")]
        case e.Finished(champions):
            return [_won_by(tournament, champions)]
        case e.ThreadRefused(trouble):
            return [trouble_line(trouble)]
        case e.OldNote(texts, people):
            text = old_note(texts, (named(tournament, person) for person in people))
            return [text.lstrip("# ").replace("\n", ". ")]
    return [_("⏸️ The event's channel is gone, so it is paused.")]


def usual_length(typical: int, longest: int) -> str:
    text = N_("Expect about {typical}, and at most {longest}.")
    return _(text, typical=roughly(typical), longest=exactly(longest))


def next_round(time: str | None) -> str:
    if time is None:
        return _("The next round starts on the organiser's `/tournament next`.")
    return _("The next round starts {time}.", time=time)


def _won_by(tournament: Tournament, champions: list[Person]) -> str:
    event, names = bold(title(tournament)), [named(tournament, each) for each in champions]
    if not names:
        return _("{event} ends with no champion.", event=event)
    won = listed(names) if len(names) < 4 else within(names, NAMES_ROOM, ", ")
    return "🏆 " + _("{event} is won by {names}.", event=event, names=won)


def _lacking(missing: list[str]) -> str:
    return _("I need {permissions} in this channel.", permissions=permissions(missing))


def trouble_line(trouble: Trouble) -> str:
    why = _lacking(trouble.missing) if trouble.missing else ""
    if trouble.too_many_threads:
        why = _("This server has too many active threads.")
    refused = _("Discord refuses to open a thread for a table. I keep trying.")
    return f"⚠️ {refused} {why}".strip()
