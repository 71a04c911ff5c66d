"""The sign-up post, which states every rule of the event."""

from bot.core import turns
from bot.core.tournament import terms as lengths
from bot.core.tournament.tournament import Tournament
from bot.store.rows import Pace
from bot.store.times import DAY
from bot.store.tournament.rows import Stage, Terms
from engine.games import GAMES
from engine.tournament import league
from engine.tournament.rounds import Format
from engine.tournament.tables import FEWEST, MOST, advancing
from render.games import PRESENTERS
from render.kit.words import escape, lines, short, within
from render.presenter import Scene
from render.screens import packs
from render.screens.names import distinct, stamp
from render.screens.screen import Button, Screen, Style
from render.screens.status import forfeit_rule
from render.screens.tournament.controls import Action, button, view, views
from render.screens.tournament.log import usual_length
from render.screens.tournament.names import title
from render.text import N_, _, ngettext
from render.text.formats import exactly

NAMES_ROOM = 400
_FORMATS = {
    Format.SWISS: N_("**Swiss:** each round seats near scores together, at tables of {size}."),
    Format.ROTATION: N_("**Rotation:** you meet as many people as can be, at tables of {size}."),
    Format.KNOCKOUT: N_("**Knockout:** at tables of {size}."),
}


def signup_screen(tournament: Tournament) -> Screen:
    event, terms, shown = tournament.event, tournament.terms, PRESENTERS[tournament.terms.game]
    field = max(FEWEST, min(terms.cap, len(event.entrants)))
    rules = [
        *(_league(terms, field) if event.season else _cup(terms, field)),
        _(
            "**Scoring:** 1 point for first and 0 for last, evenly between, with ties averaged. "
            "A bye is 1."
        ),
        _(
            "**Tie-breaks:** opponents' mean points, then share of the table's score. Where a tie "
            "would leave it open who moves on, a lot drawn at the start decides."
        ),
        _clock(terms),
        _("**Absence:** the computer plays a turn that you miss.") + " " + absence_rules(),
    ]
    head = lines(
        f"## {escape(title(tournament))}",
        _("The game is **{game}**, and every table is rated.", game=shown.title),
        packs.in_use(terms.pack, rated=True),
    )
    options = GAMES[terms.game].options_type.model_validate_json(terms.options)
    scenes = [Scene(lines(head, *[f"- {rule}" for rule in rules])), Scene(shown.options(options))]
    roster = _entrants(tournament) if event.signing_up else ""
    scenes.append(Scene(lines(roster, stage_line(tournament))))
    if event.signing_up:
        seen = [button(_("Entrants"), tournament.id, Action.ENTRANTS)]
        seen += [view(tournament.id, Action.SEASONS)] * bool(event.season and event.season.earlier)
        return Screen(scenes, [[*_entry_buttons(tournament), *seen]])
    joinable = event.open and event.season and not event.season.last
    return Screen(scenes, [_entry_buttons(tournament) if joinable else [], views(tournament)])


def _entry_buttons(tournament: Tournament) -> list[Button]:
    join = _("Check in") if tournament.event.stage is Stage.CHECK_IN else _("Join")
    return [
        button(join, tournament.id, Action.JOIN, style=Style.SUCCESS),
        *[button(_("Sit a season out"), tournament.id, Action.SIT_OUT)] * bool(tournament.season),
        button(_("Leave"), tournament.id, Action.ASK_TO_LEAVE, style=Style.DANGER),
    ]


def absence_rules() -> str:
    vacations = _("Vacations do not stop an event's clocks.")
    return f"{forfeit_rule()} {vacations}"


def _cup(terms: Terms, field: int) -> list[str]:
    form = [_(_FORMATS[terms.format], size=terms.size)]
    if rounds := lengths.rounds_before_cut(terms, field):
        form.append(ngettext("It has {count} round.", "It has {count} rounds.", rounds))
        form += [] if terms.rounds else [_("A larger field gets more.")]
    if terms.cut:
        form.append(_("Then the top {count} play a knockout.", count=terms.cut))
    if lengths.knockout_rounds(terms, field) > 1 or terms.format is Format.KNOCKOUT:
        through = advancing(terms.size, terms.size)
        form.append(
            ngettext(
                "From each full table {count} goes on, by result and then by the standings.",
                "From each full table {count} go on, by result and then by the standings.",
                through,
            )
        )
    form.append(_("Seeding is by rating.") if terms.seeded else _("Seeding is by lot."))
    between = _("The organiser starts each round.")
    if terms.rest is not None:
        between = _("Rounds have a break of {length} between.", length=exactly(terms.rest))
    length = [
        _("**Length**, for {count} entrants:", count=field),
        usual_length(*lengths.lengths(terms, field)),
        between if terms.rest != 0 else "",
    ]
    return [" ".join(form), " ".join(length).strip()]


