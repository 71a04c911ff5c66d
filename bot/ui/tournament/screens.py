"""What there is to see of an event. None of it is secret."""

from typing import Any

from discord import ButtonStyle

from bot.host.errors import Denied
from bot.host.times import stamp
from bot.host.tournament import rounds
from bot.host.tournament.tournament import Tournament, knockout_name
from bot.store.tournament.rows import Entry, Show, Stage
from bot.ui.screen import Screen
from bot.ui.tournament.controls import Deed, control, turns
from bot.ui.tournament.signup import start_line, ticked, ways_in
from engine.tournament import tables
from engine.tournament.games import Played
from engine.tournament.rounds import advancers
from render.kit.words import escape, lines
from render.presenter import Scene
from render.tournament import bracket as brackets
from render.tournament.podium import podium
from render.tournament.ranking import ROWS
from render.tournament.standings import Field, standings_scene
from render.tournament.words import Page, paged

ENTRANTS_A_PAGE = 50
ENTRIES_A_PAGE = 8


def field_of(tournament: Tournament) -> Field:
    event = tournament.event
    out = {n: str(entrant.out) for n, entrant in enumerate(event.entrants) if entrant.out}
    return Field(event.terms.name, event.names, [entrant.lot for entrant in event.entrants], out)


def browsing(tournament: Tournament, deed: Deed, page: Page[Any], *scenes: Scene) -> Screen:
    pages = [control(label, tournament.id, deed, n) for label, n in turns(page).items()]
    header = Scene(f"-# {escape(tournament.terms.name)} (event {tournament.id})")
    return Screen([header, *scenes], [pages, ways_in(tournament, deed)])


def entrants(tournament: Tournament, number: int = 0) -> Screen:
    event = tournament.event
    listed = [
        f"`{n}` {ticked(event, entrant)}"
        + " (waiting)" * (event.signing_up and n > event.terms.cap)
        for n, entrant in enumerate(event.entrants, 1)
    ]
    page = paged(listed, ENTRANTS_A_PAGE, number)
    start = start_line(event) * event.signing_up
    text = lines(f"### Entrants{page.label}", *page.items or ["Nobody yet."], start)
    return browsing(tournament, Deed.ENTRANTS, page, Scene(text))


def standings(tournament: Tournament, number: int = 0) -> Screen:
    tournament.check_started()
    event, page = tournament.event, paged(tournament.standings(), ROWS, number)
    when = (
        "Final standings" if event.stage is Stage.FINISHED else tournament.round_name(event.round)
    )
    scene = standings_scene(field_of(tournament), when, page)
    return browsing(tournament, Deed.STANDINGS, page, scene)


def bracket(tournament: Tournament, number: int = 0) -> Screen:
    tournament.check_started()
    position = tournament.position
    if not tournament.is_knockout(position.round):
        raise Denied("No knockout round has been drawn. See `/tournament standings`.")
    drawn = []
    for n in range(position.rounds + 1, position.round + 1):
        later = {seat for game in position.played if game.round == n + 1 for seat in game.seats}
        through = later or advancers(position, n)
        games = [_best_first(game, through) for game in position.played if game.round == n]
        drawn.append(brackets.Round(tournament.round_name(n), games, through))
    shapes = tables.bracket(sum(map(len, drawn[-1].tables)), position.size)[1:]
    to_come = [
        brackets.Round(knockout_name(n, len(shape)), [[None] * seats for seats in shape])
        for n, shape in enumerate(shapes, position.round + 1)
    ]
    page = brackets.bracket_page(drawn, to_come, number)
    return browsing(
        tournament, Deed.BRACKET, page, brackets.bracket_scene(field_of(tournament), page)
    )


def _best_first(game: Played, through: set[int]) -> list[int]:
    ranks = {entrant: own.rank for entrant, own in zip(game.seats, game.finishes, strict=False)}
    return sorted(game.seats, key=lambda entrant: (ranks.get(entrant, 0), entrant not in through))


def log(tournament: Tournament, number: int = 0) -> Screen:
    """A call to many people takes several messages, but is one line here."""
    said = dict.fromkeys((entry.at, entry.text) for entry in reversed(tournament.event.log))
    page = paged(list(said), ENTRIES_A_PAGE, number)
    listed = [
        f"- {stamp(at, 'f')} {text.lstrip('# ').replace(chr(10), '. ')}" for at, text in page.items
    ]
    text = lines(f"### Log, latest first{page.label}", *listed or ["Nothing has happened yet."])
    return browsing(tournament, Deed.LOG, page, Scene(text))


def announcement(tournament: Tournament, entry: Entry) -> Screen:
    event = tournament.event
    called = " ".join(f"<@{user}>" for user in entry.pings)
    screen = Screen([Scene(lines(entry.text, called))], pings=entry.pings)
    if event.stage is Stage.CHECK_IN and entry.pings:
        screen.rows = [[control("Check in", tournament.id, Deed.JOIN, style=ButtonStyle.success)]]
    if entry.show is Show.PODIUM and (best := rounds.podium(tournament)):
        screen.scenes.append(Scene("", [podium(field_of(tournament), best)]))
    if entry.show is not Show.NOTE:
        knockout = entry.show is Show.STANDINGS and tournament.is_knockout(event.round)
        shown = bracket(tournament) if knockout else standings(tournament)
        screen.scenes += shown.scenes[1:]
        screen.rows = [ways_in(tournament)]
    return screen
