"""What there is to see of an event. None of it is secret."""

from typing import Any

from bot.core.tournament import entries, refusals
from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.times import WallTime
from bot.store.tournament.rows import Match, Stage
from engine.tournament import tables
from engine.tournament.rounds import advancers
from engine.tournament.scoring import Played
from render.kit.words import escape, lines, small
from render.presenter import Scene
from render.screens.names import stamp
from render.screens.screen import Screen, Style, say
from render.screens.tournament import names
from render.screens.tournament.controls import Action, button, page_turns, views
from render.screens.tournament.log import entry_line
from render.screens.tournament.signup import entrant_names, stage_line
from render.text import _
from render.tournament import bracket as brackets
from render.tournament.pages import Page, paged
from render.tournament.podium import STEPS, podium
from render.tournament.ranking import ROWS
from render.tournament.standings import standings_scene

ENTRANTS_A_PAGE = 50
ENTRIES_A_PAGE = 8
SEASONS_A_PAGE = 5


def browsing(
    tournament: Tournament, action: Action, page: Page[Any], *scenes: Scene, first: int = 0
) -> Screen:
    """A page of an event, with its buttons. They give the first page the number `first`."""
    pages = [
        button(label, tournament.id, action, first + n) for label, n in page_turns(page).items()
    ]
    title = escape(names.title(tournament))
    header = Scene(small(_("{event} (event {number})", event=title, number=tournament.id)))
    return Screen([header, *scenes], [pages, views(tournament, action)])


def entrants(tournament: Tournament, number: int = 0) -> Screen:
    event = tournament.event
    listed = [
        f"`{n}` "
        + (_("{name} (waiting)", name=name) if event.signing_up and n > event.terms.cap else name)
        for n, name in enumerate(entrant_names(tournament), 1)
    ]
    page = paged(listed, ENTRANTS_A_PAGE, number)
    head = "### " + page.titled(_("Entrants"))
    text = lines(head, *page.items or [_("Nobody yet.")], stage_line(tournament))
    return browsing(tournament, Action.ENTRANTS, page, Scene(text))


def standings(tournament: Tournament, number: int = 0, reader: Person | None = None) -> Screen:
    """A page of standings. A league has one for each division, from 1; 0 is the reader's."""
    tournament.check_started()
    event, field = tournament.event, names.field_of(tournament)
    if season := tournament.season:
        own = reader and tournament.member(reader)
        division = min(number, tournament.divisions) - 1 if number else own.division if own else 0
        when = _("Season {season}, division {number}", season=season.number, number=division + 1)
        scene = standings_scene(field, when, Page(tournament.standings(division), 0, 1))
        turning = Page[None]([], division, tournament.divisions)
        return browsing(tournament, Action.STANDINGS, turning, scene, first=1)
    page = paged(tournament.standings(), ROWS, number)
    over = event.stage is Stage.FINISHED
    when = _("Final standings") if over else names.round_name(tournament, event.round)
    return browsing(tournament, Action.STANDINGS, page, standings_scene(field, when, page))


def check_knockout(tournament: Tournament) -> None:
    tournament.check_started()
    if not tournament.is_knockout(tournament.event.round):
        raise refusals.NoKnockout


def bracket(tournament: Tournament, number: int = 0) -> Screen:
    check_knockout(tournament)
    position, drawn = tournament.position, []
    for n in range(position.rounds + 1, position.round + 1):
        later = {seat for game in position.played if game.round == n + 1 for seat in game.seats}
        through = later or advancers(position, n)
        if not later and tournament.event.stage is Stage.FINISHED:
            through = set(tournament.champions())
        games = [_best_first(game, through) for game in position.played if game.round == n]
        drawn.append(brackets.Round(names.round_name(tournament, n), games, through))
    shapes = tables.bracket(sum(map(len, drawn[-1].tables)), position.size)[1:]
    to_come = [
        brackets.Round(names.knockout_name(n, len(shape)), [[None] * seats for seats in shape])
        for n, shape in enumerate(shapes, position.round + 1)
    ]
    page = brackets.bracket_page(drawn, to_come, number)
    scene = brackets.bracket_scene(names.field_of(tournament), page)
    return browsing(tournament, Action.BRACKET, page, scene)


def _best_first(game: Played, through: set[int]) -> list[int]:
    ranks = {entrant: own.rank for entrant, own in zip(game.seats, game.finishes, strict=False)}
    return sorted(game.seats, key=lambda entrant: (ranks.get(entrant, 0), entrant not in through))


def log(tournament: Tournament, page: Page[tuple[WallTime, entries.EventEntry]]) -> Screen:
    listed = [f"- {stamp(at, 'f')} {entry_line(tournament, entry)}" for at, entry in page.items]
    head = "### " + page.titled(_("Log, latest first"))
    text = lines(head, *listed or [_("Nothing has happened yet.")])
    return browsing(tournament, Action.LOG, page, Scene(text))


def seasons(tournament: Tournament, page: Page[Tournament]) -> Screen:
    """Past seasons, each with its champions and a button for its standings."""
    listed, buttons = [], []
    for past in page.items:
        name = _("Season {number}", number=past.season.number if past.season else 1)
        champions = [past.event.entrants[n].person for n in past.champions()]
        listed.append(f"- **{name}** " + (f"🏆 {names.players(champions)}" if champions else "—"))
        buttons.append(button(name, past.id, Action.STANDINGS, 1))
    text = lines("### " + page.titled(_("Seasons")), *listed or [_("No season has ended yet.")])
    screen = browsing(tournament, Action.SEASONS, page, Scene(text))
    screen.rows.insert(0, buttons)
    return screen


def announcement(tournament: Tournament, entry: entries.EventEntry) -> Screen:
    screen, event = say(entry_line(tournament, entry)), tournament.event
    if isinstance(entry, entries.CheckInOpened):
        screen.rows = [[button(_("Check in"), tournament.id, Action.JOIN, style=Style.SUCCESS)]]
    if isinstance(entry, entries.Finished) and tournament.champions():
        leading = [line for line in tournament.standings() if line.rank <= STEPS]
        best = [line for line in leading if not (line.absent or line.entrant in tournament.out)]
        screen.scenes.append(Scene("", [podium(names.field_of(tournament), best)]))
    if isinstance(entry, entries.RoundEnded) and tournament.is_knockout(event.round):
        screen.scenes += bracket(tournament).scenes[1:]
    elif isinstance(entry, entries.RoundEnded | entries.Finished):
        screen.scenes += standings(tournament).scenes[1:]
    if isinstance(entry, entries.RoundEnded | entries.Finished | entries.SeasonBegan):
        screen.rows = [views(tournament)]
    return screen


def starter(tournament: Tournament, match: Match) -> Screen:
    """The message from which a table's thread is started."""
    return say(
        f"{names.match_name(tournament, match)}: {names.players(tournament.people_at(match))}"
    )