def _league(terms: Terms, field: int) -> list[str]:
    return [
        _(
            "**League:** you play {games} games at once, at tables of {size}, against as much of "
            "your division as can be. A season lasts {length} and ends on its date, when the "
            "computer finishes any game that is left. That alone forfeits nobody.",
            games=league.games_each(field, terms.size),
            size=terms.size,
            length=exactly(terms.days * DAY),
        ),
        _(
            "**Divisions** have up to {most} players, and are first seeded by rating. The top "
            "quarter of each goes up and the bottom quarter down, rounded down. If their sizes "
            "change, the next best or worst move too. The winner of division 1 is champion.",
            most=league.largest_division(terms.size),
        ),
        _(
            "**The next season** starts by itself after {length}. Join at any time, to enter at "
            "the bottom. Sit a season out, and you keep your division. Forfeit most of your "
            "games, and you are left out unless you ask to stay.",
            length=exactly(terms.rest or 0),
        ),
    ]


def _clock(terms: Terms) -> str:
    text = _(
        "**Clock:** {turn} a turn, out of a bank of {bank} for all your turns in a game. "
        "With an empty bank, a turn has {least}.",
        turn=exactly(terms.allowance),
        bank=exactly(terms.bank),
        least=exactly(turns.shortest_turn(terms.pace)),
    )
    learning = _("Your first two turns have {length} more.", length=exactly(turns.LEARNING_TIME))
    return f"{text} {learning}" if terms.pace is Pace.LIVE else text


def entrant_names(tournament: Tournament) -> list[str]:
    """The entrants' names in markdown, marking who has checked in or is sitting out."""
    event = tournament.event
    names = map(short, distinct([entrant.person for entrant in event.entrants]))
    return [
        _("{name} (sitting out)", name=name)
        if own.sitting_out
        else name + " ✓" * (own.checked_in and event.stage is Stage.CHECK_IN)
        for name, own in zip(names, event.entrants, strict=True)
    ]


def _entrants(tournament: Tournament) -> str:
    cap, names = tournament.terms.cap, entrant_names(tournament)
    head = N_("Entrants: {count} of {most}") if cap < MOST else N_("Entrants: {count}")
    waiting = _("**Waiting list:** {names}", names=within(names[cap:], NAMES_ROOM, ", "))
    return lines(
        "### " + _(head, count=len(names[:cap]), most=cap),
        within(names[:cap], NAMES_ROOM, ", "),
        waiting if names[cap:] else "",
    )


def stage_line(tournament: Tournament) -> str:
    event, season = tournament.event, tournament.season
    if not event.open:
        cancelled = event.stage is Stage.CANCELLED
        return _("This event is cancelled.") if cancelled else _("This event is finished.")
    paused = _("⏸️ The event is paused.") if event.paused else ""
    if season and season.ends_at:
        return lines(paused, _("This season ends on {time}.", time=stamp(season.ends_at, "F")))
    return paused or (_start_line(tournament) if event.signing_up else _("This event has started."))


def _start_line(tournament: Tournament) -> str:
    event = tournament.event
    at = event.starts_at if event.next_at is None else tournament.to_wall(event.next_at)
    if at is not None:
        text = _("It starts on {time} ({relative}).", time=stamp(at, "F"), relative=stamp(at))
    elif event.season and event.season.earlier:
        text = _("⏸️ The league is paused until more people join.")
    else:
        text = _("It starts when the organiser says.")
    if event.stage is Stage.CHECK_IN:
        return _("**Check-in is open**, and only those who check in will play.") + " " + text
    window = exactly(lengths.check_in_length(event.terms))
    check_in = _("You must check in during the {length} before.", length=window)
    return f"{text} {check_in}" if event.terms.check_in else text
