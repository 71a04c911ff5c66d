"""The sign-up post, which states every rule of the event."""

from discord import ButtonStyle

from bot.host import clocks
from bot.host.times import exactly, spoken, stamp
from bot.host.tournament import forfeits
from bot.host.tournament import terms as lengths
from bot.host.tournament.tournament import Tournament
from bot.store.rows import Pace
from bot.store.tournament.rows import Entrant, Event, Stage, Terms
from bot.ui.screen import Row, Screen
from bot.ui.tournament.controls import Deed, control
from engine.games import GAMES
from engine.tournament.rounds import Format
from engine.tournament.tables import FEWEST, MOST, advancing
from render.games import PRESENTERS
from render.kit.words import count, escape, lines, short, within
from render.presenter import Scene

NAMES_ROOM = 500
NO_VACATION = "Vacations do not stop an event's clocks."
_FORMATS = {
    Format.SWISS: "Swiss: each round seats those with near scores together",
    Format.ROTATION: "Rotation: a fixed schedule that meets as many people as it can",
    Format.KNOCKOUT: "Knockout",
}
_SCORING = (
    "**Scoring:** 1 point for first and 0 for last, evenly between, with ties averaged. "
    "A bye is 1.",
    "**Tie-breaks:** opponents' mean points, then share of the table's score. "
    "Where someone must advance: the result, then the standings, then a lot drawn at the start.",
)


def signup_screen(tournament: Tournament) -> Screen:
    event, terms, shown = tournament.event, tournament.terms, PRESENTERS[tournament.terms.game]
    field = max(FEWEST, min(terms.cap, len(event.entrants)))
    rules = [
        _format(terms, field),
        *_SCORING,
        _clock(terms),
        f"**Absence:** the computer plays a turn that you miss. {forfeits.RULE} {NO_VACATION}",
        _length(terms, field),
    ]
    head = f"## {escape(terms.name)}\nA **{shown.title}** tournament. Every game is rated."
    options = GAMES[terms.game].options_type.model_validate_json(terms.options)
    scenes = [Scene(lines(head, *[f"- {rule}" for rule in rules])), Scene(shown.options(options))]
    if not event.signing_up:
        state = f"This event {'has started' if event.open else f'is {event.stage}'}."
        return Screen([*scenes, Scene(f"### {state}")], [ways_in(tournament)])
    join = "Check in" if event.stage is Stage.CHECK_IN else "Join"
    row = [
        control(join, tournament.id, Deed.JOIN, style=ButtonStyle.success),
        control("Leave", tournament.id, Deed.ASK_TO_LEAVE, style=ButtonStyle.danger),
        control("Entrants", tournament.id, Deed.ENTRANTS),
    ]
    return Screen([*scenes, Scene(lines(_entrants(event), start_line(event)))], [row])


def ways_in(tournament: Tournament, besides: Deed | None = None) -> Row:
    """To each thing that there is to see of an event under way."""
    event = tournament.event
    offered = {
        Deed.STATUS: event.open,
        Deed.STANDINGS: bool(event.matches),
        Deed.BRACKET: tournament.is_knockout(event.round),
        Deed.LOG: True,
        Deed.EXPORT: event.stage is Stage.FINISHED,
    }
    deeds = [deed for deed, wanted in offered.items() if wanted and deed is not besides]
    return [control(deed.title(), tournament.id, deed) for deed in deeds]


def _format(terms: Terms, field: int) -> str:
    text = f"**Format:** {_FORMATS[terms.format]}, at tables of up to {terms.size}"
    if rounds := lengths.league_rounds(terms, field):
        text += f", for {count(rounds, 'round')}" + " (more as the field grows)" * (
            not terms.rounds
        )
    if terms.cut:
        text += f". Then the top {terms.cut} play a knockout"
    if lengths.knockout_rounds(terms, field) > 1 or terms.format is Format.KNOCKOUT:
        text += (
            f". The best {advancing(terms.size, terms.size)} at a full table go on, to one final"
        )
    return f"{text}. Seeding is by {'rating' if terms.seeded else 'lot'}."


def _clock(terms: Terms) -> str:
    learning = f" ({exactly(clocks.LEARNING_TIME)} more for your first two)"
    between = f"after a break of {exactly(terms.rest)}" if terms.rest else "as soon as one ends"
    return (
        f"**Clock:** {exactly(terms.allowance)} a turn{learning * (terms.pace is Pace.LIVE)}, out "
        f"of a bank of {exactly(terms.bank)} for all your turns in a game. The next round starts "
        f"{'when the organiser says' if terms.rest is None else between}."
    )


def _length(terms: Terms, field: int) -> str:
    rounds = lengths.league_rounds(terms, field) + lengths.knockout_rounds(terms, field)
    likely = rounds * lengths.likely_round(terms) + (rounds - 1) * (terms.rest or 0)
    return (
        f"**Length:** with {field} entrants, {count(rounds, 'round')} and perhaps "
        f"{spoken(likely)}. No table can last more than {exactly(lengths.longest_round(terms))}."
    )


def ticked(event: Event, entrant: Entrant) -> str:
    return short(entrant.name) + " ✓" * (entrant.checked_in and event.stage is Stage.CHECK_IN)


def _entrants(event: Event) -> str:
    cap, names = event.terms.cap, [ticked(event, entrant) for entrant in event.entrants]
    return lines(
        f"### Entrants: {len(names[:cap])}" + f" of {cap}" * (cap < MOST),
        within(names[:cap], NAMES_ROOM, ", "),
        f"**Waiting list:** {within(names[cap:], NAMES_ROOM, ', ')}" * (len(names) > cap),
    )


def start_line(event: Event) -> str:
    when = "when the organiser says"
    if event.starts_at is not None:
        when = f"{stamp(event.starts_at, 'F')} ({stamp(event.starts_at)})"
    if event.stage is Stage.CHECK_IN:
        return f"**Check-in is open.** The event starts {when}, with those who have checked in."
    window = exactly(lengths.check_in_length(event.terms))
    check_in = f" You must check in during the {window} before." * event.terms.check_in
    return f"It starts {when}.{check_in}"
